/** The directory at the end of a ZIP archive. It is read here because fflate does not give out the checksums. */
import { ByteReader } from "./byte_reader.ts";
import { latin1, startsWith } from "./file_kind.ts";
import { checkEntryCount } from "./files.ts";
import { InputError } from "./input_error.ts";

export interface ZipEntry {
  readonly name: string;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  /** Of the header that comes before its data. */
  readonly offset: number;
}

const Signature = { File: "PK\x03\x04", Entry: "PK\x01\x02", End: "PK\x05\x06", WideLink: "PK\x06\x07" } as const;
const Flag = { Encrypted: 1, Utf8Name: 1 << 11 } as const;
/** Where fields lie in the two headers, counted from the end of the signature. */
const FileAt = { NameLength: 22, ExtraLength: 24, End: 26 } as const;
const EntryAt = {
  Flags: 4,
  Method: 6,
  Checksum: 12,
  PackedSize: 16,
  Size: 20,
  NameLength: 24,
  ExtraLength: 26,
  CommentLength: 28,
  Offset: 38,
  End: 42,
} as const;
const END_BYTES = 22;
const WIDE_END_BYTES = 56;
const WIDE_LINK_BYTES = 20;
const LONGEST_COMMENT = 65535;
/** In ZIP64, a field with this value has its true one in the entry's extra block of this kind. */
const SEE_WIDE_BLOCK = 2 ** 32 - 1;
const WIDE_BLOCK = 1;

const wideAt = (view: DataView, offset: number): number => Number(view.getBigUint64(offset, true));

function readerAt(bytes: Uint8Array, offset: number, name: string): ByteReader {
  const reader = new ByteReader(bytes, name);
  reader.take(offset, "the ZIP archive");
  return reader;
}

function readHeader(reader: ByteReader, signature: string, length: number, name: string): DataView {
  if (startsWith(reader.take(signature.length, "a header"), signature)) return reader.view(length, "a header");
  throw new InputError(name, "the ZIP archive is damaged (a header is missing)");
}

function findDirectory(bytes: Uint8Array, name: string): { count: number; offset: number } {
  const last = bytes.length - END_BYTES;
  for (let at = last; at >= Math.max(0, last - LONGEST_COMMENT); at--) {
    if (!startsWith(bytes.subarray(at), Signature.End)) continue;
    const link = bytes.subarray(Math.max(0, at - WIDE_LINK_BYTES));
    if (!startsWith(link, Signature.WideLink)) {
      const end = readerAt(bytes, at, name).view(END_BYTES, "the end");
      return { count: end.getUint16(10, true), offset: end.getUint32(16, true) };
    }
    const wideOffset = wideAt(new ByteReader(link, name).view(WIDE_LINK_BYTES, "the end"), 8);
    const wideEnd = readerAt(bytes, wideOffset, name).view(WIDE_END_BYTES, "the end");
    return { count: wideAt(wideEnd, 32), offset: wideAt(wideEnd, 48) };
  }
  throw new InputError(name, "the ZIP archive is cut short or damaged (it has no directory)");
}

function findWideBlock(extra: Uint8Array, name: string): ByteReader {
  for (const blocks = new ByteReader(extra, name);;) {
    const kind = blocks.uint16("a ZIP64 entry"), block = blocks.take(blocks.uint16("a ZIP64 entry"), "a ZIP64 entry");
    if (kind === WIDE_BLOCK) return new ByteReader(block, name);
  }
}

function readEntry(reader: ByteReader, archive: string): ZipEntry {
  const header = readHeader(reader, Signature.Entry, EntryAt.End, archive);
  const flags = header.getUint16(EntryAt.Flags, true);
  const [name, extra] = [EntryAt.NameLength, EntryAt.ExtraLength, EntryAt.CommentLength]
    .map((field) => reader.take(header.getUint16(field, true), "the directory"));
  let wide: ByteReader | undefined;
  const [size, packedSize, offset] = [EntryAt.Size, EntryAt.PackedSize, EntryAt.Offset].map((field) => {
    const value = header.getUint32(field, true);
    return value === SEE_WIDE_BLOCK ? wideAt((wide ??= findWideBlock(extra, archive)).view(8, "a size"), 0) : value;
  });
  return {
    name: flags & Flag.Utf8Name ? new TextDecoder().decode(name) : latin1(name),
    isEncrypted: (flags & Flag.Encrypted) !== 0,
    method: header.getUint16(EntryAt.Method, true),
    checksum: header.getInt32(EntryAt.Checksum, true),
    size,
    packedSize,
    offset,
  };
}

export function readZipDirectory(bytes: Uint8Array, name: string): ZipEntry[] {
  const { count, offset } = findDirectory(bytes, name), reader = readerAt(bytes, offset, name);
  checkEntryCount(count, name);
  return Array.from({ length: count }, () => readEntry(reader, name));
}

/** An entry's data as it lies in the archive, not copied. */
export function packedBytes(bytes: Uint8Array, entry: ZipEntry, source: string): Uint8Array {
  const reader = readerAt(bytes, entry.offset, source), header = readHeader(reader, Signature.File, FileAt.End, source);
  reader.take(header.getUint16(FileAt.NameLength, true) + header.getUint16(FileAt.ExtraLength, true), "its name");
  return reader.take(entry.packedSize, "its data");
}

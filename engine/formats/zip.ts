/** ZIP archives. A file is expanded, and held to its checksum, when it is read. */
import crc32 from "crc-32";
import { Inflate } from "fflate";
import { createFiles, FILE_SIZE_LIMIT, type Files } from "./files.ts";
import { InputError } from "./input_error.ts";
import { packedBytes, readZipDirectory, type ZipEntry } from "./zip_directory.ts";

const Method = { Stored: 0, Deflated: 8 } as const;
/** The most that deflated data can grow. */
const GREATEST_RATIO = 1032;
/** Data goes in by pieces, so that a file that is larger than it claims is stopped early. */
const PIECE_BYTES = 1 << 16;

/** What an archive and those within it may still expand to. */
export interface Allowance {
  bytes: number;
}

/** Gives nothing if the data expands past `size`. */
function inflate(packed: Uint8Array, size: number, source: string): Uint8Array | undefined {
  const content = new Uint8Array(Math.min(size, GREATEST_RATIO * packed.length));
  let length = 0;
  const stream = new Inflate((piece) => {
    if (length + piece.length <= content.length) content.set(piece, length);
    length += piece.length;
  });
  try {
    for (let at = 0; at < packed.length && length <= size; at += PIECE_BYTES) {
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    }
  } catch (error) {
    throw new InputError(source, `its data in the ZIP archive is damaged (${(error as Error).message})`);
  }
  return length <= size ? content.subarray(0, length) : undefined;
}

function expand(bytes: Uint8Array, entry: ZipEntry, source: string): Uint8Array {
  if (entry.isEncrypted) throw new InputError(source, "it is locked with a password; unpack the archive first");
  if (entry.method !== Method.Stored && entry.method !== Method.Deflated) {
    throw new InputError(source, `ZIP compression method ${entry.method} is not supported; unpack the archive first`);
  }
  const packed = packedBytes(bytes, entry, source);
  const content = entry.method === Method.Stored ? packed : inflate(packed, entry.size, source);
  if (content?.length !== entry.size) throw new InputError(source, "its size in the ZIP archive is wrong");
  if (crc32.buf(content) === entry.checksum) return content;
  throw new InputError(source, "its data in the ZIP archive is damaged (the checksum does not match)");
}

export function readZip(bytes: Uint8Array, name: string, allowance: Allowance): Files {
  const entries = readZipDirectory(bytes, name).filter((entry) => !/[/\\]$/.test(entry.name));
  for (const { size } of entries) allowance.bytes -= size;
  if (allowance.bytes < 0) throw new InputError(name, `it passes the limit of ${FILE_SIZE_LIMIT} expanded bytes`);
  return createFiles(entries.map((entry) => [entry.name, () => expand(bytes, entry, `${name}/${entry.name}`)]));
}

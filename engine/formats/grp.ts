/** GRP archives: a directory of names and sizes, then the files end to end. */
import { ByteReader } from "./byte_reader.ts";
import { integerBytes, joinBytes } from "./byte_writer.ts";
import { GRP_SIGNATURE, isGrp, latin1, wrongKind } from "./file_kind.ts";
import { checkEntryCount, createFiles, type Files } from "./files.ts";
import { InputError } from "./input_error.ts";

const NAME_BYTES = 12;
const ENTRY_BYTES = NAME_BYTES + 4;

/** The files are views onto `bytes`. */
export function readGrp(bytes: Uint8Array, name: string): Files {
  if (!isGrp(bytes)) throw new InputError(name, wrongKind(bytes, "a GRP archive", "the signature is missing"));
  const reader = new ByteReader(bytes, name);
  reader.take(GRP_SIGNATURE.length, "the signature");
  const count = reader.uint32("the count of files");
  checkEntryCount(count, name);
  const directory = new ByteReader(reader.take(count * ENTRY_BYTES, "the directory"), name);
  return createFiles(Array.from({ length: count }, () => {
    const entry = latin1(directory.take(NAME_BYTES, "a name")).split("\0")[0].trim();
    return [entry, reader.take(directory.uint32("a size"), entry)];
  }));
}

function nameField(name: string): Uint8Array {
  if (name.length > NAME_BYTES || !/^[!-~]+$/.test(name)) {
    throw new InputError(name, `a name in a GRP is 1 to ${NAME_BYTES} ASCII characters, with no blanks`);
  }
  return new TextEncoder().encode(name.padEnd(NAME_BYTES, "\0"));
}

export function writeGrp(entries: Iterable<readonly [name: string, bytes: Uint8Array]>): Uint8Array<ArrayBuffer> {
  const list = [...entries];
  return joinBytes([
    nameField(GRP_SIGNATURE),
    integerBytes(list.length, 4),
    ...list.flatMap(([name, bytes]) => [nameField(name), integerBytes(bytes.length, 4)]),
    ...list.map(([, bytes]) => bytes),
  ]);
}

/** ZIP archives. A file is expanded each time that it is read. */
import { type UnzipFileInfo, unzipSync } from "fflate";
import { isZip, wrongKind } from "./file_kind.ts";
import { createFiles, type Files } from "./files.ts";
import { ARCHIVE_ENTRY_LIMIT } from "./grp.ts";
import { InputError } from "./input_error.ts";

/** The most bytes in one archive or file, packed or expanded. */
export const FILE_SIZE_LIMIT = 2 ** 30;

function unzip(bytes: Uint8Array, source: string, filter: (entry: UnzipFileInfo) => boolean): Uint8Array[] {
  try {
    return Object.values(unzipSync(bytes, { filter }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(source, `the ZIP archive is cut short or damaged (${(error as Error).message})`);
  }
}

function expand(bytes: Uint8Array, source: string, entry: UnzipFileInfo, position: number): Uint8Array {
  let visited = 0;
  const [content] = unzip(bytes, source, () => visited++ === position);
  if (content.length !== entry.originalSize) throw new InputError(source, "its size in the ZIP archive is wrong");
  return content;
}

export function readZip(bytes: Uint8Array, name: string): Files {
  if (!isZip(bytes)) throw new InputError(name, wrongKind(bytes, "a ZIP archive", "the signature is missing"));
  const entries: UnzipFileInfo[] = [];
  let size = 0;
  unzip(bytes, name, (entry) => {
    size += entry.originalSize;
    if (entries.push(entry) <= ARCHIVE_ENTRY_LIMIT && size <= FILE_SIZE_LIMIT) return false;
    throw new InputError(
      name,
      `it passes the limit of ${ARCHIVE_ENTRY_LIMIT} files or ${FILE_SIZE_LIMIT} expanded bytes`,
    );
  });
  return createFiles(
    entries
      .map((entry, position) => [entry.name, () => expand(bytes, `${name}/${entry.name}`, entry, position)] as const)
      .filter(([entryName]) => !entryName.endsWith("/")),
  );
}

/** ZIP archives. Files are expanded when they are read. */
import { type UnzipFileInfo, type Unzipped, unzipSync } from "fflate";
import { isZip, wrongKind } from "./file_kind.ts";
import { createFiles, type Files, reportingErrors } from "./files.ts";
import { ARCHIVE_ENTRY_LIMIT } from "./grp.ts";
import { InputError } from "./input_error.ts";

/** The most bytes in one archive or file, packed or expanded. */
export const FILE_SIZE_LIMIT = 2 ** 30;

/** Each call of the library walks the whole directory, so small files are expanded with their neighbours, and kept. */
const SMALL_FILE_BYTES = 32768;
const BATCH_ENTRIES = 256;

/** Expands the entries that `wants`. */
function unzip(
  bytes: Uint8Array,
  source: string,
  wants: (position: number, entry: UnzipFileInfo) => boolean,
): Unzipped {
  let position = 0;
  try {
    return unzipSync(bytes, { filter: (entry) => wants(position++, entry) });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(source, `the ZIP archive is cut short or damaged (${(error as Error).message})`);
  }
}

function listEntries(bytes: Uint8Array, name: string): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  let size = 0;
  unzip(bytes, name, (_, entry) => {
    size += entry.originalSize;
    if (entries.push(entry) <= ARCHIVE_ENTRY_LIMIT && size <= FILE_SIZE_LIMIT) return false;
    throw new InputError(
      name,
      `it passes the limit of ${ARCHIVE_ENTRY_LIMIT} files or ${FILE_SIZE_LIMIT} expanded bytes`,
    );
  });
  return entries;
}

export function readZip(bytes: Uint8Array, name: string): Files {
  if (!isZip(bytes)) throw new InputError(name, wrongKind(bytes, "a ZIP archive", "the signature is missing"));
  const batches: Unzipped[] = [];
  const batchOf = (position: number, entry: UnzipFileInfo): number | undefined =>
    entry.originalSize <= SMALL_FILE_BYTES ? Math.floor(position / BATCH_ENTRIES) : undefined;

  /** A batch with a damaged file in it is empty. Its files are then read one by one, so the right one is blamed. */
  function expandBatch(batch: number): Unzipped {
    const expandAll = (): Unzipped => unzip(bytes, name, (position, entry) => batchOf(position, entry) === batch);
    return batches[batch] ??= reportingErrors(() => {}, expandAll) ?? Object.create(null);
  }

  function expand(position: number, entry: UnzipFileInfo): Uint8Array {
    const source = `${name}/${entry.name}`, batch = batchOf(position, entry);
    const content = (batch === undefined ? undefined : expandBatch(batch)[entry.name]) ??
      unzip(bytes, source, (other) => other === position)[entry.name];
    if (content.length !== entry.originalSize) throw new InputError(source, "its size in the ZIP archive is wrong");
    return content;
  }

  return createFiles(
    listEntries(bytes, name)
      .map((entry, position) => [entry.name, () => expand(position, entry)] as const)
      .filter(([entryName]) => !entryName.endsWith("/")),
  );
}

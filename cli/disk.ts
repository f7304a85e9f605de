/** Reading and writing the user's paths, with failures put in plain words. */
import { InputError } from "../engine/formats/input_error.ts";
import { FILE_SIZE_LIMIT } from "../engine/formats/zip.ts";

const REASONS: Readonly<Record<string, string>> = {
  NotFound: "no such file or folder",
  IsADirectory: "this is a folder, not a file",
  PermissionDenied: "permission denied",
};

/** Runs a file-system call on `path`. */
export function onDisk<Result>(path: string, call: (path: string) => Result): Result {
  try {
    return call(path);
  } catch (error) {
    const { name, message } = error as Error;
    throw new InputError(path, REASONS[name] ?? message);
  }
}

export function readDiskFile(path: string): Uint8Array {
  const { size } = onDisk(path, Deno.statSync);
  if (size > FILE_SIZE_LIMIT) throw new InputError(path, `it has ${size} bytes; the limit is ${FILE_SIZE_LIMIT}`);
  return onDisk(path, Deno.readFileSync);
}

export function writeDiskFile(path: string, bytes: Uint8Array): void {
  onDisk(path, () => Deno.writeFileSync(path, bytes));
}

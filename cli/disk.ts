/** Reading and writing the user's paths, with failures put in plain words. */
import { rmSync, writeFileSync } from "node:fs";
import { FILE_SIZE_LIMIT } from "../engine/formats/files.ts";
import { InputError } from "../engine/formats/input_error.ts";

const REASONS: Readonly<Record<string, string>> = {
  NotFound: "no such file or folder",
  IsADirectory: "this is a folder, not a file",
  PermissionDenied: "permission denied",
  NotCapable: "Deno's permissions do not cover it; they never cover a pipe or a device, so name an ordinary file",
};

/** Runs a file-system call on `path`. */
export function onDisk<Result>(path: string, call: (path: string) => Result): Result {
  try {
    return call(path);
  } catch (error) {
    const { name, message, code } = error as Error & { code?: string };
    throw new InputError(path, REASONS[code === "ENOENT" ? "NotFound" : name] ?? message);
  }
}

/** Unlike `existsSync`, it does not throw for a path that Deno's permissions refuse, such as an empty one. */
export function isOnDisk(path: string): boolean {
  try {
    Deno.statSync(path);
    return true;
  } catch {
    return false;
  }
}

/** Links, and names that differ only in case, can lead to one file. */
function isSameFile(path: string, other: string): boolean {
  if (!isOnDisk(other)) return false;
  const first = onDisk(path, Deno.statSync), second = onDisk(other, Deno.statSync);
  return (first.ino !== null && first.ino === second.ino && first.dev === second.dev) ||
    onDisk(path, Deno.realPathSync) === onDisk(other, Deno.realPathSync);
}

export function checkOutput(output: string, inputs: readonly string[]): void {
  if (inputs.some((input) => isSameFile(input, output))) {
    throw new InputError(output, "this is the input; name another file to write");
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

/** Writes beside the file and renames, so that it is never seen half written and a failure leaves it whole. */
export function replaceDiskFile(path: string, bytes: Uint8Array): void {
  onDisk(path, () => {
    const isThere = isOnDisk(path), target = isThere ? Deno.realPathSync(path) : path;
    const draft = `${target}.${crypto.randomUUID()}.tmp`, mode = isThere ? Deno.statSync(target).mode : null;
    try {
      writeFileSync(draft, bytes, { flag: "wx", flush: true, mode: mode ?? undefined });
      Deno.renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** Named files, wherever they come from. Names ignore letter case, and `/` or `\` parts folders. */
import { InputError } from "./input_error.ts";

/** The most bytes in one file, and in what a ZIP expands to. */
export const FILE_SIZE_LIMIT = 2 ** 30;
export const ARCHIVE_ENTRY_LIMIT = 65535;

/** Takes a warning: something was wrong, and the work went on. The message starts with the file's name. */
export type Report = (message: string) => void;

export interface Files {
  has(name: string): boolean;
  /** Throws an InputError if the file is missing or damaged. The bytes may be shared: do not change them. */
  read(name: string): Uint8Array;
  /** Every name, in upper case. */
  names(): string[];
}

/** A file's bytes, or a function that gets them when they are asked for. */
export type FileContent = Uint8Array | (() => Uint8Array);

export function normalName(name: string): string {
  return name.toUpperCase().replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
}

/** The part of a name after its last folder. */
export function baseName(name: string): string {
  return name.slice(Math.max(name.lastIndexOf("/"), name.lastIndexOf("\\")) + 1);
}

export function checkEntryCount(count: number, name: string): void {
  if (count > ARCHIVE_ENTRY_LIMIT) {
    throw new InputError(name, `it claims ${count} files; the limit is ${ARCHIVE_ENTRY_LIMIT}`);
  }
}

function missing(name: string): never {
  throw new InputError(name, "not found in the mounted data");
}

/** Of two entries with one name, the later wins. */
export function createFiles(entries: Iterable<readonly [name: string, content: FileContent]>): Files {
  const contents = new Map(Array.from(entries, ([name, content]) => [normalName(name), content]));
  return {
    has: (name) => contents.has(normalName(name)),
    read(name: string): Uint8Array {
      const content = contents.get(normalName(name)) ?? missing(name);
      return typeof content === "function" ? content() : content;
    },
    names: () => [...contents.keys()],
  };
}

/** Stacks sets of files. The last that has a name wins. */
export function layerFiles(layers: readonly Files[]): Files {
  return {
    has: (name) => layers.some((layer) => layer.has(name)),
    read: (name) => (layers.findLast((layer) => layer.has(name)) ?? missing(name)).read(name),
    names: () => [...new Set(layers.flatMap((layer) => layer.names()))],
  };
}

/** The files whose upper-case names pass a test. */
export function filterFiles(files: Files, keep: (name: string) => boolean): Files {
  return {
    has: (name) => keep(normalName(name)) && files.has(name),
    read: (name) => keep(normalName(name)) ? files.read(name) : missing(name),
    names: () => files.names().filter(keep),
  };
}

/** Runs one step of a longer job. If its input is unusable, that becomes a warning and the result is undefined. */
export function reportingErrors<Result>(report: Report, step: () => Result): Result | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report(error.message);
  }
}

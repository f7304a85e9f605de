/** Runs on disk: JSON Lines, compressed with Brotli if the name ends in ".br", or a DOS demo. */
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { wrongKind } from "../engine/formats/file_kind.ts";
import type { Report } from "../engine/formats/files.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { readDemo, runOfDemo } from "../systems/demos/demo.ts";
import { parseRun, RUN_SIZE_LIMIT } from "../systems/runs/parse.ts";
import type { Run } from "../systems/runs/run.ts";
import { readDiskFile, writeDiskFile } from "./disk.ts";
import { announce } from "./progress.ts";

/** The highest quality, 11, takes a hundred times as long. */
const BROTLI_QUALITY = 6;
/** About a second of parsing. */
const LONG_RUN_BYTES = 8 << 20;

const isCompressed = (path: string): boolean => /\.br$/i.test(path);

/** The JSON Lines of a run. */
export function readRunBytes(path: string): Uint8Array {
  const bytes = readDiskFile(path);
  if (!isCompressed(path)) return bytes;
  try {
    return brotliDecompressSync(bytes, { maxOutputLength: RUN_SIZE_LIMIT });
  } catch {
    const otherwise = `it is cut short or damaged, or expands past ${RUN_SIZE_LIMIT} bytes`;
    throw new InputError(path, wrongKind(bytes, "a whole Brotli stream", otherwise));
  }
}

export function readRunFile(path: string, report: Report): Run {
  if (/\.dmo$/i.test(path)) return runOfDemo(readDemo(readDiskFile(path), path), path);
  const bytes = readRunBytes(path);
  if (bytes.length > LONG_RUN_BYTES) announce(`Reading ${path}`);
  return parseRun(bytes, path, report);
}

export function writeRunFile(path: string, text: string): void {
  const bytes = new TextEncoder().encode(text), params = { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY };
  writeDiskFile(path, isCompressed(path) ? brotliCompressSync(bytes, { params }) : bytes);
}

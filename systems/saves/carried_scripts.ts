/**
 * A save carries the text of its scripts. Its actors name their actions, moves and AIs by row, and are partway through
 * routines that count on each other, so only the same scripts can go on with the level faithfully.
 */
import { compileScripts } from "../../con/compile.ts";
import type { Program } from "../../con/program.ts";
import { ByteReader } from "../../engine/formats/byte_reader.ts";
import { integerBytes, joinBytes } from "../../engine/formats/byte_writer.ts";
import { createFiles } from "../../engine/formats/files.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { INCLUDE_COUNT_LIMIT } from "../../con/reader.ts";
import type { SaveReader } from "./container.ts";

/** Each file's name and then its text, each after its length. The entry comes first. */
export function packScripts({ sources }: Program): Uint8Array {
  const parts = [...sources].flatMap(([name, text]) => [new TextEncoder().encode(name), text]);
  return joinBytes(parts.flatMap((part) => [integerBytes(part.length, 4), part]));
}

export function compilePackedScripts(save: SaveReader, packed: Uint8Array): Program {
  const reader = new ByteReader(packed, save.name), sources: [name: string, text: Uint8Array][] = [];
  const take = (): Uint8Array => new Uint8Array(reader.take(reader.uint32("the scripts"), "the scripts"));
  do {
    save.require(sources.length <= INCLUDE_COUNT_LIMIT, "it holds too many scripts");
    sources.push([new TextDecoder().decode(take()), take()]);
  } while (reader.remaining > 0);
  try {
    return compileScripts(createFiles(sources), sources[0][0]);
  } catch (error) {
    if (error instanceof InputError) save.fail(`its scripts do not compile (${error.message})`);
    throw error;
  }
}

import { ENTRY_SCRIPT } from "../con/compile.ts";
import { isArtName } from "../engine/formats/art.ts";
import type { Files } from "../engine/formats/files.ts";
import { findMap, overBuiltIn } from "../systems/game_data.ts";
import { mountPaths } from "./data.ts";
import { cachedBuiltInFiles } from "./play_cache.ts";

/** The files for playing one map. The built-in game is loaded only if it has something to add. */
export async function mountGame(paths: readonly string[], map: string): Promise<Files> {
  const mounted = mountPaths(paths);
  const isWhole = mounted.has(ENTRY_SCRIPT) && mounted.names().some(isArtName) && findMap(mounted, map) !== undefined;
  return isWhole ? mounted : overBuiltIn(await cachedBuiltInFiles(), mounted);
}

import { type GameData, loadGameData, overBuiltIn } from "../systems/game_data.ts";
import { warn } from "./command.ts";
import { mountPaths } from "./data.ts";
import { cachedBuiltInFiles } from "./play_cache.ts";

/** As `loadGame`, but from folders and files on disk, and with the built-in art from the user's cache. */
export async function openGame(...paths: string[]): Promise<GameData> {
  return loadGameData(overBuiltIn(await cachedBuiltInFiles(), mountPaths(paths)), warn);
}

/** The built-in game, with the user's paths laid over it. */
import { ENTRY_SCRIPT } from "../con/compile.ts";
import { isArtName } from "../engine/formats/art.ts";
import { createFiles, type Files } from "../engine/formats/files.ts";
import { findMap, type GameData, loadGameData, overBuiltIn } from "../systems/game_data.ts";
import { warn } from "./command.ts";
import { mountPaths } from "./data.ts";
import { announce } from "./progress.ts";
import { Shelf } from "./shelf.ts";

/** The built-in game is made by code, which takes seconds. Each file is made at most once for a version of that code. */
export async function cachedBuiltInFiles(): Promise<Files> {
  const files = (await import("../content/mod.ts")).builtInFiles();
  const shelf = new Shelf("built-in", ["content", "engine"]);
  function make(name: string): Uint8Array {
    if (isArtName(name)) announce("Painting the built-in game's art, which is kept for next time");
    return shelf.keep(name, files.read(name));
  }
  return createFiles(files.names().map((name) => [name, () => shelf.read(name) ?? make(name)]));
}

/** The files for playing one map. The built-in game is loaded only if it has something to add. */
export async function mountGame(paths: readonly string[], map: string): Promise<Files> {
  const mounted = mountPaths(paths);
  const isWhole = mounted.has(ENTRY_SCRIPT) && mounted.names().some(isArtName) && findMap(mounted, map) !== undefined;
  return isWhole ? mounted : overBuiltIn(await cachedBuiltInFiles(), mounted);
}

/** As `loadGame`, but from folders and files on disk, and with the built-in art from the user's cache. */
export async function openGame(...paths: string[]): Promise<GameData> {
  return loadGameData(overBuiltIn(await cachedBuiltInFiles(), mountPaths(paths)), warn);
}

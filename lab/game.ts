import { builtInFiles } from "../content/mod.ts";
import { type Files, layerFiles } from "../engine/formats/files.ts";
import { type GameData, loadGameData, overBuiltIn } from "../systems/game_data.ts";

/** The built-in game, with `mounts` laid over it in order. Warnings go to the console. */
export function loadGame(...mounts: Files[]): GameData {
  return loadGameData(overBuiltIn(builtInFiles(), layerFiles(mounts)), console.warn);
}

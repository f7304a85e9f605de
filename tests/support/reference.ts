/** The reference data, each part loaded once. Use it only in tests that are ignored without `hasReference`. */
import { mountPaths } from "../../cli/data.ts";
import { compileScripts } from "../../con/compile.ts";
import { loadTiles } from "../../engine/formats/art.ts";
import { readMap } from "../../engine/formats/map.ts";
import { repairMap } from "../../engine/formats/map_repair.ts";
import { loadPalette } from "../../engine/formats/palette.ts";
import type { GameData } from "../../systems/game_data.ts";
import { referencePath } from "./gates.ts";

function once<Value>(load: () => Value) {
  let value: Value | undefined;
  return () => value ??= load();
}

/** A `Report` for data that must load cleanly. */
export function failOnWarning(message: string): never {
  throw new Error(`unexpected warning: ${message}`);
}

/** What the traces were recorded with. */
export const REFERENCE_MOUNTS = ["maps", "scripts", "test-art.zip"].map((name) => referencePath(name));

export const referenceMount = once(() => mountPaths(REFERENCE_MOUNTS));
export const referenceTiles = once(() => loadTiles(referenceMount(), failOnWarning));
export const referencePalette = once(() => loadPalette(referenceMount()));

/** A fresh copy of a map as it stands in its file, unrepaired. The name may leave out ".map". */
export function referenceMap(name: string, folder = "maps") {
  const file = /\.map$/i.test(name) ? name : `${name}.map`;
  return readMap(Deno.readFileSync(referencePath(folder, file)), file);
}

export const referenceProgram = once(() => compileScripts(referenceMount()));

export const referenceData = once((): GameData => ({
  files: referenceMount(),
  tiles: referenceTiles(),
  palette: referencePalette(),
  program: referenceProgram(),
}));

/** A map as the game gets it: repaired, with its warnings dropped. */
export function playableReferenceMap(name: string, folder = "maps") {
  const map = referenceMap(name, folder);
  repairMap(map, name, () => {});
  return map;
}

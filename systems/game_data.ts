/** Everything that a world reads and never changes. One GameData serves any number of worlds. */
import { compileScripts, ENTRY_SCRIPT } from "../con/compile.ts";
import type { Program } from "../con/program.ts";
import { isArtName, loadTiles, type Tiles } from "../engine/formats/art.ts";
import {
  baseName,
  createFiles,
  type Files,
  filterFiles,
  layerFiles,
  normalName,
  type Report,
} from "../engine/formats/files.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { readMap } from "../engine/formats/map.ts";
import { repairMap } from "../engine/formats/map_repair.ts";
import type { BuildMap } from "../engine/formats/map_schema.ts";
import { isOldPalette, loadPalette, LOOKUP_FILE, type Palette, PALETTE_FILE } from "../engine/formats/palette.ts";

export interface GameData {
  readonly files: Files;
  readonly tiles: Tiles;
  readonly palette: Palette;
  readonly program: Program;
}

/**
 * Lays the user's files over the built-in game. Two games' tiles or scripts would not mix, so mounted art hides all
 * the built-in art and its palette, and a mounted GAME.CON hides all the built-in scripts.
 */
export function overBuiltIn(builtIn: Files, mounted: Files): Files {
  const hasArt = mounted.names().some(isArtName), hasScripts = mounted.has(ENTRY_SCRIPT);
  const isHidden = (name: string): boolean =>
    (hasArt && (isArtName(name) || name === PALETTE_FILE || name === LOOKUP_FILE)) ||
    (hasScripts && name.endsWith(".CON"));
  return layerFiles([filterFiles(builtIn, (name) => !isHidden(name)), mounted]);
}

/** LameDuke's scripts are in a dialect of their own. Its short palette tells them from Duke scripts with a mistake. */
function loadScripts(files: Files, report: Report): Program {
  try {
    return compileScripts(files, ENTRY_SCRIPT, report);
  } catch (error) {
    if (!(error instanceof InputError && files.has(PALETTE_FILE) && isOldPalette(files.read(PALETTE_FILE)))) {
      throw error;
    }
    report(`${ENTRY_SCRIPT}: taken to be in LameDuke's dialect, and not run (${error.message})`);
    return compileScripts(createFiles([[ENTRY_SCRIPT, new TextEncoder().encode("nullop")]]));
  }
}

export function loadGameData(files: Files, report: Report): GameData {
  const program = loadScripts(files, report);
  return { files, program, palette: loadPalette(files), tiles: loadTiles(files, report) };
}

/** The mounted name of a map. `name` may leave out ".map", and the map may lie in a subfolder. */
export function findMap(files: Files, name: string): string | undefined {
  const candidates = [`${name}.map`, name];
  const wanted = candidates.map((candidate) => normalName(baseName(candidate)));
  return candidates.find((candidate) => files.has(candidate)) ??
    files.names().findLast((mounted) => wanted.includes(baseName(mounted)));
}

/** Reads a map and repairs it in memory. */
export function loadMap(data: Pick<GameData, "files">, name: string, report: Report): BuildMap {
  const found = findMap(data.files, name);
  if (found === undefined) throw new InputError(name, "no map of this name is in the mounted data");
  const map = readMap(data.files.read(found), found);
  repairMap(map, found, report);
  return map;
}

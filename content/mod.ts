/** Breakwater, the built-in game, as the files that any Duke game is made of. */
import { writeArt } from "../engine/formats/art.ts";
import { createFiles, type Files } from "../engine/formats/files.ts";
import { writeMap } from "../engine/formats/map.ts";
import { LOOKUP_FILE, PALETTE_FILE, writeLookup, writePalette } from "../engine/formats/palette.ts";
import { TIMBRE_FILE, writeTimbres } from "../engine/formats/timbres.ts";
import { writeVoc } from "../engine/formats/voc.ts";
import { paintTiles } from "./art/mod.ts";
import { arrange } from "./audio/arrange.ts";
import { timbreBank } from "./audio/instruments.ts";
import { soundFile, type SoundName, SOUNDS } from "./audio/sounds.ts";
import { SAMPLE_RATE, synthesize } from "./audio/synth.ts";
import { TUNES } from "./audio/tunes.ts";
import { ARENAS, EPISODE } from "./levels/mod.ts";
import { buildMap } from "./mapping/build_map.ts";
import { basePalette, lookup } from "./palette/tables.ts";
import { SCRIPTS } from "./scripts/mod.ts";

type Recipe = readonly [name: string, make: () => Uint8Array];

const RECIPES: readonly Recipe[] = [
  ["TILES000.ART", () => writeArt(0, paintTiles())],
  [PALETTE_FILE, () => writePalette(basePalette())],
  [LOOKUP_FILE, () => writeLookup(lookup())],
  [TIMBRE_FILE, () => writeTimbres(timbreBank())],
  ...Object.entries(SCRIPTS).map(([name, text]): Recipe => [name, () => new TextEncoder().encode(text())]),
  ...[...EPISODE, ...ARENAS].map(({ file, draw }): Recipe => [file, () => writeMap(buildMap(draw()))]),
  ...Object.entries(TUNES).map(([name, tune]): Recipe => [name, () => arrange(tune)]),
  ...(Object.keys(SOUNDS) as SoundName[]).map((
    name,
  ): Recipe => [soundFile(name), () => writeVoc(synthesize(SOUNDS[name].layers), SAMPLE_RATE)]),
];

const made = new Map<string, Uint8Array>();

/** Each file is made when it is first read, and is the same every time. */
export function builtInFiles(): Files {
  return createFiles(RECIPES.map(([name, make]) => [name, () => made.get(name) ?? made.set(name, make()).get(name)!]));
}

/** What the page may have of the data: the built-in game, and of the mounts only what a game is made of. */
import { isArtName } from "../engine/formats/art.ts";
import { type Files, normalName } from "../engine/formats/files.ts";
import { LOOKUP_FILE, PALETTE_FILE } from "../engine/formats/palette.ts";
import { findMap, loadGameData, overBuiltIn } from "../systems/game_data.ts";
import { type Catalogue, CATALOGUE_PATH, type CatalogueEntry } from "../web/protocol.ts";
import { warn } from "./command.ts";
import type { Resource, Site } from "./play_site.ts";

/** No one keeps private files under these names. A WAV or a MIDI file is given out only if the scripts name it. */
const GAME_FILE_NAME = /\.(MAP|VOC|TMB|ANM|DMO)$/;

const isFoundation = (name: string): boolean =>
  isArtName(name) || name.endsWith(".CON") || name === PALETTE_FILE || name === LOOKUP_FILE;

/** Loads the data as the page will, so that a fault shows at the prompt, and learns which files it reads and names. */
function surveyGame(files: Files): { loaded: Map<string, Uint8Array>; named: Set<string> } {
  const loaded = new Map<string, Uint8Array>();
  const { program } = loadGameData({
    ...files,
    read(name: string): Uint8Array {
      const bytes = files.read(name);
      loaded.set(normalName(name), bytes);
      return bytes;
    },
  }, warn);
  const named = [
    ...program.levels.map(({ file }) => findMap(files, file)),
    ...program.sounds.map((sound) => sound?.file),
    ...program.levelMusic.flat(),
    ...program.themeMusic,
  ];
  return { loaded, named: new Set(named.flatMap((name) => name ? normalName(name) : [])) };
}

/** Gives a file its path in the site. `usualPath` is unique, and safe on any host. */
export type Publisher = (usualPath: string, read: () => Uint8Array) => string;

/** The built-in game has no faults to find. Its slow parts are made now, while the bundler works. */
function readFoundation(builtIn: Files): ReturnType<typeof surveyGame> {
  const names = builtIn.names().filter(isFoundation);
  return { loaded: new Map(names.map((name) => [name, builtIn.read(name)])), named: new Set() };
}

export function catalogueData(builtIn: Files, mounted: Files, publish: Publisher): Omit<Catalogue, "isGzipped"> {
  const { loaded, named } = mounted.names().length > 0
    ? surveyGame(overBuiltIn(builtIn, mounted))
    : readFoundation(builtIn);
  let count = 0;
  const entry = (name: string, isNeededAtOnce: boolean, read: () => Uint8Array): CatalogueEntry => ({
    name,
    path: publish(`data/${count++}.bin`, read),
    isNeededAtOnce,
  });
  const offered = new Set([...loaded.keys(), ...named, ...mounted.names().filter((name) => GAME_FILE_NAME.test(name))]);
  return {
    builtIn: builtIn.names().map((name) =>
      entry(name, isFoundation(name), () => (mounted.has(name) ? undefined : loaded.get(name)) ?? builtIn.read(name))
    ),
    mounted: [...offered].filter((name) => mounted.has(name)).sort().map((name) =>
      entry(name, loaded.has(name), () => loaded.get(name) ?? mounted.read(name))
    ),
  };
}

/** Nothing but the art, the palette and the scripts is read until the page asks for it. */
export function offerData(builtIn: Files, mounted: Files): Site {
  const site = new Map<string, Resource>();
  const layers = catalogueData(builtIn, mounted, (path, read) => {
    site.set(path, { type: "application/octet-stream", read });
    return path;
  });
  const catalogue: Catalogue = { ...layers, isGzipped: false };
  return site.set(CATALOGUE_PATH, { type: "application/json", read: () => JSON.stringify(catalogue) });
}

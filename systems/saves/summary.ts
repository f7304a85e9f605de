/** What a list of slots shows of a save. It comes first in the file, so reading it costs next to nothing. */
import { hashBytes } from "../../engine/formats/hash.ts";
import type { TileMetrics } from "../../engine/formats/tile_metrics.ts";
import { checkOptions, DEFAULT_OPTIONS, type GameOptions } from "../options.ts";
import { DUKE, type Profile, PROFILES } from "../profile.ts";
import type { World } from "../world.ts";
import { type Json, SaveReader } from "./container.ts";

/** Longer titles are cut. */
const TITLE_LIMIT = 256;
/** The last moment that a Date can hold. */
const LATEST_DATE = 8.64e15;

export interface SaveDetails {
  readonly title?: string;
  /** Milliseconds since 1970, as `Date.now()` gives them. */
  readonly date?: number;
  /** An image file of any kind. The save only carries it. */
  readonly thumbnail?: Uint8Array;
}

export interface SaveInfo extends SaveDetails {
  readonly version: number;
  readonly title: string;
  readonly date: number;
  /** The map's file, or "" if the world was not told it. */
  readonly map: string;
  readonly tic: number;
  readonly profile: Profile;
  readonly options: GameOptions;
  /** Of the map as the level started, of the scripts' text, and of the tiles' sizes. */
  readonly hashes: { readonly map: number; readonly scripts: number; readonly tiles: number };
}

/** Of what the simulation reads from the art. */
export function hashTiles({ width, height, offsetX, offsetY }: TileMetrics): number {
  return hashBytes(width, height, offsetX, offsetY);
}

export function summarize(world: World, { title = "", date = 0 }: SaveDetails, scripts: Uint8Array): Json {
  return {
    title: title.slice(0, TITLE_LIMIT),
    date: Math.min(Math.max(Math.trunc(date) || 0, 0), LATEST_DATE),
    map: world.map.name,
    tic: world.game.tic,
    ...world.profile !== DUKE && { profile: world.profile.name },
    options: world.options,
    hashes: { map: world.map.hash, scripts: hashBytes(scripts), tiles: hashTiles(world.tiles) },
  };
}

/** An option that the save lacks takes its default. */
function readOptions(save: SaveReader, stored: Json): Required<GameOptions> {
  const options = Object.fromEntries(
    Object.entries({ ...DEFAULT_OPTIONS, capacity: 0 }).map(([name, usual]) => {
      const value = stored[name] ?? usual;
      save.require(typeof value === typeof usual, `the option ${name} has the wrong type`);
      return [name, value];
    }),
  ) as Required<GameOptions>;
  checkOptions(options, 0, save.name);
  return options;
}

export function readSummary(save: SaveReader): SaveInfo & { readonly options: Required<GameOptions> } {
  const summary = save.json("the summary"), thumbnail = save.bytes("the thumbnail");
  const hashes = save.object(summary.hashes, "the list of hashes");
  const hash = (name: string): number => save.integer(hashes[name], `the hash of the ${name}`);
  return {
    version: save.version,
    title: save.text(summary.title, "the title").slice(0, TITLE_LIMIT),
    date: save.integer(summary.date, "the date", 0, LATEST_DATE),
    thumbnail: thumbnail.length > 0 ? new Uint8Array(thumbnail) : undefined,
    map: save.text(summary.map, "the map's name"),
    tic: save.integer(summary.tic, "the tic"),
    profile: PROFILES.find(({ name }) => name === (summary.profile ?? DUKE.name)) ??
      save.fail("its profile is unknown"),
    options: readOptions(save, save.object(summary.options, "the list of options")),
    hashes: { map: hash("map"), scripts: hash("scripts"), tiles: hash("tiles") },
  };
}

/** Reads only the head of a save, so damage further on shows when it is loaded. `name` is for messages. */
export function readSaveInfo(bytes: Uint8Array, name: string = "save"): SaveInfo {
  return readSummary(new SaveReader(bytes, name));
}

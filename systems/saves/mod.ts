/** Saving a level in play, and loading it as a new world. See docs/saves.md. */
import { reconcileEntities } from "../../components/entities.ts";
import { createColumns } from "../../engine/formats/columns.ts";
import type { Report } from "../../engine/formats/files.ts";
import { hashBytes } from "../../engine/formats/hash.ts";
import { MAP_LIMITS } from "../../engine/formats/map_layouts.ts";
import { type BuildMap, SECTOR_SCHEMA, SPRITE_SCHEMA, WALL_SCHEMA } from "../../engine/formats/map_schema.ts";
import { assembleWorld, stateFor } from "../create_world.ts";
import type { GameData } from "../game_data.ts";
import type { World } from "../world.ts";
import { compilePackedScripts, packScripts } from "./carried_scripts.ts";
import { type Json, SaveReader, writeSections } from "./container.ts";
import { fillState, storeState } from "./named_state.ts";
import { hashTiles, readSummary, type SaveDetails, summarize } from "./summary.ts";
import { validateState } from "./validate.ts";

export { isSave } from "./container.ts";
export { readSaveInfo, type SaveDetails, type SaveInfo } from "./summary.ts";

export interface LoadContext {
  /** The save's file or slot, for messages. */
  readonly name?: string;
  /** Hears that the mounted scripts or art are not the save's, and then of faults in play. */
  readonly report?: Report;
  /** Refuse a save that carries other scripts, rather than compile them. */
  readonly needsMountedScripts?: boolean;
}

/** The bytes of a save file. The world is only read. */
export function saveWorld(world: World, details: SaveDetails = {}): Uint8Array<ArrayBuffer> {
  const scripts = packScripts(world.program), { directory, columns } = storeState(world);
  return writeSections([
    summarize(world, details, scripts),
    details.thumbnail ?? new Uint8Array(),
    { sectors: world.sectorCount, walls: world.wallCount, state: directory },
    columns,
    scripts,
  ]);
}

/** A map of the save's size, for its columns to fill. */
function blankMap(save: SaveReader, contents: Json, version: number): BuildMap {
  const sectorCount = save.integer(contents.sectors, "the count of sectors", 1, MAP_LIMITS.sectors);
  const wallCount = save.integer(contents.walls, "the count of walls", 1, MAP_LIMITS.walls);
  return {
    version,
    start: { x: 0, y: 0, z: 0, angle: 0, sector: 0 },
    sectorCount,
    wallCount,
    spriteCount: 0,
    sector: createColumns(SECTOR_SCHEMA, sectorCount),
    wall: createColumns(WALL_SCHEMA, wallCount),
    sprite: createColumns(SPRITE_SCHEMA, 0),
  };
}

/**
 * A new world in the saved state, or an InputError; nothing else is touched. Of `data` it needs only the art and the
 * sounds. If the mounted scripts are not those of the save, the world has the save's as its `program`.
 */
export function loadWorld(
  data: GameData,
  bytes: Uint8Array,
  { name = "save", report = console.warn, needsMountedScripts = false }: LoadContext = {},
): World {
  const save = new SaveReader(bytes, name);
  const { options, hashes, profile, map: mapName } = readSummary(save);
  const contents = save.json("the directory"), columns = save.bytes("the columns"), scripts = save.bytes("the scripts");

  const state = stateFor(data, blankMap(save, contents, profile.mapVersion), options);
  fillState(save, state, save.object(contents.state, "the state"), columns);
  validateState(save, state);

  if (hashBytes(scripts) !== hashBytes(packScripts(data.program))) {
    save.require(!needsMountedScripts, "it has other scripts than are mounted");
    data = { ...data, program: compilePackedScripts(save, scripts) };
    report(`${name}: it was saved with other scripts than are mounted; this level goes on with its own`);
  }
  if (hashes.tiles !== hashTiles(data.tiles)) {
    report(`${name}: it was saved with other art than is mounted; things may differ in look and size`);
  }
  const world = assembleWorld(data, state, profile, options, { name: mapName, hash: hashes.map }, report);
  world.workspace.mapIndex.build(world);
  reconcileEntities(world);
  return world;
}

import type { Report } from "../engine/formats/files.ts";
import type { BuildMap } from "../engine/formats/map_schema.ts";
import { assembleWorld, stateFor } from "../systems/create_world.ts";
import type { GameData } from "../systems/game_data.ts";
import type { GameOptions } from "../systems/options.ts";
import { profileFor } from "../systems/profile.ts";
import type { World } from "../systems/world.ts";

/** What decides the layout of a world's buffer. */
export interface Shape {
  readonly map: BuildMap;
  readonly origin: World["map"];
  readonly options: Required<GameOptions>;
}

const NOWHERE = { x: 0, y: 0, z: 0, angle: 0, sector: 0 };

export function shapeOf(
  { sectorCount, wallCount, sector, wall, sprite, options, capacity, profile, map: origin }: World,
): Shape {
  const map = {
    version: profile.mapVersion,
    start: NOWHERE,
    sectorCount,
    wallCount,
    spriteCount: 0,
    sector,
    wall,
    sprite,
  };
  return { map, origin, options: { ...options, capacity } };
}

/** A world that is of use only once a snapshot has been restored into it. */
export function createTwin(data: GameData, { map, origin, options }: Shape, report: Report): World {
  return assembleWorld(data, stateFor(data, map, options), profileFor(map.version), options, origin, report);
}

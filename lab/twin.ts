import type { Report } from "../engine/formats/files.ts";
import type { BuildMap } from "../engine/formats/map_schema.ts";
import { createWorld } from "../systems/create_world.ts";
import type { GameData } from "../systems/game_data.ts";
import type { GameOptions } from "../systems/options.ts";
import type { World } from "../systems/world.ts";

/** What decides the layout of a world's buffer. */
export interface Shape {
  readonly map: BuildMap;
  readonly options: GameOptions;
}

export function shapeOf({ sectorCount, wallCount, sector, wall, sprite, starts, options }: World): Shape {
  const start = { x: starts.x[0], y: starts.y[0], z: starts.z[0], angle: starts.angle[0], sector: starts.sector[0] };
  return { map: { version: 7, start, sectorCount, wallCount, spriteCount: 0, sector, wall, sprite }, options };
}

/** A world that is of use only once a snapshot has been restored into it. */
export function createTwin(data: GameData, { map, options }: Shape, report: Report): World {
  let isMade = false;
  const twin = createWorld(data, map, options, { report: (message) => void (isMade && report(message)) });
  isMade = true;
  return twin;
}

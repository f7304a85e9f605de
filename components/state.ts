/** The layout of the one buffer that holds all of a game's state. */
import { type Columns, NONE } from "../engine/formats/columns.ts";
import { usesHeightmaps } from "../engine/formats/map_layouts.ts";
import { type BuildMap, SECTOR_SCHEMA, SPRITE_SCHEMA, WALL_SCHEMA } from "../engine/formats/map_schema.ts";
import type { TileMetrics } from "../engine/formats/tile_metrics.ts";
import { type Board, loadBoard } from "../engine/geometry/board.ts";
import { FREE_STATUS, LIST_HEAD_SCHEMA, LIST_LINK_SCHEMA, type SpriteLists } from "../engine/geometry/sprite_lists.ts";
import { createWorkspace } from "../engine/geometry/workspace.ts";
import { type Allocator, type Layout, layOut } from "./allocator.ts";
import { DECAL_SCHEMA, type Game, GAME_RECORD, MAX_DECALS, MAX_STARTS, START_SCHEMA } from "./game.ts";
import { allocateLevelTables, type LevelTables } from "./level_tables.ts";
import { type Player, PLAYER_RECORD } from "./player.ts";
import { compact } from "./compact.ts";
import { BODY_SCHEMA, DAMAGE_SCHEMA, SCRATCH_SCHEMA } from "./sprite_state.ts";
import { buildViews } from "./views.ts";

export interface State extends Board, Layout {
  /**
   * How many sprites can exist. Each sprite column has one more row, the overflow slot: it is what a spawn gets when
   * the world is full, it is on no list, and nothing written there has any effect.
   */
  readonly capacity: number;
  readonly body: Columns<typeof BODY_SCHEMA>;
  readonly damage: Columns<typeof DAMAGE_SCHEMA>;
  readonly scratch: Columns<typeof SCRATCH_SCHEMA>;
  readonly game: Game;
  readonly players: readonly Player[];
  readonly starts: Columns<typeof START_SCHEMA>;
  readonly decals: Columns<typeof DECAL_SCHEMA>;
  readonly level: LevelTables;
  /** The named views of `defineState`. */
  readonly views: unknown[];
}

function allocateLists(allocate: Allocator, keys: number, capacity: number): SpriteLists {
  return compact({ ...allocate.table(LIST_HEAD_SCHEMA, keys), ...allocate.table(LIST_LINK_SCHEMA, capacity) });
}

/** The map as loaded, with no rule of the game applied yet. */
export function createState(map: BuildMap, tiles: TileMetrics, playerCount: number, capacity: number): State {
  const { sectorCount, wallCount } = map;
  const spriteRows = capacity + 1;
  const state: State = {
    sectorCount,
    wallCount,
    capacity,
    tiles,
    hasHeightmaps: usesHeightmaps(map.version),
    workspace: createWorkspace(sectorCount, wallCount),
    views: [],
    ...layOut((allocate) => ({
      game: allocate.record(GAME_RECORD),
      players: Array.from({ length: playerCount }, () => allocate.record(PLAYER_RECORD)),
      sector: allocate.table(SECTOR_SCHEMA, sectorCount + 1),
      wall: allocate.table(WALL_SCHEMA, wallCount),
      sprite: allocate.table(SPRITE_SCHEMA, spriteRows),
      body: allocate.table(BODY_SCHEMA, spriteRows),
      damage: allocate.table(DAMAGE_SCHEMA, spriteRows),
      scratch: allocate.table(SCRATCH_SCHEMA, spriteRows),
      bySector: allocateLists(allocate, sectorCount + 1, capacity),
      byStatus: allocateLists(allocate, FREE_STATUS + 1, capacity),
      starts: allocate.table(START_SCHEMA, MAX_STARTS),
      decals: allocate.table(DECAL_SCHEMA, MAX_DECALS),
      level: allocateLevelTables(allocate, sectorCount, wallCount),
    })),
  };
  buildViews(state);
  loadBoard(state, map);
  state.decals.id.fill(NONE);
  return state;
}

/** A map in play: what geometry queries and the renderer work on. */
import { copyColumns, createColumns } from "../formats/columns.ts";
import { MAP_LAYOUTS, usesHeightmaps } from "../formats/map_layouts.ts";
import {
  type BuildMap,
  SECTOR_SCHEMA,
  type SectorColumns,
  SPRITE_SCHEMA,
  type SpriteColumns,
  WALL_SCHEMA,
  type WallColumns,
} from "../formats/map_schema.ts";
import { inheritPalettes, scaleSlopes } from "../formats/map_upgrade.ts";
import type { TileMetrics } from "../formats/tile_metrics.ts";
import {
  clearSprites,
  FREE_STATUS,
  insertSprite,
  LIST_HEAD_SCHEMA,
  LIST_LINK_SCHEMA,
  type SpriteLists,
} from "./sprite_lists.ts";
import { createWorkspace, type Workspace } from "./workspace.ts";

export interface Board {
  readonly sectorCount: number;
  readonly wallCount: number;
  /** Has one blank row after the last sector: the home of free sprite slots. */
  readonly sector: SectorColumns;
  readonly wall: WallColumns;
  readonly sprite: SpriteColumns;
  readonly bySector: SpriteLists;
  readonly byStatus: SpriteLists;
  readonly tiles: TileMetrics;
  /** There are no slopes: a `Sloped` surface is a heightmap, and its slope field names the tile of heights. */
  readonly hasHeightmaps?: boolean;
  /** Room for queries to work in, and their results. It holds no game state. */
  readonly workspace: Workspace;
}

/** Copies a map onto a board of its size and links its sprites in index order. */
export function loadBoard(board: Board, map: BuildMap): void {
  copyColumns(SECTOR_SCHEMA, map.sector, board.sector, map.sectorCount);
  copyColumns(WALL_SCHEMA, map.wall, board.wall, map.wallCount);
  board.workspace.mapIndex.build(board);
  clearSprites(board);
  for (let id = 0; id < map.spriteCount; id++) insertSprite(board, map.sprite.sector[id], map.sprite.status[id]);
  copyColumns(SPRITE_SCHEMA, map.sprite, board.sprite, map.spriteCount);
  const { slopeStep } = MAP_LAYOUTS[map.version], tables = { ...board, spriteCount: map.spriteCount };
  if (slopeStep === "heightmap") inheritPalettes(tables);
  else if (slopeStep !== 1) scaleSlopes(tables, slopeStep);
}

/** A board with no game on it, for tools that only query or draw a map. */
export function createBoard(map: BuildMap, tiles: TileMetrics): Board {
  const createLists = (keys: number): SpriteLists => ({
    ...createColumns(LIST_HEAD_SCHEMA, keys),
    ...createColumns(LIST_LINK_SCHEMA, map.spriteCount),
  });
  const board: Board = {
    sectorCount: map.sectorCount,
    wallCount: map.wallCount,
    sector: createColumns(SECTOR_SCHEMA, map.sectorCount + 1),
    wall: createColumns(WALL_SCHEMA, map.wallCount),
    sprite: createColumns(SPRITE_SCHEMA, map.spriteCount),
    bySector: createLists(map.sectorCount + 1),
    byStatus: createLists(FREE_STATUS + 1),
    tiles,
    hasHeightmaps: usesHeightmaps(map.version),
    workspace: createWorkspace(map.sectorCount, map.wallCount),
  };
  loadBoard(board, map);
  return board;
}

/** The part of map repair that puts sprites and the start in sectors. The walls must be sound already. */
import { type Board, createBoard } from "../geometry/board.ts";
import { findSector, findSectorAtHeight, isInside } from "../geometry/locate.ts";
import { ceilingZAt, floorZAt } from "../geometry/slope.ts";
import { FREE_STATUS } from "../geometry/sprite_lists.ts";
import { NONE } from "./columns.ts";
import type { Report } from "./files.ts";
import type { NoteFault } from "./map_faults.ts";
import type { BuildMap, Placement } from "./map_schema.ts";
import { createTileMetrics } from "./tile_metrics.ts";

/** The newest maps that the original loads. A wrong sector in one is part of how it plays. */
const DOS_VERSION = 7;
/** Map units. Sprites that hang on a wall often lie just beyond it. */
export const HANGING_MARGIN = 32;
/** z units that a player needs to stand in. */
const HEADROOM = 56 << 8;

function isNear(board: Board, sector: number, x: number, y: number): boolean {
  return isInside(board, sector, x, y) ||
    [-HANGING_MARGIN, HANGING_MARGIN].some((dx) =>
      isInside(board, sector, x + dx, y - HANGING_MARGIN) || isInside(board, sector, x + dx, y + HANGING_MARGIN)
    );
}

function sectorWithNearestCorner(board: Board, x: number, y: number): number {
  let nearest = 0, least = Infinity;
  for (let sector = 0; sector < board.sectorCount; sector++) {
    const first = board.sector.firstWall[sector], end = first + board.sector.wallCount[sector];
    for (let wall = first; wall < end; wall++) {
      const distance = Math.abs(board.wall.x[wall] - x) + Math.abs(board.wall.y[wall] - y);
      if (distance < least) [nearest, least] = [sector, distance];
    }
  }
  return nearest;
}

function repairSprite(map: BuildMap, board: Board, id: number, note: NoteFault): void {
  const { sprite } = map;
  const x = sprite.x[id], y = sprite.y[id], stated = sprite.sector[id], status = sprite.status[id];
  if (status < 0 || status >= FREE_STATUS) {
    sprite.status[id] = 0;
    note("sprite", id, "has a status that does not exist; set it to 0", status);
  }
  if (isNear(board, stated, x, y)) return;
  const found = findSectorAtHeight(board, x, y, sprite.z[id]);
  if (stated < 0 || stated >= map.sectorCount) {
    sprite.sector[id] = found === NONE ? sectorWithNearestCorner(board, x, y) : found;
    note("sprite", id, "has a sector that does not exist; gave it one", `${stated} became ${sprite.sector[id]}`);
  } else if (found === NONE) {
    note("sprite", id, "lies outside the map", `it names sector ${stated}`);
  } else if (map.version > DOS_VERSION) {
    sprite.sector[id] = found;
    note("sprite", id, "names the wrong sector; corrected it", `${stated} became ${found}`);
  } else note("sprite", id, "names the wrong sector; kept, as in DOS", `it names ${stated} and lies in ${found}`);
}

/** The middle of a sector's corners, if a player can stand there. */
function standingPlace(board: Board, sector: number): Omit<Placement, "angle"> | undefined {
  const first = board.sector.firstWall[sector], count = board.sector.wallCount[sector];
  const [x, y] = [board.wall.x, board.wall.y]
    .map((column) => (column.subarray(first, first + count).reduce((sum, value) => sum + value, 0) / count) | 0);
  const z = floorZAt(board, sector, x, y) - HEADROOM;
  return isInside(board, sector, x, y) && z >= ceilingZAt(board, sector, x, y) ? { x, y, z, sector } : undefined;
}

function repairStart(start: Placement, board: Board, report: Report): void {
  const { x, y, sector: stated } = start;
  const found = findSector(board, x, y, stated);
  if (found === stated && found !== NONE) return;
  if (found !== NONE) {
    start.sector = found;
    return report(`the start at (${x}, ${y}) names sector ${stated}; corrected it to ${found}`);
  }
  const distance = (place: { x: number; y: number }): number => Math.hypot(place.x - x, place.y - y);
  const [nearest] = Array.from({ length: board.sectorCount }, (_, sector) => standingPlace(board, sector))
    .filter((place) => place !== undefined).sort((a, b) => distance(a) - distance(b));
  Object.assign(start, nearest ?? { sector: sectorWithNearestCorner(board, x, y) });
  report(`the start at (${x}, ${y}) lies outside the map; moved it to sector ${start.sector}`);
}

export function repairPlacements(map: BuildMap, name: string, report: Report, note: NoteFault): void {
  const board = createBoard({ ...map, spriteCount: 0 }, createTileMetrics());
  for (let id = 0; id < map.spriteCount; id++) repairSprite(map, board, id, note);
  repairStart(map.start, board, (message) => report(`${name}: ${message}`));
}

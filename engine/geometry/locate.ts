/** Which sector holds a point. */
import { NONE } from "../formats/columns.ts";
import { cross } from "../math/fixed.ts";
import type { Board } from "./board.ts";
import { ceilingZAt, floorZAt } from "./slope.ts";
import { changeSector } from "./sprite_lists.ts";

/** Counts the walls that cross the point's row to its west. False for a sector that does not exist. */
export function isInside(board: Board, sector: number, x: number, y: number): boolean {
  if (sector < 0 || sector >= board.sectorCount) return false;
  const { x: wallX, y: wallY, nextPoint } = board.wall;
  const first = board.sector.firstWall[sector], end = first + board.sector.wallCount[sector];
  // Only the sign bit counts, here and in each `^`.
  let parity = 0;
  for (let wall = first; wall < end; wall++) {
    const next = nextPoint[wall];
    const y1 = (wallY[wall] - y) | 0, y2 = (wallY[next] - y) | 0;
    if ((y1 ^ y2) >= 0) continue;
    const x1 = (wallX[wall] - x) | 0, x2 = (wallX[next] - x) | 0;
    parity ^= (x1 ^ x2) >= 0 ? x1 : cross(x1, y2, x2, y1) ^ y2;
  }
  return parity < 0;
}

/** Tries the hint, its neighbours, then every sector from the last down: that order settles overlaps. */
export function findSector(board: Board, x: number, y: number, hintSector: number): number {
  return isInside(board, hintSector, x, y) ? hintSector : searchFrom(board, x, y, hintSector);
}

function searchFrom(board: Board, x: number, y: number, hintSector: number): number {
  if (hintSector >= 0 && hintSector < board.sectorCount) {
    const first = board.sector.firstWall[hintSector], end = first + board.sector.wallCount[hintSector];
    for (let wall = first; wall < end; wall++) {
      const neighbour = board.wall.nextSector[wall];
      if (isInside(board, neighbour, x, y)) return neighbour;
    }
  }
  return lastSectorHolding(board, x, y, board.sectorCount);
}

/** The highest-numbered sector below `limit` that holds a point, or NONE. */
function lastSectorHolding(board: Board, x: number, y: number, limit: number): number {
  let sector = limit - 1;
  while (sector >= 0 && !isInside(board, sector, x, y)) sector--;
  return sector;
}

/** Of all the sectors that hold (x, y), the one that holds z too or else comes nearest to it. */
export function findSectorAtHeight(board: Board, x: number, y: number, z: number): number {
  let nearest = NONE, nearestGap = 0x7fffffff;
  for (
    let sector = lastSectorHolding(board, x, y, board.sectorCount);
    sector !== NONE;
    sector = lastSectorHolding(board, x, y, sector)
  ) {
    const above = ceilingZAt(board, sector, x, y) - z;
    const gap = above > 0 ? above : z - floorZAt(board, sector, x, y);
    if (gap <= 0) return sector;
    if (gap < nearestGap) {
      nearest = sector;
      nearestGap = gap;
    }
  }
  return nearest;
}

/** Moves a sprite and relinks it. Outside the map it keeps its old sector, and the result is false. */
export function placeSprite(board: Board, id: number, x: number, y: number, z: number): boolean {
  if (id < 0) return false;
  const { sprite } = board;
  sprite.x[id] = x;
  sprite.y[id] = y;
  sprite.z[id] = z;
  const sector = findSector(board, x, y, sprite.sector[id]);
  changeSector(board, id, sector);
  return sector !== NONE;
}

export function sectorOfWall(board: Board, wall: number): number {
  const { firstWall, wallCount } = board.sector;
  for (let sector = 0; sector < board.sectorCount; sector++) {
    if (wall >= firstWall[sector] && wall < firstWall[sector] + wallCount[sector]) return sector;
  }
  return NONE;
}

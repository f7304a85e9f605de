/** Which sector holds a point. */
import { NONE } from "../formats/columns.ts";
import { cross } from "../math/fixed.ts";
import type { Board } from "./board.ts";
import { ceilingZAt, floorZAt } from "./slope.ts";
import { changeSector } from "./sprite_lists.ts";
import { bitsBetween, firstIn, groupOf, lastIn } from "./strips.ts";

/** False for a sector that does not exist. */
export function isInside(board: Board, sector: number, x: number, y: number): boolean {
  return sector >= 0 && sector < board.sectorCount && (sectorsAt(board, groupOf(sector), x, y) & (1 << sector)) !== 0 &&
    encloses(board, sector, x, y);
}

/** The sectors of a group that may hold a point. */
function sectorsAt(board: Board, group: number, x: number, y: number): number {
  const { sectors } = board.workspace.mapIndex;
  return sectors.atX(group, x) & sectors.atY(group, y);
}

/** Counts the walls that cross the point's row to its west. */
function encloses(board: Board, sector: number, x: number, y: number): boolean {
  const { x: wallX, y: wallY, nextPoint } = board.wall, { walls } = board.workspace.mapIndex;
  const first = board.sector.firstWall[sector], last = first + board.sector.wallCount[sector] - 1;
  // Only the sign bit counts, here and in each `^`.
  let parity = 0;
  for (let group = groupOf(first); group <= groupOf(last); group++) {
    for (let bits = bitsBetween(group, first, last) & walls.atY(group, y); bits !== 0; bits &= bits - 1) {
      const wall = firstIn(group, bits), next = nextPoint[wall];
      const y1 = (wallY[wall] - y) | 0, y2 = (wallY[next] - y) | 0;
      if ((y1 ^ y2) >= 0) continue;
      const x1 = (wallX[wall] - x) | 0, x2 = (wallX[next] - x) | 0;
      parity ^= (x1 ^ x2) >= 0 ? x1 : cross(x1, y2, x2, y1) ^ y2;
    }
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
  for (let group = groupOf(limit - 1); group >= 0; group--) {
    for (let bits = bitsBetween(group, 0, limit - 1) & sectorsAt(board, group, x, y); bits !== 0;) {
      const sector = lastIn(group, bits);
      if (encloses(board, sector, x, y)) return sector;
      bits ^= 1 << sector;
    }
  }
  return NONE;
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

import { WallFlag } from "../formats/map_flags.ts";
import { cross, mulShift, shiftDivide } from "../math/fixed.ts";
import type { Board } from "./board.ts";
import { SEGMENT_FRACTION_BITS } from "./lines.ts";
import { isOpenAt } from "./slope.ts";

/** Whether the line between two points passes through open portals only. Sprites never block sight. */
export function canSee(
  board: Board,
  x1: number,
  y1: number,
  z1: number,
  sector1: number,
  x2: number,
  y2: number,
  z2: number,
  sector2: number,
): boolean {
  if (sector1 < 0 || (x1 === x2 && y1 === y2)) return sector1 === sector2;
  if (sector2 < 0) return false;
  const { x: wallX, y: wallY, nextPoint, nextSector, flags } = board.wall;
  const { queue } = board.workspace;
  const dx = (x2 - x1) | 0, dy = (y2 - y1) | 0, dz = (z2 - z1) | 0;

  queue.startAt(sector1);
  for (let place = 0; place < queue.length; place++) {
    const sector = queue.sectors[place];
    const first = board.sector.firstWall[sector], end = first + board.sector.wallCount[sector];
    for (let wall = first; wall < end; wall++) {
      const next = nextPoint[wall];
      const startX = (wallX[wall] - x1) | 0, startY = (wallY[wall] - y1) | 0;
      const endX = (wallX[next] - x1) | 0, endY = (wallY[next] - y1) | 0;
      // The line leaves through a wall that starts on its left and ends on its right.
      const startSide = cross(dy, startX, dx, startY), endSide = cross(dy, endX, dx, endY);
      if ((startSide | ~endSide) < 0) continue;
      const whole = (startSide - endSide) | 0, part = cross(startX, endY, startY, endX);
      if (part < 0 || part >= whole) continue;

      const beyond = nextSector[wall];
      if (beyond < 0 || flags[wall] & WallFlag.OneWay) return false;
      const share = shiftDivide(part, whole, SEGMENT_FRACTION_BITS);
      const x = x1 + mulShift(dx, share, SEGMENT_FRACTION_BITS), y = y1 + mulShift(dy, share, SEGMENT_FRACTION_BITS);
      const z = z1 + mulShift(dz, share, SEGMENT_FRACTION_BITS);
      if (!isOpenAt(board, sector, x, y, z) || !isOpenAt(board, beyond, x, y, z)) return false;
      queue.add(beyond);
    }
  }
  return queue.has(sector2);
}

/** Moving a body across the map, sliding along whatever is in its way. */
import { NONE } from "../formats/columns.ts";
import { dot, dotShift, mulShift, shiftDivide } from "../math/fixed.ts";
import type { Board } from "./board.ts";
import { placeBody } from "./body.ts";
import type { ClipLines } from "./clip_lines.ts";
import { NO_CONTACT } from "./contact.ts";
import { fenceObstacles } from "./fences.ts";
import { findSector, findSectorAtHeight, isInside } from "./locate.ts";
import { findObstacles } from "./obstacles.ts";
import type { Body, MoveResult, Point } from "./workspace.ts";

/** A velocity shifted by this is a step in map units. */
export const VELOCITY_SHIFT = 14;

const SLIDE_LIMIT = 3;
const SLIDE_FRACTION_BITS = 20;

/**
 * The body is a square of half-side `radius`, which reaches `ceilingGap` above z and `floorGap` below. The resulting
 * sector is NONE if it ends up outside the map.
 */
export function clipMove(
  board: Board,
  x: number,
  y: number,
  z: number,
  sector: number,
  velocityX: number,
  velocityY: number,
  radius: number,
  ceilingGap: number,
  floorGap: number,
  mask: number,
): MoveResult {
  const result = board.workspace.moveResult;
  result.x = x | 0;
  result.y = y | 0;
  result.sector = sector;
  result.contact = NO_CONTACT;
  if ((velocityX | velocityY) === 0 || sector < 0) return result;

  const body = placeBody(board, x, y, z, radius, ceilingGap, floorGap);
  body.dx = velocityX >> VELOCITY_SHIFT;
  body.dy = velocityY >> VELOCITY_SHIFT;
  if ((body.dx | body.dy) === 0 && isInside(board, sector, x, y)) return result;

  const obstacles = findObstacles(board, body, sector, mask);
  if (!obstacles.nearPath) {
    result.x += body.dx;
    result.y += body.dy;
  } else if (!slide(board, body, fenceObstacles(board, body, obstacles), velocityX, velocityY)) {
    result.sector = findSector(board, result.x, result.y, sector);
    return result;
  }
  result.sector = sectorReached(board, result.x, result.y, z);
  return result;
}

/** Advances the move's result from line to line. Gives false if the body got wedged in a corner. */
function slide(board: Board, body: Body, lines: ClipLines, velocityX: number, velocityY: number): boolean {
  const { moveResult: result, point: goal } = board.workspace;
  goal.x = body.x + body.dx;
  goal.y = body.y + body.dy;
  let firstDirection = 0;
  for (let slides = 0; slides < SLIDE_LIMIT; slides++) {
    const wantedX = goal.x, wantedY = goal.y;
    const line = lines.trace(result.x, result.y, goal);
    if (line !== NONE) {
      const direction = dotShift(lines.dx[line], velocityX, lines.dy[line], velocityY, 6);
      if (slides === 0) {
        firstDirection = direction;
        result.contact = lines.contact[line];
      } else if ((direction ^ firstDirection) < 0) return false;
    }
    result.x = goal.x;
    result.y = goal.y;
    if (line === NONE) break;
    deflect(lines, line, wantedX - goal.x, wantedY - goal.y, goal);
    if (goal.x === result.x && goal.y === result.y) break;
  }
  return true;
}

/** Moves a point that has stopped at a line by as much of its remaining step as runs along the line. */
function deflect(lines: ClipLines, line: number, restX: number, restY: number, point: Point): void {
  const dx = lines.dx[line], dy = lines.dy[line];
  const lengthSquared = dot(dx, dx, dy, dy), along = dot(restX, dx, restY, dy);
  if (lengthSquared <= 0) {
    // A line so long that its square overflows deflects nothing.
    point.x += restX;
    point.y += restY;
  } else if (Math.abs(along) >> (31 - SLIDE_FRACTION_BITS) < lengthSquared) {
    const share = shiftDivide(along, lengthSquared, SLIDE_FRACTION_BITS);
    point.x += mulShift(dx, share, SLIDE_FRACTION_BITS);
    point.y += mulShift(dy, share, SLIDE_FRACTION_BITS);
  }
  lines.keepAway(line, point);
}

/** Prefers the sectors that the search for obstacles went through, in that order. */
function sectorReached(board: Board, x: number, y: number, z: number): number {
  const { queue } = board.workspace;
  for (let place = 0; place < queue.length; place++) {
    if (isInside(board, queue.sectors[place], x, y)) return queue.sectors[place];
  }
  return findSectorAtHeight(board, x, y, z);
}

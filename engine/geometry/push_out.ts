/** Easing a body out of the walls that it overlaps, as when a door swings into it. Sprites never push. */
import { angleOf, cos, QUARTER_TURN, sin } from "../math/angle.ts";
import { dot, mulShift, shiftDivide } from "../math/fixed.ts";
import type { Board } from "./board.ts";
import { isPortalBlocked, placeBody } from "./body.ts";
import { wallFlagsOf } from "./clip_mask.ts";
import { missesBox, Touch } from "./lines.ts";
import { findSector } from "./locate.ts";
import { clipInsideBox } from "./walls.ts";
import type { Body, PushResult } from "./workspace.ts";

/** A body that needs this many pushes is stuck. */
const PUSH_LIMIT = 32;
const NUDGES_PER_PUSH = 16;
/** A sine shifted by this is a nudge of up to 8 units. */
const NUDGE_SHIFT = 11;
/** A body may sink this far into a wall, so that resting against one is not overlapping it. */
const TOLERANCE = 4;
const FRACTION_BITS = 30;

export function pushOut(
  board: Board,
  x: number,
  y: number,
  z: number,
  sector: number,
  radius: number,
  ceilingGap: number,
  floorGap: number,
  mask: number,
): PushResult {
  const result = board.workspace.pushResult;
  const body = placeBody(board, x, y, z, radius - TOLERANCE, ceilingGap, floorGap);
  result.sector = sector;
  let pushes = 0;
  for (let forwards = true; result.sector >= 0 && pushes < PUSH_LIMIT; forwards = !forwards) {
    const more = sweep(board, body, wallFlagsOf(mask), forwards, PUSH_LIMIT - pushes);
    if (more === 0) break;
    pushes += more;
  }
  result.x = body.x;
  result.y = body.y;
  result.stuck = sector < 0 || pushes >= PUSH_LIMIT;
  return result;
}

/**
 * Pushes the body off each wall that it overlaps, and counts the pushes. Build's backward sweep is off by one: it
 * leaves out a sector's first wall and takes in the first of the next sector.
 */
function sweep(board: Board, body: Body, blockingFlags: number, forwards: boolean, limit: number): number {
  const { queue, pushResult: result } = board.workspace;
  const { x: wallX, y: wallY, nextPoint, nextSector, flags } = board.wall;
  const { radius } = body;
  let pushes = 0;
  queue.startAt(result.sector);
  for (let place = 0; place < queue.length; place++) {
    const sector = queue.sectors[place];
    const first = board.sector.firstWall[sector], count = board.sector.wallCount[sector];
    for (let step = 0; step < count; step++) {
      const wall = forwards ? first + step : first + count - step;
      if (wall >= board.wallCount) continue;
      const { x, y } = body, next = nextPoint[wall];
      if (
        missesBox(wallX[wall], wallY[wall], wallX[next], wallY[next], x - radius, y - radius, x + radius, y + radius)
      ) {
        continue;
      }
      if (clipInsideBox(board, x, y, wall, radius) !== Touch.FromFront) continue;
      if (nextSector[wall] >= 0 && (flags[wall] & blockingFlags) === 0 && !isBlockedNearby(board, body, sector, wall)) {
        queue.add(nextSector[wall]);
        continue;
      }
      pushOff(board, body, wall);
      if (++pushes === limit) return pushes;
      result.sector = findSector(board, body.x, body.y, result.sector);
    }
  }
  return pushes;
}

/** Slopes are measured at the portal's nearest point. */
function isBlockedNearby(board: Board, body: Body, sector: number, wall: number): boolean {
  const { x: wallX, y: wallY } = board.wall, next = board.wall.nextPoint[wall];
  const dx = wallX[next] - wallX[wall], dy = wallY[next] - wallY[wall];
  const along = dot(dx, body.x - wallX[wall], dy, body.y - wallY[wall]), lengthSquared = dot(dx, dx, dy, dy);
  const share = along <= 0
    ? 0
    : along >= lengthSquared
    ? 1 << FRACTION_BITS
    : shiftDivide(along, lengthSquared, FRACTION_BITS);
  const x = wallX[wall] + mulShift(dx, share, FRACTION_BITS), y = wallY[wall] + mulShift(dy, share, FRACTION_BITS);
  return isPortalBlocked(board, body, sector, board.wall.nextSector[wall], x, y);
}

function pushOff(board: Board, body: Body, wall: number): void {
  const { x: wallX, y: wallY } = board.wall, next = board.wall.nextPoint[wall];
  const normal = angleOf(wallX[next] - wallX[wall], wallY[next] - wallY[wall]) + QUARTER_TURN;
  for (let nudges = 0; nudges < NUDGES_PER_PUSH; nudges++) {
    body.x += cos(normal) >> NUDGE_SHIFT;
    body.y += sin(normal) >> NUDGE_SHIFT;
    if (clipInsideBox(board, body.x, body.y, wall, body.radius) === Touch.None) return;
  }
}

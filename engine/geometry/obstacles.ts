/** The first stage of a move: finding the walls and sprites that the body may run into. */
import { SpriteFlag } from "../formats/map_flags.ts";
import { vectorLength } from "../math/distance.ts";
import { mulShift } from "../math/fixed.ts";
import { blockersIn } from "./blockers.ts";
import type { Board } from "./board.ts";
import { isPortalBlocked, SPRITE_OVERHANG } from "./body.ts";
import { spriteFlagsOf, wallFlagsOf } from "./clip_mask.ts";
import { spriteContact, wallContact } from "./contact.ts";
import { missesBox, NO_CROSSING, RAY_FRACTION_BITS, rayCrossing } from "./lines.ts";
import { Among, searchWalls } from "./search.ts";
import { hasSlope } from "./slope.ts";
import { FACING, isUnseenFrom, spriteBottom, spriteHeight } from "./sprite_shape.ts";
import { skipToFlagged } from "./sprite_lists.ts";
import type { Body, Obstacles } from "./workspace.ts";

const SEARCH_MARGIN = SPRITE_OVERHANG + 8;

/** Fills the workspace's obstacles, and its queue with the sectors that the body could get into. */
export function findObstacles(board: Board, body: Body, sector: number, mask: number): Obstacles {
  const { queue, obstacles } = board.workspace;
  body.searchX = body.x + (body.dx >> 1);
  body.searchY = body.y + (body.dy >> 1);
  body.searchRadius = vectorLength(body.dx, body.dy) + body.radius + SEARCH_MARGIN;
  obstacles.length = 0;
  obstacles.nearPath = false;
  queue.startAt(sector);
  for (let place = 0; place < queue.length; place++) {
    findWalls(board, body, queue.sectors[place], wallFlagsOf(mask));
    findSprites(board, body, queue.sectors[place], spriteFlagsOf(mask));
  }
  return obstacles;
}

/** Whether the bounding boxes of a segment and of the body's path come within `clearance` of each other. */
function isNearPath(body: Body, x1: number, y1: number, x2: number, y2: number, clearance: number): boolean {
  const { searchX: x, searchY: y } = body;
  const reachX = (Math.abs(body.dx) >> 1) + clearance + 2, reachY = (Math.abs(body.dy) >> 1) + clearance + 2;
  return !missesBox(x1, y1, x2, y2, x - reachX, y - reachY, x + reachX, y + reachY);
}

function findWalls(board: Board, body: Body, sector: number, blockingFlags: number): void {
  const { x: wallX, y: wallY, nextPoint, nextSector, flags } = board.wall;
  const { queue, obstacles, foundWalls } = board.workspace;
  for (let place = 0, count = searchWalls(board, body, sector, Among.Walls); place < count; place++) {
    const wall = foundWalls[place], beyond = nextSector[wall];
    if (beyond < 0 || flags[wall] & blockingFlags || isBlockedOnPath(board, body, sector, wall)) {
      const next = nextPoint[wall];
      obstacles.add(
        wallContact(wall),
        isNearPath(body, wallX[wall], wallY[wall], wallX[next], wallY[next], body.radius),
      );
    } else queue.add(beyond);
  }
}

/** Slopes are measured where the body's heading crosses the portal, or else where the body stands. */
function isBlockedOnPath(board: Board, body: Body, sector: number, wall: number): boolean {
  const beyond = board.wall.nextSector[wall];
  let { x, y } = body;
  if (hasSlope(board, sector) || hasSlope(board, beyond)) {
    const { x: wallX, y: wallY } = board.wall, next = board.wall.nextPoint[wall];
    const times = rayCrossing(body.dx, body.dy, wallX[wall] - x, wallY[wall] - y, wallX[next] - x, wallY[next] - y);
    if (times !== NO_CROSSING) {
      x = (x + mulShift(body.dx, times, RAY_FRACTION_BITS)) | 0;
      y = (y + mulShift(body.dy, times, RAY_FRACTION_BITS)) | 0;
    }
  }
  return isPortalBlocked(board, body, sector, beyond, x, y);
}

function overlapsHeights(body: Body, top: number, bottom: number): boolean {
  return body.z < bottom + body.ceilingGap && body.z > top - body.floorGap;
}

function isLevelWith(board: Board, body: Body, id: number): boolean {
  const bottom = spriteBottom(board, id);
  return overlapsHeights(body, bottom - spriteHeight(board, id), bottom);
}

/** How close a body's centre may come to that of a facing sprite, along either axis. */
export function clearanceFrom(board: Board, id: number, radius: number): number {
  return (board.sprite.clipDistance[id] << 2) + radius;
}

function findSprites(board: Board, body: Body, sector: number, blockingFlags: number): void {
  const { sprite } = board, { flags } = sprite, { obstacles } = board.workspace;
  const { first, next } = blockersIn(board, sector);
  for (let id = first[sector]; (id = skipToFlagged(next, flags, blockingFlags, id)) >= 0; id = next[id]) {
    const alignment = flags[id] & SpriteFlag.Alignment;
    if (alignment === FACING) {
      const x = sprite.x[id], y = sprite.y[id];
      if (Math.abs(x - body.searchX) > body.searchRadius || Math.abs(y - body.searchY) > body.searchRadius) continue;
      if (!isLevelWith(board, body, id)) continue;
      // A body that starts inside a sprite, as a moving sprite does inside itself, is behind all its clip lines.
      const clearance = clearanceFrom(board, id, body.radius);
      const outside = Math.abs(x - body.x) > clearance || Math.abs(y - body.y) > clearance;
      obstacles.add(spriteContact(id), outside && isNearPath(body, x, y, x, y, clearance));
    } else if (alignment === SpriteFlag.WallAligned) {
      if (isLevelWith(board, body, id)) obstacles.add(spriteContact(id), true);
    } else if (alignment === SpriteFlag.FloorAligned) {
      const z = sprite.z[id];
      if (overlapsHeights(body, z, z) && !isUnseenFrom(board, id, body.z)) obstacles.add(spriteContact(id), true);
    }
  }
}

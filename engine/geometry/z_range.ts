/** The lowest ceiling and highest floor over a body's whole footprint, sprites included. */
import { NONE } from "../formats/columns.ts";
import { SpriteFlag, SurfaceFlag } from "../formats/map_flags.ts";
import { cos, EIGHTH_TURN, sin, UNIT_SHIFT } from "../math/angle.ts";
import { mulShift } from "../math/fixed.ts";
import { blockersIn } from "./blockers.ts";
import type { Board } from "./board.ts";
import { placeBody, SPRITE_OVERHANG } from "./body.ts";
import { spriteFlagsOf, wallFlagsOf } from "./clip_mask.ts";
import { sectorContact, spriteContact } from "./contact.ts";
import { missesBox, squareReachesBehind, squareTouch, Touch } from "./lines.ts";
import { clearanceFrom } from "./obstacles.ts";
import { Among, searchWalls } from "./search.ts";
import { ceilingZAt, floorZAt } from "./slope.ts";
import {
  cornersEnclose,
  FACING,
  floorSpriteCorners,
  isUnseenFrom,
  spriteBottom,
  spriteHeight,
  wallSpriteEnds,
} from "./sprite_shape.ts";
import { skipToFlagged } from "./sprite_lists.ts";
import type { Body, ZRange } from "./workspace.ts";

/** A neighbouring sector counts only if z is this far inside its floor and ceiling. */
const HEADROOM = 768;

/** Outside the map the range is as wide as can be, and both contacts are NONE. */
export function zRange(
  board: Board,
  x: number,
  y: number,
  z: number,
  sector: number,
  radius: number,
  mask: number,
): ZRange {
  const { queue, zRange: range } = board.workspace;
  if (sector < 0) {
    range.ceilingZ = -0x80000000;
    range.floorZ = 0x7fffffff;
    range.ceilingContact = range.floorContact = NONE;
    return range;
  }
  range.ceilingZ = ceilingZAt(board, sector, x, y);
  range.floorZ = floorZAt(board, sector, x, y);
  range.ceilingContact = range.floorContact = sectorContact(sector);

  const body = placeBody(board, x, y, z, radius, 0, 0);
  body.searchX = body.x;
  body.searchY = body.y;
  body.searchRadius = radius + 1 + SPRITE_OVERHANG;
  queue.startAt(sector);
  for (let place = 0; place < queue.length; place++) {
    narrowByNeighbours(board, body, queue.sectors[place], wallFlagsOf(mask), range);
  }
  for (let place = 0; place < queue.length; place++) {
    narrowBySprites(board, body, queue.sectors[place], spriteFlagsOf(mask), range);
  }
  return range;
}

function lowerCeiling(range: ZRange, z: number, contact: number): void {
  if (z <= range.ceilingZ) return;
  range.ceilingZ = z;
  range.ceilingContact = contact;
}

function raiseFloor(range: ZRange, z: number, contact: number): void {
  if (z >= range.floorZ) return;
  range.floorZ = z;
  range.floorContact = contact;
}

function hasRoomAt(board: Board, sector: number, z: number): boolean {
  const { ceilingZ, ceilingFlags, floorZ, floorFlags } = board.sector;
  return (z > ceilingZ[sector] + HEADROOM || (ceilingFlags[sector] & SurfaceFlag.Sky) !== 0) &&
    (z < floorZ[sector] - HEADROOM || (floorFlags[sector] & SurfaceFlag.Sky) !== 0);
}

/** Queues the neighbours whose sprites may matter, and counts those that the footprint itself reaches. */
function narrowByNeighbours(board: Board, body: Body, sector: number, blockingFlags: number, range: ZRange): void {
  const { x: wallX, y: wallY, nextPoint, nextSector, flags } = board.wall;
  const { queue, foundWalls } = board.workspace, { x, y } = body, near = body.radius + 1;
  for (let place = 0, count = searchWalls(board, body, sector, Among.Portals); place < count; place++) {
    const wall = foundWalls[place], beyond = nextSector[wall];
    if (flags[wall] & blockingFlags || !hasRoomAt(board, beyond, body.z)) continue;
    queue.add(beyond);

    const next = nextPoint[wall], x1 = wallX[wall], y1 = wallY[wall], x2 = wallX[next], y2 = wallY[next];
    if (missesBox(x1, y1, x2, y2, x - near, y - near, x + near, y + near)) continue;
    if (!squareReachesBehind(x - x1, y - y1, near, x2 - x1, y2 - y1)) continue;
    lowerCeiling(range, ceilingZAt(board, beyond, x, y), sectorContact(beyond));
    raiseFloor(range, floorZAt(board, beyond, x, y), sectorContact(beyond));
  }
}

function narrowBySprites(board: Board, body: Body, sector: number, blockingFlags: number, range: ZRange): void {
  const { flags } = board.sprite, { first, next } = blockersIn(board, sector);
  for (let id = first[sector]; (id = skipToFlagged(next, flags, blockingFlags, id)) >= 0; id = next[id]) {
    const alignment = flags[id] & SpriteFlag.Alignment;
    if (alignment === FACING && !overlapsFacingSprite(board, body, id)) continue;
    // A sprite with both alignment bits has no shape.
    if (alignment === SpriteFlag.Alignment) continue;
    const flat = alignment === SpriteFlag.FloorAligned;
    const bottom = flat ? board.sprite.z[id] : spriteBottom(board, id);
    const top = flat ? bottom : bottom - spriteHeight(board, id);
    // Heights are cheaper to check than outlines.
    const overhead = body.z > bottom && bottom > range.ceilingZ, underfoot = body.z < top && top < range.floorZ;
    if (!overhead && !underfoot) continue;
    if (flat && !overlapsFloorSprite(board, body, id)) continue;
    if (alignment === SpriteFlag.WallAligned && !overlapsWallSprite(board, body, id)) continue;
    if (overhead) lowerCeiling(range, bottom, spriteContact(id));
    if (underfoot) raiseFloor(range, top, spriteContact(id));
  }
}

function overlapsFacingSprite(board: Board, body: Body, id: number): boolean {
  const reach = clearanceFrom(board, id, body.radius) + 1;
  return Math.abs(board.sprite.x[id] - body.x) <= reach && Math.abs(board.sprite.y[id] - body.y) <= reach;
}

function overlapsWallSprite(board: Board, body: Body, id: number): boolean {
  const { x1, y1, x2, y2 } = wallSpriteEnds(board, id);
  return squareTouch(body.x, body.y, body.radius + 1, x1, y1, x2, y2) !== Touch.None;
}

function overlapsFloorSprite(board: Board, body: Body, id: number): boolean {
  if (isUnseenFrom(board, id, body.z)) return false;
  const corners = floorSpriteCorners(board, id);
  const diagonal = board.sprite.angle[id] - EIGHTH_TURN, margin = body.radius + 4;
  const outX = mulShift(cos(diagonal), margin, UNIT_SHIFT), outY = mulShift(sin(diagonal), margin, UNIT_SHIFT);
  corners.x1 += outX;
  corners.y1 += outY;
  corners.x2 -= outY;
  corners.y2 += outX;
  corners.x3 -= outX;
  corners.y3 -= outY;
  corners.x4 += outY;
  corners.y4 -= outX;
  return cornersEnclose(corners, body.x, body.y);
}

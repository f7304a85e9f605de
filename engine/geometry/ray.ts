/** Tracing a ray through portals to the nearest ceiling, floor, wall or sprite. */
import { NONE } from "../formats/columns.ts";
import { SpriteFlag, SurfaceFlag } from "../formats/map_flags.ts";
import { manhattan, vectorLength } from "../math/distance.ts";
import { dot, dotShift, mulDivide, mulShift, shiftDivide } from "../math/fixed.ts";
import type { Board } from "./board.ts";
import { spriteFlagsOf, wallFlagsOf } from "./clip_mask.ts";
import { isBehind, NO_CROSSING, RAY_FRACTION_BITS, rayCrossing } from "./lines.ts";
import { isInside } from "./locate.ts";
import { isOpenAt } from "./slope.ts";
import {
  cornersEnclose,
  FACING,
  floorSpriteCorners,
  isUnseenFrom,
  passesThrough,
  spriteBottom,
  spriteHeight,
  wallSpriteEnds,
} from "./sprite_shape.ts";
import { skipToFlagged } from "./sprite_lists.ts";
import type { Point, Ray, RayHit } from "./workspace.ts";

export type { RayHit };

/** The x and y that a ray reports when it hits nothing. */
const FAR_AWAY = 2 ** 29 - 1;

const PLANE_FRACTION_BITS = 30;
const GRADIENT_BITS = 15;

/** The length of (dx, dy, dz) matters in one way: a floor or ceiling is only found within twice that length. */
export function castRay(
  board: Board,
  x: number,
  y: number,
  z: number,
  sector: number,
  dx: number,
  dy: number,
  dz: number,
  mask: number,
): RayHit {
  const { ray, queue, point, rayHit } = board.workspace;
  ray.x = x | 0;
  ray.y = y | 0;
  ray.z = point.z = z | 0;
  ray.dx = dx | 0;
  ray.dy = dy | 0;
  ray.dz = dz | 0;
  point.x = point.y = FAR_AWAY;
  recordHit(board, NONE, NONE, NONE);
  if (sector < 0) return rayHit;

  queue.startAt(sector);
  for (let place = 0; place < queue.length; place++) {
    const current = queue.sectors[place];
    if (meetsCeiling(board, ray, current, point)) recordPlaneHit(board, current);
    if (meetsFloor(board, ray, current, point)) recordPlaneHit(board, current);
    traceWalls(board, ray, current, wallFlagsOf(mask));
    traceSprites(board, ray, current, spriteFlagsOf(mask));
  }
  return rayHit;
}

function distanceTo(ray: Ray, point: Point): number {
  return manhattan(point.x - ray.x, point.y - ray.y);
}

/** Makes the workspace's point the nearest hit so far. */
function recordHit(board: Board, sector: number, wall: number, sprite: number): void {
  const { ray, point, rayHit } = board.workspace;
  rayHit.sector = sector;
  rayHit.wall = wall;
  rayHit.sprite = sprite;
  rayHit.x = point.x;
  rayHit.y = point.y;
  rayHit.z = point.z;
  ray.reach = distanceTo(ray, point);
}

function recordPlaneHit(board: Board, sector: number): void {
  const { ray, point } = board.workspace;
  if (distanceTo(ray, point) < ray.reach && isInside(board, sector, point.x, point.y)) {
    recordHit(board, sector, NONE, NONE);
  }
}

function advance(ray: Ray, times: number, fractionBits: number, point: Point): void {
  point.x = (ray.x + mulShift(ray.dx, times, fractionBits)) | 0;
  point.y = (ray.y + mulShift(ray.dy, times, fractionBits)) | 0;
  point.z = (ray.z + mulShift(ray.dz, times, fractionBits)) | 0;
}

// Each `meets` function leaves the meeting place in `point`.

function meetsCeiling(board: Board, ray: Ray, sector: number, point: Point): boolean {
  const z = board.sector.ceilingZ[sector];
  return board.sector.ceilingFlags[sector] & SurfaceFlag.Sloped && !board.hasHeightmaps
    ? meetsSlope(board, ray, sector, z, board.sector.ceilingSlope[sector], point)
    : ray.dz < 0 && ray.z >= z && meetsLevel(ray, z, point);
}

function meetsFloor(board: Board, ray: Ray, sector: number, point: Point): boolean {
  const z = board.sector.floorZ[sector];
  return board.sector.floorFlags[sector] & SurfaceFlag.Sloped && !board.hasHeightmaps
    ? meetsSlope(board, ray, sector, z, board.sector.floorSlope[sector], point)
    : ray.dz > 0 && ray.z <= z && meetsLevel(ray, z, point);
}

function closesGap(ray: Ray, gap: number, rate: number, point: Point): boolean {
  if (Math.abs(gap) >> 1 >= Math.abs(rate)) return false;
  advance(ray, shiftDivide(gap, rate, PLANE_FRACTION_BITS), PLANE_FRACTION_BITS, point);
  return true;
}

function meetsLevel(ray: Ray, z: number, point: Point): boolean {
  if (!closesGap(ray, (z - ray.z) | 0, ray.dz, point)) return false;
  point.z = z;
  return true;
}

function meetsSlope(board: Board, ray: Ray, sector: number, hingeZ: number, slope: number, point: Point): boolean {
  const { wall } = board;
  const hinge = board.sector.firstWall[sector], end = wall.nextPoint[hinge];
  const hingeX = wall.x[end] - wall.x[hinge], hingeY = wall.y[end] - wall.y[hinge];
  const steepness = shiftDivide(slope, vectorLength(hingeX, hingeY), GRADIENT_BITS);
  const gradientX = Math.imul(0 - hingeY, steepness), gradientY = Math.imul(hingeX, steepness);
  const rate = ((ray.dz << 8) - dotShift(gradientX, ray.dx, gradientY, ray.dy, GRADIENT_BITS)) | 0;
  const drop = dotShift(gradientX, ray.x - wall.x[hinge], gradientY, ray.y - wall.y[hinge], GRADIENT_BITS);
  const gap = (((hingeZ - ray.z) << 8) + drop) | 0;
  return (gap ^ rate) >= 0 && closesGap(ray, gap, rate, point);
}

function meetsSegment(ray: Ray, x1: number, y1: number, x2: number, y2: number, point: Point): boolean {
  const times = rayCrossing(ray.dx, ray.dy, x1 - ray.x, y1 - ray.y, x2 - ray.x, y2 - ray.y);
  if (times === NO_CROSSING) return false;
  advance(ray, times, RAY_FRACTION_BITS, point);
  return true;
}

function traceWalls(board: Board, ray: Ray, sector: number, blockingFlags: number): void {
  const { x: wallX, y: wallY, nextPoint, nextSector, flags } = board.wall;
  const { point, queue } = board.workspace;
  const { x, y, dx, dy } = ray;
  const first = board.sector.firstWall[sector], end = first + board.sector.wallCount[sector];
  for (let wall = first; wall < end; wall++) {
    const x1 = wallX[wall], y1 = wallY[wall], x2 = wallX[nextPoint[wall]], y2 = wallY[nextPoint[wall]];
    // Nearly every wall has both ends on one side of the ray.
    const side1 = (Math.imul(dx, y1 - y) - Math.imul(dy, x1 - x)) | 0;
    const side2 = (Math.imul(dx, y2 - y) - Math.imul(dy, x2 - x)) | 0;
    if ((side1 ^ side2) >= 0 && side1 !== 0) continue;
    if (isBehind(x, y, x1, y1, x2, y2) || !meetsSegment(ray, x1, y1, x2, y2, point)) continue;
    if (distanceTo(ray, point) >= ray.reach) continue;
    const beyond = nextSector[wall];
    if (beyond >= 0 && (flags[wall] & blockingFlags) === 0 && isOpenAt(board, beyond, point.x, point.y, point.z)) {
      queue.add(beyond);
    } else recordHit(board, sector, wall, NONE);
  }
}

function traceSprites(board: Board, ray: Ray, sector: number, blockingFlags: number): void {
  const { point } = board.workspace, { flags } = board.sprite, { first, next } = board.bySector;
  for (let id = first[sector]; (id = skipToFlagged(next, flags, blockingFlags, id)) >= 0; id = next[id]) {
    // A sprite wins a tie, so a switch can be shot on the wall that it lies flat against.
    if (meetsSprite(board, ray, id, point) && distanceTo(ray, point) <= ray.reach) recordHit(board, sector, NONE, id);
  }
}

function meetsSprite(board: Board, ray: Ray, id: number, point: Point): boolean {
  const alignment = board.sprite.flags[id] & SpriteFlag.Alignment;
  if (alignment === FACING) return meetsFacingSprite(board, ray, id, point);
  if (alignment === SpriteFlag.WallAligned) return meetsWallSprite(board, ray, id, point);
  return alignment === SpriteFlag.FloorAligned && meetsFloorSprite(board, ray, id, point);
}

/** Whether a ray passes through a sprite that is taken to face it, whatever its alignment. */
export function meetsFacingSprite(board: Board, ray: Ray, id: number, point: Point): boolean {
  const { x, y, dx, dy } = ray;
  const ahead = dot(dx, board.sprite.x[id] - x, dy, board.sprite.y[id] - y), lengthSquared = dot(dx, dx, dy, dy);
  if (ahead <= 0 || lengthSquared === 0 || !passesThrough(board, id, x, y, dx, dy)) return false;
  point.x = (x + mulDivide(dx, ahead, lengthSquared)) | 0;
  point.y = (y + mulDivide(dy, ahead, lengthSquared)) | 0;
  point.z = (ray.z + mulDivide(ray.dz, ahead, lengthSquared)) | 0;
  const bottom = spriteBottom(board, id);
  return point.z <= bottom && point.z >= bottom - spriteHeight(board, id);
}

function meetsWallSprite(board: Board, ray: Ray, id: number, point: Point): boolean {
  const { x1, y1, x2, y2 } = wallSpriteEnds(board, id);
  if (board.sprite.flags[id] & SpriteFlag.OneSided && isBehind(ray.x, ray.y, x1, y1, x2, y2)) return false;
  if (!meetsSegment(ray, x1, y1, x2, y2, point)) return false;
  const bottom = spriteBottom(board, id);
  return point.z < bottom && point.z > bottom - spriteHeight(board, id);
}

function meetsFloorSprite(board: Board, ray: Ray, id: number, point: Point): boolean {
  const gap = (board.sprite.z[id] - ray.z) | 0;
  if (ray.dz === 0 || (gap ^ ray.dz) < 0 || isUnseenFrom(board, id, ray.z)) return false;
  point.x = (ray.x + mulDivide(gap, ray.dx, ray.dz)) | 0;
  point.y = (ray.y + mulDivide(gap, ray.dy, ray.dz)) | 0;
  point.z = board.sprite.z[id];
  return distanceTo(ray, point) <= ray.reach && cornersEnclose(floorSpriteCorners(board, id), point.x, point.y);
}

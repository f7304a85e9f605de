/** The room that a sprite takes up, which follows from its tile's size. */
import { SpriteFlag } from "../formats/map_flags.ts";
import { TILE_LIMIT } from "../formats/tile_metrics.ts";
import { cos, QUARTER_TURN, sin } from "../math/angle.ts";
import { cross, dot, dotShift, mulDivide, mulShift } from "../math/fixed.ts";
import type { Board } from "./board.ts";
import type { Outline } from "./workspace.ts";

/** The value of `flags & SpriteFlag.Alignment` for a sprite that turns to face the viewer. */
export const FACING = 0;

/** Texels times repeat times a sine, shifted by this, are map units. */
const SIZE_SHIFT = 16;

function tileOf(board: Board, id: number): number {
  return board.sprite.tile[id] & (TILE_LIMIT - 1);
}

/** In z units, for an upright sprite. */
export function spriteHeight(board: Board, id: number): number {
  return Math.imul(board.tiles.height[tileOf(board, id)], board.sprite.repeatY[id]) << 2;
}

/** The z of an upright sprite's lower edge. */
export function spriteBottom(board: Board, id: number): number {
  const { sprite } = board;
  const lift = Math.imul(board.tiles.offsetY[tileOf(board, id)], sprite.repeatY[id]) << 2;
  const drop = sprite.flags[id] & SpriteFlag.Centered ? spriteHeight(board, id) >> 1 : 0;
  return (sprite.z[id] + drop - lift) | 0;
}

/** Whether a ray from (x, y) along (dx, dy) passes close enough to the axis of a facing sprite to hit it. */
export function passesThrough(board: Board, id: number, x: number, y: number, dx: number, dy: number): boolean {
  const { sprite } = board;
  const aside = cross(dx, sprite.y[id] - y, dy, sprite.x[id] - x), lengthSquared = dot(dx, dx, dy, dy);
  const missX = mulDivide(dx, aside, lengthSquared), missY = mulDivide(dy, aside, lengthSquared);
  const width = Math.imul(board.tiles.width[tileOf(board, id)], sprite.repeatX[id]);
  return dot(missX, missX, missY, missY) <= Math.imul(width, width) >> 7;
}

/** Texels from the tile's left edge to the sprite's position. */
function anchorX(board: Board, id: number): number {
  const tile = tileOf(board, id), offset = board.tiles.offsetX[tile] + board.sprite.offsetX[id];
  return (board.tiles.width[tile] >> 1) + (board.sprite.flags[id] & SpriteFlag.FlipX ? 0 - offset : offset);
}

function anchorY(board: Board, id: number): number {
  const tile = tileOf(board, id), offset = board.tiles.offsetY[tile] + board.sprite.offsetY[id];
  return (board.tiles.height[tile] >> 1) + (board.sprite.flags[id] & SpriteFlag.FlipY ? 0 - offset : offset);
}

/** The two ends of a wall-aligned sprite, in the order of a wall that faces the same way. */
export function wallSpriteEnds(board: Board, id: number): Outline {
  const { sprite } = board, { outline } = board.workspace;
  const along = sprite.angle[id] - QUARTER_TURN;
  const stepX = Math.imul(cos(along), sprite.repeatX[id]), stepY = Math.imul(sin(along), sprite.repeatX[id]);
  const anchor = anchorX(board, id), width = board.tiles.width[tileOf(board, id)];
  outline.x1 = sprite.x[id] - mulShift(stepX, anchor, SIZE_SHIFT);
  outline.y1 = sprite.y[id] - mulShift(stepY, anchor, SIZE_SHIFT);
  outline.x2 = outline.x1 + mulShift(stepX, width, SIZE_SHIFT);
  outline.y2 = outline.y1 + mulShift(stepY, width, SIZE_SHIFT);
  return outline;
}

/** The four corners of a floor-aligned sprite. */
export function floorSpriteCorners(board: Board, id: number): Outline {
  const { sprite, tiles } = board, { outline } = board.workspace;
  const tile = tileOf(board, id), cosine = cos(sprite.angle[id]), sine = sin(sprite.angle[id]);
  const left = Math.imul(anchorX(board, id), sprite.repeatX[id]),
    top = Math.imul(anchorY(board, id), sprite.repeatY[id]);
  const width = Math.imul(tiles.width[tile], sprite.repeatX[id]);
  const depth = Math.imul(tiles.height[tile], sprite.repeatY[id]);
  const depthX = mulShift(cosine, depth, SIZE_SHIFT), depthY = mulShift(sine, depth, SIZE_SHIFT);
  outline.x1 = sprite.x[id] + dotShift(sine, left, cosine, top, SIZE_SHIFT);
  outline.y1 = sprite.y[id] + dotShift(sine, top, 0 - cosine, left, SIZE_SHIFT);
  outline.x2 = outline.x1 - mulShift(sine, width, SIZE_SHIFT);
  outline.y2 = outline.y1 + mulShift(cosine, width, SIZE_SHIFT);
  outline.x3 = outline.x2 - depthX;
  outline.y3 = outline.y2 - depthY;
  outline.x4 = outline.x1 - depthX;
  outline.y4 = outline.y1 - depthY;
  return outline;
}

/** Whether a one-sided floor sprite turns its absent side to height z. */
export function isUnseenFrom(board: Board, id: number, z: number): boolean {
  const flags = board.sprite.flags[id];
  return (flags & SpriteFlag.OneSided) !== 0 && (z > board.sprite.z[id]) === ((flags & SpriteFlag.FlipY) === 0);
}

/** 1 if an edge crosses the origin's row to its east. */
function crossesEast(x1: number, y1: number, x2: number, y2: number): number {
  if ((y1 ^ y2) >= 0) return 0;
  return ((x1 ^ x2) >= 0 ? x1 >= 0 : (Math.imul(x1, y2) < Math.imul(x2, y1)) !== (y1 < y2)) ? 1 : 0;
}

export function cornersEnclose(corners: Outline, x: number, y: number): boolean {
  const x1 = corners.x1 - x, y1 = corners.y1 - y, x2 = corners.x2 - x, y2 = corners.y2 - y;
  const x3 = corners.x3 - x, y3 = corners.y3 - y, x4 = corners.x4 - x, y4 = corners.y4 - y;
  const crossings = crossesEast(x1, y1, x2, y2) + crossesEast(x2, y2, x3, y3) + crossesEast(x3, y3, x4, y4) +
    crossesEast(x4, y4, x1, y1);
  return (crossings & 1) === 1;
}

/** The second stage of a move: fencing each obstacle with clip lines, so that the body can be moved as a point. */
import { SpriteFlag } from "../formats/map_flags.ts";
import { cos, EIGHTH_TURN, sin, UNIT_SHIFT } from "../math/angle.ts";
import { dot, mulShift } from "../math/fixed.ts";
import type { Board } from "./board.ts";
import type { ClipLines } from "./clip_lines.ts";
import { contactIndex, isWallContact, spriteContact, wallContact } from "./contact.ts";
import { isBehind, squareTouch, Touch } from "./lines.ts";
import { clearanceFrom } from "./obstacles.ts";
import { FACING, floorSpriteCorners, wallSpriteEnds } from "./sprite_shape.ts";
import type { Body, Obstacles } from "./workspace.ts";

export function fenceObstacles(board: Board, body: Body, obstacles: Obstacles): ClipLines {
  const lines = board.workspace.clipLines;
  lines.length = 0;
  for (let place = 0; place < obstacles.length; place++) {
    const contact = obstacles.contacts[place], index = contactIndex(contact);
    if (isWallContact(contact)) fenceWall(board, body, index, lines);
    else fenceSprite(board, body, index, lines);
  }
  return lines;
}

/** The west or east side of a square, whichever the body is heading for. */
function fenceSideX(body: Body, x: number, y: number, radius: number, contact: number, lines: ClipLines): void {
  const reach = body.dx < 0 ? 0 - radius : radius;
  lines.add(x - reach, y - reach, x - reach, y + reach, contact);
}

/** The north or south side of a square, whichever the body is heading for. */
function fenceSideY(body: Body, x: number, y: number, radius: number, contact: number, lines: ClipLines): void {
  const reach = body.dy < 0 ? 0 - radius : radius;
  lines.add(x + reach, y - reach, x - reach, y - reach, contact);
}

function fenceWall(board: Board, body: Body, wall: number, lines: ClipLines): void {
  const { x: wallX, y: wallY } = board.wall, next = board.wall.nextPoint[wall];
  const x1 = wallX[wall], y1 = wallY[wall], x2 = wallX[next], y2 = wallY[next];
  const { radius } = body, contact = wallContact(wall);
  fenceSideX(body, x1, y1, radius, contact, lines);
  fenceSideX(body, x2, y2, radius, contact, lines);
  fenceSideY(body, x1, y1, radius, contact, lines);
  fenceSideY(body, x2, y2, radius, contact, lines);
  const outX = y2 > y1 ? 0 - radius : radius, outY = x2 < x1 ? 0 - radius : radius;
  lines.add(x1 + outX, y1 + outY, x2 + outX, y2 + outY, contact);
}

function fenceSprite(board: Board, body: Body, id: number, lines: ClipLines): void {
  const { sprite } = board, alignment = sprite.flags[id] & SpriteFlag.Alignment;
  if (alignment === FACING) {
    const clearance = clearanceFrom(board, id, body.radius);
    fenceSideX(body, sprite.x[id], sprite.y[id], clearance, spriteContact(id), lines);
    fenceSideY(body, sprite.x[id], sprite.y[id], clearance, spriteContact(id), lines);
  } else if (alignment === SpriteFlag.WallAligned) fenceWallSprite(board, body, id, lines);
  else fenceFloorSprite(board, body, id, lines);
}

function isInSearch(body: Body, x1: number, y1: number, x2: number, y2: number): boolean {
  return squareTouch(body.searchX, body.searchY, body.searchRadius, x1, y1, x2, y2) !== Touch.None;
}

/** The face that the body sees, and the end that it is beyond, if any. */
function fenceWallSprite(board: Board, body: Body, id: number, lines: ClipLines): void {
  const { x1, y1, x2, y2 } = wallSpriteEnds(board, id);
  if (!isInSearch(body, x1, y1, x2, y2)) return;
  const { x, y } = body, contact = spriteContact(id), diagonal = board.sprite.angle[id] + EIGHTH_TURN;
  const outX = mulShift(cos(diagonal), body.radius, UNIT_SHIFT),
    outY = mulShift(sin(diagonal), body.radius, UNIT_SHIFT);

  if (!isBehind(x, y, x1, y1, x2, y2)) lines.add(x1 + outX, y1 + outY, x2 + outY, y2 - outX, contact);
  else if (board.sprite.flags[id] & SpriteFlag.OneSided) return;
  else lines.add(x2 - outX, y2 - outY, x1 - outY, y1 + outX, contact);

  if (dot(x2 - x1, x - x1, y2 - y1, y - y1) < 0) lines.add(x1 - outY, y1 + outX, x1 + outX, y1 + outY, contact);
  else if (dot(x1 - x2, x - x2, y1 - y2, y - y2) < 0) lines.add(x2 + outY, y2 - outX, x2 - outX, y2 - outY, contact);
}

/** Of each pair of opposite edges, the one that the body is outside. */
function fenceFloorSprite(board: Board, body: Body, id: number, lines: ClipLines): void {
  const { x1, y1, x2, y2, x3, y3, x4, y4 } = floorSpriteCorners(board, id);
  const { x, y } = body, contact = spriteContact(id), diagonal = board.sprite.angle[id] - EIGHTH_TURN;
  const outX = mulShift(cos(diagonal), body.radius, UNIT_SHIFT),
    outY = mulShift(sin(diagonal), body.radius, UNIT_SHIFT);

  if (isBehind(x, y, x1, y1, x2, y2)) {
    if (isInSearch(body, x2, y2, x1, y1)) lines.add(x2 - outY, y2 + outX, x1 + outX, y1 + outY, contact);
  } else if (isBehind(x, y, x3, y3, x4, y4) && isInSearch(body, x4, y4, x3, y3)) {
    lines.add(x4 + outY, y4 - outX, x3 - outX, y3 - outY, contact);
  }
  if (isBehind(x, y, x2, y2, x3, y3)) {
    if (isInSearch(body, x3, y3, x2, y2)) lines.add(x3 - outX, y3 - outY, x2 - outY, y2 + outX, contact);
  } else if (isBehind(x, y, x4, y4, x1, y1) && isInSearch(body, x1, y1, x4, y4)) {
    lines.add(x1 + outX, y1 + outY, x4 + outY, y4 - outX, contact);
  }
}

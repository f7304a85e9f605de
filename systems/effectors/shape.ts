/** Moving a whole sector: its corners keep their places round its effector, which travels and turns. */
import { defineState } from "../../components/views.ts";
import { dragPoint, endWall } from "../../engine/geometry/walls.ts";
import { rotatedX, rotatedY } from "../../engine/math/angle.ts";
import { stepX, stepY } from "../motion/move_sprite.ts";
import { reportSprite } from "../reports.ts";
import { discard } from "../spawn/spawn.ts";
import { updateSector } from "../sprites.ts";
import type { World } from "../world.ts";

export const shapeState = defineState(({ scratch }) => ({
  /** Its first row of `level.shapes`. */
  firstPoint: scratch.b,
  /** How far the sector has turned since the level started. */
  turn: scratch.c,
}));

/** Drops an effector that cannot work. The original quits. */
export function rejectEffector(world: World, id: number, problem: string): void {
  reportSprite(world, id, problem);
  discard(world, id);
}

export function recordShape(world: World, id: number, sector: number): void {
  const { sprite, wall, level: { shapes, counts } } = world;
  if (counts.shapePoints + world.sector.wallCount[sector] > shapes.x.length) {
    return rejectEffector(world, id, "too many moving sectors");
  }
  shapeState(world).firstPoint[id] = counts.shapePoints;
  for (let index = world.sector.firstWall[sector]; index < endWall(world, sector); index++) {
    shapes.x[counts.shapePoints] = wall.x[index] - sprite.x[id];
    shapes.y[counts.shapePoints++] = wall.y[index] - sprite.y[id];
  }
}

/** Advances the effector by its speed, and lays its sector's corners out round it. */
export function dragShape(world: World, id: number): void {
  const { sprite, level: { shapes } } = world, shape = shapeState(world);
  const x = sprite.x[id] += stepX(world, id), y = sprite.y[id] += stepY(world, id);
  const sector = sprite.sector[id], turn = shape.turn[id];
  const first = world.sector.firstWall[sector], firstPoint = shape.firstPoint[id];
  // An effector that has strayed into another sector takes that one along, and may have too few corners for it.
  const count = Math.min(world.sector.wallCount[sector], shapes.x.length - firstPoint);
  for (let corner = 0; corner < count; corner++) {
    const dx = shapes.x[firstPoint + corner], dy = shapes.y[firstPoint + corner];
    dragPoint(world, first + corner, x + rotatedX(0, 0, dx, dy, turn), y + rotatedY(0, 0, dx, dy, turn));
  }
}

/** The same, and then finds the effector's sector anew. */
export function moveShape(world: World, id: number): void {
  dragShape(world, id);
  updateSector(world, id);
}

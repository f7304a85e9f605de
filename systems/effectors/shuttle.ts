/**
 * What moving floors and ceilings share. One goes back and forth between the height that the map gave it and its
 * effector's. It starts at the effector's, unless that points north.
 */
import { defineState } from "../../components/views.ts";
import { endWall } from "../../engine/geometry/walls.ts";
import { ANGLE_MASK } from "../../engine/math/angle.ts";
import { sign } from "../../engine/math/fixed.ts";
import { playSectorSound } from "../sectors/sector_sound.ts";
import type { World } from "../world.ts";
import { Pointing } from "./effector.ts";

/** Bullet holes do not stick to a wall with a hitag. */
const MOVING_WALL_TAG = 9999;

export const shuttleState = defineState(({ scratch }) => ({
  /** 1 while it moves. */
  running: scratch.a,
  mapZ: scratch.b,
  /** 1 if the next trip is back to where it started. */
  returning: scratch.c,
}));

export function setUpShuttle(world: World, id: number, sector: number, heights: Int32Array): void {
  const { hitag } = world.wall;
  shuttleState(world).mapZ[id] = heights[sector];
  if (world.sprite.angle[id] !== Pointing.North) heights[sector] = world.sprite.z[id];
  for (let wall = world.sector.firstWall[sector]; wall < endWall(world, sector); wall++) {
    if (hitag[wall] === 0) hitag[wall] = MOVING_WALL_TAG;
  }
}

export function isReturning(world: World, id: number): boolean {
  return shuttleState(world).returning[id] === 1;
}

export function isBoundForEffector(world: World, id: number): boolean {
  const angle = world.sprite.angle[id];
  return isReturning(world, id) ? angle !== Pointing.North : (angle & ANGLE_MASK) === Pointing.North;
}

export function goalOf(world: World, id: number): number {
  return isBoundForEffector(world, id) ? world.sprite.z[id] : shuttleState(world).mapZ[id];
}

/** 1 for down or −1 for up. The trip out to the map's height keeps its direction even if it overshoots. */
export function directionOf(world: World, id: number, z: number): number {
  const blind = !isReturning(world, id) && !isBoundForEffector(world, id);
  return sign(goalOf(world, id) - (blind ? world.sprite.z[id] : z));
}

export function arrive(world: World, id: number, sector: number): void {
  const { running, returning } = shuttleState(world);
  running[id] = 0;
  returning[id] = returning[id] === 0 ? 1 : 0;
  playSectorSound(world, sector, id);
}

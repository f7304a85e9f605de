/** The game's one stream of random numbers. Every draw changes all later ones, so make one draw a statement. */
import { ANGLE_MASK } from "../engine/math/angle.ts";
import { nextSeed } from "../engine/math/random.ts";
import type { World } from "./world.ts";

/** 0 to 65,535. */
export function random({ game, probe }: World): number {
  const seed = nextSeed(game.seed);
  game.seed = seed;
  probe?.drew(seed >>> 16);
  return seed >>> 16;
}

/** True `odds + 1` times in 256. */
export function chance(world: World, odds: number): boolean {
  return random(world) >> 8 >= 255 - odds;
}

/** True `times` times in 256. It reads the draw's low byte, where `chance` reads the high one. */
export function lowChance(world: World, times: number): boolean {
  return (random(world) & 255) < times;
}

export function randomAngle(world: World): number {
  return random(world) & ANGLE_MASK;
}

/** From `1 − reach` to `reach`, which is a power of two. */
export function jitter(world: World, reach: number): number {
  return reach - (random(world) & (2 * reach - 1));
}

/** 0 to `limit − 1`. It draws even when `limit` is 0, which would stop DOS, and gives 0. */
export function randomBelow(world: World, limit: number): number {
  return (random(world) % limit) | 0;
}

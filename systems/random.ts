/** The game's one stream of random numbers. Every draw changes all later ones, so make one draw a statement. */
import type { State } from "../components/state.ts";
import { ANGLE_MASK } from "../engine/math/angle.ts";
import { nextSeed } from "../engine/math/random.ts";

/** 0 to 65,535. */
export function random({ game }: State): number {
  const seed = nextSeed(game.seed);
  game.seed = seed;
  return seed >>> 16;
}

/** True `odds + 1` times in 256. */
export function chance(state: State, odds: number): boolean {
  return random(state) >> 8 >= 255 - odds;
}

/** True `times` times in 256. It reads the draw's low byte, where `chance` reads the high one. */
export function lowChance(state: State, times: number): boolean {
  return (random(state) & 255) < times;
}

export function randomAngle(state: State): number {
  return random(state) & ANGLE_MASK;
}

/** From `1 − reach` to `reach`, which is a power of two. */
export function jitter(state: State, reach: number): number {
  return reach - (random(state) & (2 * reach - 1));
}

/** 0 to `limit − 1`. It draws even when `limit` is 0, which would stop DOS, and gives 0. */
export function randomBelow(state: State, limit: number): number {
  return (random(state) % limit) | 0;
}

/** What gibs and scrap have in common: they start in a cloud, tumble, and fly through walls until they meet a floor. */
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { random } from "../random.ts";
import { createSprite } from "../spawn/create.ts";
import { updateSector } from "../sprites.ts";
import type { World } from "../world.ts";

/** Debris leaves from this far above its source's feet, in z units. */
export const LAUNCH_HEIGHT = 8 << 8;

/** It has landed once it is this close to the floor. */
export const LANDING_HEIGHT = 2 << 8;

/** It falls this much more gently than other things. */
export const AIR_RESISTANCE = 50;

export const debrisState = defineState(({ scratch }) => ({
  /** Added to the tile when it is drawn. */
  frame: scratch.a,
  frameTics: scratch.b,
}));

/** A new effect up to 128 to each side of `source`, and up to 32 texels above `z`. */
export function createInCloud(world: World, tile: number, owner: number, source: number, z: number): number {
  const { sprite } = world;
  const rise = random(world) & 8191;
  const y = sprite.y[source] + (random(world) & 255) - 128;
  const x = sprite.x[source] + (random(world) & 255) - 128;
  return createSprite(world, tile, Status.Effect, owner, sprite.sector[source], x, y, z - rise);
}

/** Debris looks for its sector only at one moment of its fall, so it often lands on the floor of the one it left. */
export function coast(world: World, id: number): void {
  const { sprite } = world;
  sprite.speed[id] = Math.max(sprite.speed[id] - 1, 0);
  if (sprite.speedZ[id] > 1024 && sprite.speedZ[id] < 1280) updateSector(world, id);
}

export function tumble(world: World, id: number, frames: number): void {
  const { frame, frameTics } = debrisState(world);
  frameTics[id] = 0;
  frame[id] = frame[id] < frames - 1 ? frame[id] + 1 : 0;
}

/**
 * The words in which the tables of props are written. A row names some tiles and what happens, in order, when anything
 * hits one:
 *
 *     obstacle([GRATE], becomes(GRATE_BROKEN), opens, sounds(Sound.VentBreak))
 */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour, HitHook } from "../behaviour.ts";
import { playSound } from "../cues.ts";
import { shatterSprite } from "../effects/glass.ts";
import { throwScrap } from "../effects/scrap.ts";
import { spawn } from "../spawn/spawn.ts";
import type { World } from "../world.ts";

export function makeObstacle({ sprite }: World, id: number): void {
  sprite.flags[id] |= SpriteFlag.Solid;
  sprite.clipDistance[id] = 32;
}

export function becomeScenery(world: World, id: number): void {
  setStatus(world, id, Status.Scenery);
}

export function placeObstacle(world: World, id: number): void {
  makeObstacle(world, id);
  becomeScenery(world, id);
}

export function inOrder(...steps: HitHook[]): HitHook {
  return (world, id, by) => {
    for (const step of steps) step(world, id, by);
  };
}

/** A prop that is solid only if the mapper made it so. */
export function breakable(tiles: readonly number[], ...steps: HitHook[]): Behaviour {
  return { tiles, hit: inOrder(...steps) };
}

/** A prop that is always solid. */
export function obstacle(tiles: readonly number[], ...steps: HitHook[]): Behaviour {
  return { ...breakable(tiles, ...steps), spawn: placeObstacle };
}

export function becomes(tile: number): HitHook {
  return ({ sprite }, id) => {
    sprite.tile[id] = tile;
  };
}

export function sounds(sound: number): HitHook {
  return (world, id) => playSound(world, sound, id);
}

export function shards(count: number): HitHook {
  return (world, id) => shatterSprite(world, id, count);
}

export function wreckage(count: number): HitHook {
  return (world, id) => throwScrap(world, id, count);
}

export function releases(tile: number): HitHook {
  return (world, id) => {
    spawn(world, id, tile);
  };
}

/** Lets shots and players through. */
export function opens({ sprite }: World, id: number): void {
  sprite.flags[id] &= ~SpriteFlag.Solid;
}

/** The same, and it also forgets how it was flipped and aligned. */
export function collapses({ sprite }: World, id: number): void {
  sprite.flags[id] = 0;
}

export function vanishes(world: World, id: number): void {
  deleteSprite(world, id);
}

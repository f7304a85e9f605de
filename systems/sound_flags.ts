import type { World } from "./world.ts";

/** The bits that a script gives a sound. */
export const SoundFlag = { Repeats: 1, Ambient: 2, Speech: 4, Adult: 8, Everywhere: 16, Unplaced: 128 } as const;

export function hasSoundFlag(world: World, sound: number, flag: number): boolean {
  return ((world.program.sounds[sound]?.flags ?? 0) & flag) !== 0;
}

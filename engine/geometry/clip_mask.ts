import { SpriteFlag, WallFlag } from "../formats/map_flags.ts";

/** What stops a query: sprite flags in the high half, wall flags in the low. A solid wall always does. */
export const ClipMask = {
  Movement: (SpriteFlag.Blocking << 16) | WallFlag.Blocking,
  Shot: (SpriteFlag.Shootable << 16) | WallFlag.Shootable,
} as const;

export function spriteFlagsOf(mask: number): number {
  return mask >>> 16;
}

export function wallFlagsOf(mask: number): number {
  return mask & 0xffff;
}

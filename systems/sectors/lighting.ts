/** Changing the light in a sector. A higher shade is darker. */
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag, WallFlag } from "../../engine/formats/map_flags.ts";
import { endWall } from "../../engine/geometry/walls.ts";
import { ambientShade } from "../sprites.ts";
import type { World } from "../world.ts";

export const Shade = { Brightest: -127, Darkest: 127 } as const;

/** The hitag of a wall that lighting effects leave alone. */
export const KEEPS_SHADE = 1;

export function shadeSurfaces({ sector }: World, index: number, shade: number): void {
  sector.floorShade[index] = sector.ceilingShade[index] = shade;
}

export function tintSurfaces({ sector }: World, index: number, palette: number): void {
  sector.floorPalette[index] = sector.ceilingPalette[index] = palette;
}

/** Shades the wall behind as well, where a wall takes its lower part's look from it. */
export function shadeBehind({ wall }: World, index: number, shade: number): void {
  if (wall.flags[index] & WallFlag.SwapBottom && wall.nextWall[index] >= 0) wall.shade[wall.nextWall[index]] = shade;
}

export function shadeWalls(world: World, sector: number, shade: number): void {
  const { wall } = world;
  for (let index = world.sector.firstWall[sector], end = endWall(world, sector); index < end; index++) {
    if (wall.hitag[index] === KEEPS_SHADE) continue;
    wall.shade[index] = shade;
    shadeBehind(world, index, shade);
  }
}

/** Sets a column for all of a sector's walls, whatever their hitags. */
export function fillWalls(world: World, sector: number, column: Int8Array | Uint8Array | Int16Array, to: number): void {
  for (let index = world.sector.firstWall[sector], end = endWall(world, sector); index < end; index++) {
    column[index] = to;
  }
}

/** Never below 0. */
export function darkestWallShade(world: World, sector: number): number {
  return Math.max(0, ...world.wall.shade.subarray(world.sector.firstWall[sector], endWall(world, sector)));
}

/** Wall sprites have a shade of their own, where other sprites take their sector's as they are drawn. */
export function relightWallSprites(world: World, sector: number): void {
  const { sprite, bySector } = world;
  for (let id = bySector.first[sector]; id > NONE; id = bySector.next[id]) {
    if (sprite.flags[id] & SpriteFlag.WallAligned) sprite.shade[id] = ambientShade(world, id);
  }
}

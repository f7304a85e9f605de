/** Screens and force fields, which change on every other tic. */
import { NONE } from "../../engine/formats/columns.ts";
import { WallFlag } from "../../engine/formats/map_flags.ts";
import { lowChance } from "../random.ts";
import { FORCE_FIELDS } from "../tile_groups.ts";
import type { World } from "../world.ts";
import { shimmer } from "./force_fields.ts";
import { FIRST_STATIC, SCREENS, STATIC } from "./wall_tiles.ts";

export function addAnimatedWall({ level: { animatedWalls, counts } }: World, wall: number, memory: number): void {
  if (counts.animatedWalls === animatedWalls.wall.length - 1) return;
  const row = counts.animatedWalls++;
  animatedWalls.wall[row] = wall;
  animatedWalls.memory[row] = memory;
}

export function animateWalls(world: World): void {
  const { wall, level: { animatedWalls, counts } } = world;
  const picture = animatedWalls.memory;
  for (let row = 0, count = counts.animatedWalls; row < count; row++) {
    const index = animatedWalls.wall[row], tile = wall.tile[index];
    if (SCREENS.has(tile)) {
      if (!lowChance(world, 16)) continue;
      picture[row] = tile;
      wall.tile[index] = FIRST_STATIC;
    } else if (STATIC.has(tile)) {
      wall.tile[index] = picture[row] !== NONE ? picture[row] : STATIC.has(tile + 1) ? tile + 1 : FIRST_STATIC;
    } else if (wall.flags[index] & WallFlag.Masked && FORCE_FIELDS.has(wall.overTile[index])) {
      shimmer(world, row, index);
    }
  }
}

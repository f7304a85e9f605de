/** The frames of a pane that has just been broken. The game makes this effector; maps do not. */
import { deleteSprite } from "../../components/entities.ts";
import { defineState } from "../../components/views.ts";
import { WallFlag } from "../../engine/formats/map_flags.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState } from "./effector.ts";

const FRAMES = 5;

/** The flags that only affect how a wall's texture lies. */
const TEXTURE_FLAGS = WallFlag.SwapBottom | WallFlag.AlignToFloor | WallFlag.FlipX | WallFlag.Translucent;

const glassState = defineState(({ scratch }) => ({ frame: scratch.a, lastFrame: scratch.b, wall: scratch.c }));

export function startBreakingGlass(world: World, id: number, wall: number): void {
  const glass = glassState(world);
  world.sprite.angle[id] = world.players[0].angle;
  effectorState(world).kind[id] = EffectorKind.BreakingGlass;
  glass.lastFrame[id] = FRAMES;
  glass.wall[id] = wall;
}

export function keepFlagsOnBothSides({ wall }: World, index: number, kept: number): void {
  wall.flags[index] &= kept;
  if (wall.nextWall[index] >= 0) wall.flags[wall.nextWall[index]] &= kept;
}

/** Leaves nothing across an opening, from either side. */
export function clearPane(world: World, wall: number): void {
  keepFlagsOnBothSides(world, wall, TEXTURE_FLAGS | WallFlag.OneWay);
}

function showNextFrame({ wall }: World, index: number): void {
  wall.flags[index] = (wall.flags[index] & (TEXTURE_FLAGS | WallFlag.Blocking | WallFlag.Shootable)) | WallFlag.Masked;
  wall.overTile[index]++;
}

function tick(world: World, id: number): void {
  const glass = glassState(world), wall = glass.wall[id];
  showNextFrame(world, wall);
  if (world.wall.nextWall[wall] >= 0) showNextFrame(world, world.wall.nextWall[wall]);
  if (glass.frame[id]++ < glass.lastFrame[id]) return;
  clearPane(world, wall);
  deleteSprite(world, id);
}

export const breakingGlass: Effector = { kinds: [EffectorKind.BreakingGlass], tick };

/**
 * A floor, or a ceiling if the effector points south, that comes a little nearer the effector's height on each
 * trigger. With a palette it starts at that height and draws back instead.
 */
import { deleteSprite } from "../../components/entities.ts";
import { defineState } from "../../components/views.ts";
import { machinery } from "../sectors/door_state.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, Pointing } from "./effector.ts";
import { shiftFloor } from "./riders.ts";

const stepState = defineState(({ sprite, scratch }) => ({
  running: scratch.a,
  homeZ: scratch.b,
  tics: scratch.c,
  /** Mappers give a quarter of it. */
  ticsPerStep: sprite.hitag,
}));

function isCeiling(world: World, id: number): boolean {
  return world.sprite.angle[id] === Pointing.South;
}

function setUp(world: World, id: number, sector: number): void {
  const step = stepState(world), heights = isCeiling(world, id) ? world.sector.ceilingZ : world.sector.floorZ;
  step.homeZ[id] = heights[sector];
  step.ticsPerStep[id] *= 4;
  if (world.sprite.palette[id] !== 0) heights[sector] = world.sprite.z[id];
}

function tick(world: World, id: number, sector: number): void {
  const step = stepState(world);
  if (step.running[id] === 0) return;
  const ceiling = isCeiling(world, id), heights = ceiling ? world.sector.ceilingZ : world.sector.floorZ;
  const drawsBack = world.sprite.palette[id] !== 0, descends = ceiling !== drawsBack;
  const speed = machinery(world).speed[sector], dz = descends ? speed : 0 - speed;
  if (ceiling) heights[sector] += dz;
  else shiftFloor(world, sector, dz);

  const goal = drawsBack ? step.homeZ[id] : world.sprite.z[id];
  if (descends ? heights[sector] >= goal : heights[sector] <= goal) {
    heights[sector] = goal;
    deleteSprite(world, id);
  } else if (++step.tics[id] >= step.ticsPerStep[id]) step.tics[id] = step.running[id] = 0;
}

export const steppingSurface: Effector = { kinds: [EffectorKind.SteppingSurface], setUp, tick };

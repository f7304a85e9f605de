/** A floor, or a ceiling if the effector points north, that goes once to the effector's height after a delay. */
import { deleteSprite } from "../../components/entities.ts";
import { defineState } from "../../components/views.ts";
import { readOrZero } from "../../engine/formats/columns.ts";
import { sign } from "../../engine/math/fixed.ts";
import { playSectorSound } from "../sectors/sector_sound.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorsOn, effectorState, findEffectorIn, Pointing } from "./effector.ts";

const Phase = { Waiting: 0, Triggered: 1, Moving: 2 } as const;

const SPEED_SHIFT = 4;
const ARRIVAL_GAP = 1024;

const dropState = defineState(({ sector, scratch }) => ({
  phase: scratch.a,
  /** By sector: the speed setting is also the delay in tics, and is used up. */
  delay: sector.extra,
}));

export function operateDroppingFloor(world: World, sector: number, by: number): void {
  const { phase } = dropState(world), found = findEffectorIn(world, sector, EffectorKind.DroppingSurface);
  for (const id of effectorsOn(world, EffectorKind.DroppingSurface, readOrZero(effectorState(world).channel, found))) {
    if (phase[id] === Phase.Waiting) phase[id] = Phase.Triggered;
  }
  playSectorSound(world, sector, by);
}

function tick(world: World, id: number, sector: number): void {
  const { sprite } = world, { phase, delay } = dropState(world);
  if (phase[id] === Phase.Waiting) return;
  const heights = sprite.angle[id] === Pointing.North ? world.sector.ceilingZ : world.sector.floorZ;
  if (phase[id] === Phase.Triggered) {
    sprite.speedZ[id] = sign(sprite.z[id] - heights[sector]) * (effectorState(world).rate[id] << SPEED_SHIFT);
    phase[id] = Phase.Moving;
  }
  if (delay[sector] !== 0) {
    delay[sector]--;
    return;
  }
  heights[sector] += sprite.speedZ[id];
  if (Math.abs(heights[sector] - sprite.z[id]) >= ARRIVAL_GAP) return;
  heights[sector] = sprite.z[id];
  deleteSprite(world, id);
}

export const droppingSurface: Effector = { kinds: [EffectorKind.DroppingSurface], tick };

/**
 * An effector is an invisible sprite that moves or lights the sector that it is in. Its lotag says what kind it is, and
 * its hitag is usually its channel.
 */
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { World } from "../world.ts";

export const EffectorKind = {
  RotatingSector: 0,
  Pivot: 1,
  Earthquake: 2,
  DamagedLight: 3,
  FlickeringLight: 4,
  Gunship: 5,
  SubwayEngine: 6,
  Transporter: 7,
  DoorLight: 8,
  InverseDoorLight: 9,
  DoorCloser: 10,
  SwingingDoor: 11,
  SwitchedLight: 12,
  BlastHole: 13,
  SubwayCar: 14,
  SlidingDoor: 15,
  ReactorColumn: 16,
  WarpElevator: 17,
  SteppingSurface: 18,
  BlastShutter: 19,
  StretchingBridge: 20,
  DroppingSurface: 21,
  DoorTooth: 22,
  Destination: 23,
  Conveyor: 24,
  Piston: 25,
  Escalator: 26,
  DemoCamera: 27,
  Lightning: 28,
  Waves: 29,
  TwoWayTrain: 30,
  MovingFloor: 31,
  MovingCeiling: 32,
  QuakeDebris: 33,
  SlowConveyor: 34,
  Drill: 35,
  Shooter: 36,
  BreakingGlass: 128,
  LongBurst: 130,
  ShortBurst: 131,
} as const;

export interface Effector {
  readonly kinds: readonly number[];
  /** Runs when the level starts. */
  readonly setUp?: (world: World, id: number, sector: number) => void;
  readonly tick?: (world: World, id: number, sector: number) => void;
  /** The list that it lives on, if that is not the effectors'. */
  readonly status?: number;
}

/** Mappers choose between an effector's variants by the way that it points on the map. */
export const Pointing = { South: 512, West: 1024, North: 1536 } as const;

/** What most kinds have in common. */
export const effectorState = defineState(({ sprite, scratch }) => ({
  kind: sprite.lotag,
  channel: sprite.hitag,
  /** The sector's speed setting. Each kind scales it in its own way. */
  rate: sprite.parameter,
  /** Not 0 while a kind that waits for a trigger is at work. */
  running: scratch.a,
  /** A switch flips this. A conveyor runs while it is 0, and a piston while it is 1. */
  switched: scratch.e,
}));

/** The first effector of a kind on a sector's list, or NONE. */
export function findEffectorIn({ sprite, bySector }: World, sector: number, kind: number): number {
  for (let id = bySector.first[sector]; id > NONE; id = bySector.next[id]) {
    if (sprite.status[id] === Status.Effector && sprite.lotag[id] === kind) return id;
  }
  return NONE;
}

/** The next effector of a kind on a channel, after `id`; or the first, if `id` is NONE. Gives NONE at the end. */
export function nextOnChannel({ sprite, byStatus }: World, kind: number, channel: number, id: number): number {
  const { lotag, hitag } = sprite, { next } = byStatus;
  let other = id === NONE ? byStatus.first[Status.Effector] : next[id];
  while (other !== NONE && (lotag[other] !== kind || hitag[other] !== channel)) other = next[other];
  return other;
}

/** All effectors, in the order in which they act. It allocates, so it is for events rather than for every tic. */
export function allEffectors({ byStatus }: World): number[] {
  const ids: number[] = [];
  for (let id = byStatus.first[Status.Effector]; id !== NONE; id = byStatus.next[id]) ids.push(id);
  return ids;
}

/** The same, for those of a kind on a channel. */
export function effectorsOn(world: World, kind: number, channel: number): number[] {
  return allEffectors(world).filter((id) => world.sprite.lotag[id] === kind && world.sprite.hitag[id] === channel);
}

/** Moves `value` by `step` towards `goal`, or all the way if that is nearer. */
export function approach(value: number, goal: number, step: number): number {
  if (Math.abs(goal - value) < step || goal === value) return goal;
  return goal > value ? value + step : value - step;
}

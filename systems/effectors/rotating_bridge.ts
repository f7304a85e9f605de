/** A rotating sector with its own tag: on a trigger it swings a quarter turn, and rises or sinks to its effector. */
import { defineState } from "../../components/views.ts";
import { readOrZero } from "../../engine/formats/columns.ts";
import { sign } from "../../engine/math/fixed.ts";
import { machinery } from "../sectors/door_state.ts";
import { playSectorSound } from "../sectors/sector_sound.ts";
import type { World } from "../world.ts";
import { approach } from "./effector.ts";
import { turnSector } from "./rotating_sector.ts";
import { dragShape } from "./shape.ts";

const Heading = { Out: 1, Back: 3 } as const;

const FULL_SWING = 256;
const SWING_STEP = 4;
const RISE_SPEED = 512;

/** It turns at a quarter of the speed of a plain rotating sector. */
const SLOWDOWN_SHIFT = 2;

const bridgeState = defineState(({ sprite, scratch }) => ({
  /** Anything but a `Heading` until it is first triggered. */
  heading: sprite.strength,
  /** 0 to FULL_SWING. */
  progress: scratch.narrow,
  /** Not 0 if it swings out clockwise, which mappers ask for with a palette. */
  clockwise: sprite.clipDistance,
  homeZ: scratch.d,
}));

export function setUpBridge(world: World, id: number, sector: number): void {
  const bridge = bridgeState(world);
  bridge.clockwise[id] = world.sprite.palette[id] !== 0 ? 1 : 0;
  bridge.homeZ[id] = world.sector.floorZ[sector];
  machinery(world).driver[sector] = id;
}

export function operateRotatingBridge(world: World, sector: number, by: number): void {
  const bridge = bridgeState(world), id = machinery(world).driver[sector];
  const progress = readOrZero(bridge.progress, id);
  if (progress === 0 || progress === FULL_SWING) playSectorSound(world, sector, by);
  bridge.heading[id] = bridge.heading[id] === Heading.Out ? Heading.Back : Heading.Out;
}

export function turnBridge(world: World, id: number, sector: number, speed: number): void {
  const bridge = bridgeState(world), { floorZ } = world.sector;
  const out = bridge.heading[id] === Heading.Out;
  if (!out && bridge.heading[id] !== Heading.Back) return dragShape(world, id);

  const goalZ = out ? world.sprite.z[id] : bridge.homeZ[id], dz = sign(goalZ - floorZ[sector]) * RISE_SPEED;
  floorZ[sector] = approach(floorZ[sector], goalZ, RISE_SPEED);

  const end = out ? FULL_SWING : 0;
  if (bridge.progress[id] === end) return dragShape(world, id);
  bridge.progress[id] = approach(bridge.progress[id], end, SWING_STEP);
  if (bridge.progress[id] === end) playSectorSound(world, sector, id);
  const turn = speed >> SLOWDOWN_SHIFT;
  turnSector(world, id, out === (bridge.clockwise[id] !== 0) ? turn : 0 - turn, dz);
}

/** A floor that an activator or a master switch raises and lowers. */
import { defineState } from "../../components/views.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState } from "./effector.ts";
import { shiftFloor } from "./riders.ts";
import { arrive, directionOf, goalOf, isReturning, setUpShuttle, shuttleState } from "./shuttle.ts";

/** Every trip but the first starts after a delay. */
const floorState = defineState(({ sprite, scratch }) => ({ delay: sprite.hitag, waitTics: scratch.d }));

function setUp(world: World, id: number, sector: number): void {
  setUpShuttle(world, id, sector, world.sector.floorZ);
}

function tick(world: World, id: number, sector: number): void {
  if (shuttleState(world).running[id] !== 1) return;
  const { floorZ } = world.sector, { delay, waitTics } = floorState(world);
  const speed = effectorState(world).rate[id], goal = goalOf(world, id);
  if (waitTics[id] > 0) waitTics[id]--;
  else if (Math.abs(floorZ[sector] - goal) >= speed) {
    shiftFloor(world, sector, Math.imul(directionOf(world, id, floorZ[sector]), speed));
  } else {
    if (isReturning(world, id)) floorZ[sector] = goal;
    waitTics[id] = delay[id];
    arrive(world, id, sector);
  }
}

export const movingFloor: Effector = { kinds: [EffectorKind.MovingFloor], setUp, tick };

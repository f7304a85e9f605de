/** A ceiling that an activator or a master switch raises and lowers. */
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState } from "./effector.ts";
import { arrive, directionOf, goalOf, isBoundForEffector, isReturning, setUpShuttle, shuttleState } from "./shuttle.ts";

/** A hitag of 1 makes the first trip count as a return. */
function setUp(world: World, id: number, sector: number): void {
  setUpShuttle(world, id, sector, world.sector.ceilingZ);
  shuttleState(world).returning[id] = effectorState(world).channel[id];
}

function tick(world: World, id: number, sector: number): void {
  if (shuttleState(world).running[id] !== 1) return;
  const { ceilingZ } = world.sector, speed = effectorState(world).rate[id], goal = goalOf(world, id);
  if (Math.abs(ceilingZ[sector] - goal) >= 2 * speed) {
    ceilingZ[sector] += Math.imul(directionOf(world, id, ceilingZ[sector]), speed);
  } else {
    if (isReturning(world, id) || isBoundForEffector(world, id)) ceilingZ[sector] = goal;
    arrive(world, id, sector);
  }
}

export const movingCeiling: Effector = { kinds: [EffectorKind.MovingCeiling], setUp, tick };

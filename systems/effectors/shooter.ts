/** Once started, fires every five seconds. The sector's speed setting is the tile of the shot. */
import { NOMINAL_SECOND } from "../../components/game.ts";
import { defineState } from "../../components/views.ts";
import { shoot } from "../weapons/shoot.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind } from "./effector.ts";

const PERIOD = 5 * NOMINAL_SECOND;

const shooterState = defineState(({ sector, scratch }) => ({
  /** It fires at 1 and rests at 0. A second trigger makes this negative, so that it counts up to rest. */
  clock: scratch.a,
  /** By sector. */
  shot: sector.extra,
}));

function tick(world: World, id: number, sector: number): void {
  const { clock, shot } = shooterState(world);
  if (clock[id] === 0) return;
  if (clock[id] === 1) shoot(world, id, shot[sector]);
  clock[id] = clock[id] === PERIOD ? 1 : clock[id] + 1;
}

export const shooter: Effector = { kinds: [EffectorKind.Shooter], tick };

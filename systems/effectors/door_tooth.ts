/** A ceiling that moves for as long as the toothed door on its channel does, and over twice as fast. */
import { defineState } from "../../components/views.ts";
import { machinery } from "../sectors/door_state.ts";
import { isMoving, Part } from "../sectors/plane_motion.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorsOn } from "./effector.ts";

const SPEED_FACTOR = 9;

const toothState = defineState(({ scratch }) => ({ door: scratch.a, moving: scratch.b }));

/** A toothed door's channel is its sector's hitag. */
export function startTeeth(world: World, door: number): void {
  const tooth = toothState(world);
  for (const id of effectorsOn(world, EffectorKind.DoorTooth, world.sector.hitag[door])) {
    machinery(world).speed[world.sprite.sector[id]] *= -1;
    tooth.door[id] = door;
    tooth.moving[id] = 1;
  }
}

function tick(world: World, id: number, sector: number): void {
  const { door, moving } = toothState(world);
  if (moving[id] === 0) return;
  if (!isMoving(world, Part.Ceiling, door[id])) moving[id] = 0;
  else world.sector.ceilingZ[sector] += machinery(world).speed[sector] * SPEED_FACTOR;
}

export const doorTooth: Effector = { kinds: [EffectorKind.DoorTooth], tick };

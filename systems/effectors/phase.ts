import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { World } from "../world.ts";
import { EffectorKind, effectorState } from "./effector.ts";
import { TICK_BY_KIND } from "./kinds.ts";
import { joinWaves } from "./waves.ts";

export function runEffectors(world: World): void {
  for (const player of world.players) player.conveyorX = player.conveyorY = 0;

  const { first, next } = world.byStatus, { kind } = effectorState(world), { sector } = world.sprite;
  let hasWaves = false;
  for (let id = first[Status.Effector], following; id !== NONE; id = following) {
    following = next[id];
    if (kind[id] === EffectorKind.Waves) hasWaves = true;
    TICK_BY_KIND.get(kind[id])?.(world, id, sector[id]);
  }
  if (hasWaves) joinWaves(world);
}

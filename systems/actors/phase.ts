import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { isCheatedAway } from "../cheats/monsters.ts";
import { forEachWithStatus } from "../lists.ts";
import { runScript } from "../scripts/run.ts";
import { isInMap, rememberPosition } from "../sprites.ts";
import type { World } from "../world.ts";

/** Every actor that is awake does what its kind does, or else what its script says. */
export function runActors(world: World): void {
  forEachWithStatus(world, Status.Actor, runActor);
}

function runActor(world: World, id: number): void {
  if (world.sprite.repeatX[id] === 0 || !isInMap(world, id)) return deleteSprite(world, id);
  rememberPosition(world, id);
  const tick = world.behaviours.tick[Status.Actor].get(world.sprite.tile[id]);
  if (tick) tick(world, id);
  else if (!isCheatedAway(world, id)) runScript(world, id);
}

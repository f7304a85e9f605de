import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { isCheatedAway } from "../cheats/monsters.ts";
import { rememberPosition } from "../lists.ts";
import { runScript } from "../scripts/run.ts";
import { isInMap } from "../sprites.ts";
import type { World } from "../world.ts";

/** Every actor that is awake does what its kind does, or else what its script says. */
export function runActors(world: World): void {
  const { first, next } = world.byStatus, { tile, repeatX } = world.sprite, hooks = world.behaviours.tick[Status.Actor];
  for (let id = first[Status.Actor], following; id >= 0; id = following) {
    following = next[id];
    if (repeatX[id] === 0 || !isInMap(world, id)) {
      deleteSprite(world, id);
      continue;
    }
    rememberPosition(world, id);
    const tick = hooks.get(tile[id]);
    if (tick !== undefined) tick(world, id);
    else if (!isCheatedAway(world, id)) runScript(world, id);
  }
}

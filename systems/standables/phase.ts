import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { isInMap, rememberPosition } from "../sprites.ts";
import type { World } from "../world.ts";

export function runStandables(world: World): void {
  const { first, next } = world.byStatus, { tile } = world.sprite, hooks = world.behaviours.tick[Status.Standable];
  world.level.shared.boltFlicker = false;
  for (let id = first[Status.Standable], following; id !== NONE; id = following) {
    following = next[id];
    if (isInMap(world, id)) {
      rememberPosition(world, id);
      hooks.get(tile[id])?.(world, id);
    } else deleteSprite(world, id);
  }
}

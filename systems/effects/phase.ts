/** The phase that moves debris, decals and smoke. An effect whose tile has no rule just stays where it is. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { forEachWithStatus } from "../lists.ts";
import { isInMap, rememberPosition } from "../sprites.ts";
import type { World } from "../world.ts";

function runEffect(world: World, id: number): void {
  const { sprite } = world;
  if (sprite.repeatX[id] === 0 || !isInMap(world, id)) return deleteSprite(world, id);
  rememberPosition(world, id);
  world.behaviours.tick[Status.Effect].get(sprite.tile[id])?.(world, id);
}

export function runEffects(world: World): void {
  forEachWithStatus(world, Status.Effect, runEffect);
}

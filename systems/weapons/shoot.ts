import { keepBusy } from "../player/gestures.ts";
import type { World } from "../world.ts";
import { prepareShot } from "./shot.ts";

/** Fires one shot of the kind that `tile` names. Any other tile does nothing. */
export function shoot(world: World, shooter: number, tile: number): void {
  const shot = prepareShot(world, shooter, tile);
  if (shot.player) keepBusy(shot.player);
  world.probe?.fired(shot);
  world.behaviours.shoot.get(tile)?.(world, shot);
}

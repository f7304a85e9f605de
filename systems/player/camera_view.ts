import { type Player, Weapon } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { END_TURN, type StepResult } from "../system.ts";
import { workWeapon } from "../weapons/trigger.ts";
import type { World } from "../world.ts";
import { runTimers } from "./timers.ts";

/** The eye rides a security camera while the body stands still. The detonator is the one weapon that works meanwhile. */
export function watchCamera(world: World, player: Player): StepResult {
  const { sprite } = world;
  const { camera } = player;
  if (camera === NONE) return;
  player.x = sprite.x[camera];
  player.y = sprite.y[camera];
  player.z = sprite.z[camera];
  player.angle = sprite.angle[camera];
  player.velocityX = player.velocityY = sprite.speed[player.id] = 0;
  player.glance = player.tilt = 0;
  runTimers(world, player);
  if (player.weapon === Weapon.Detonator) workWeapon(world, player);
  return END_TURN;
}

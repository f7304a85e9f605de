/** Thrust: each tic the input's push is added to a player's velocity, in the air as on the ground. */
import type { Player } from "../../components/player.ts";
import type { World } from "../world.ts";
import { keepBusy } from "./gestures.ts";
import { isOnSteroids } from "./inventory.ts";

/** From the packet's units to velocity's. A running push of 2,560 adds 40 map units a tic. */
const PUSH_TO_VELOCITY = 256;
const STEROID_BOOST = 2;

export function applyThrust(_world: World, player: Player): void {
  if (!player.underWay) return;
  keepBusy(player);
  if (player.rooted) return;
  const boosted = player.jetpackTics === 0 && isOnSteroids(player);
  const scale = boosted ? PUSH_TO_VELOCITY * STEROID_BOOST : PUSH_TO_VELOCITY;
  player.velocityX += player.pushX * scale;
  player.velocityY += player.pushY * scale;
}

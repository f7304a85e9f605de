/**
 * Friction: each tic a fixed share of a player's velocity survives, in the air as on the ground. With a share f, a
 * steady thrust t settles at a speed of t·f / (1 − f).
 */
import { Button } from "../../components/input.ts";
import { holds, type Player, Weapon } from "../../components/player.ts";
import { mulShift } from "../../engine/math/fixed.ts";
import { SectorTag } from "../tags.ts";
import type { World } from "../world.ts";

/** Taken from the share that survives, which is out of 65,536. */
export const CROUCH_DRAG = 8192;
const WATER_DRAG = 5120;

/** An eighth of a map unit a tic. Slower than this on both axes is standing still. */
const STOPPING_VELOCITY = 2048;

/** The frame from which a kick drags the other foot. */
const KICK_FOLLOW_THROUGH = 10;

export function scaleVelocity(player: Player, share: number): void {
  player.velocityX = mulShift(player.velocityX, share, 16);
  player.velocityY = mulShift(player.velocityY, share, 16);
}

function extraDrag(player: Player): number {
  const kicking = player.weapon === Weapon.Foot && player.weaponFrame > KICK_FOLLOW_THROUGH;
  if (player.onGround && (kicking || holds(player, Button.Crouch))) return CROUCH_DRAG;
  return player.footingTag === SectorTag.Underwater ? WATER_DRAG : 0;
}

export function applyFriction(world: World, player: Player): void {
  if (!player.underWay) return;
  const { friction } = world.settings;
  scaleVelocity(player, friction - extraDrag(player));
  if (Math.abs(player.velocityX) < STOPPING_VELOCITY && Math.abs(player.velocityY) < STOPPING_VELOCITY) {
    player.velocityX = player.velocityY = 0;
  }
  if (player.shrunk) scaleVelocity(player, friction - (friction >> 1) + (friction >> 2));
}

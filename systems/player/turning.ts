/** Turning on the spot, unless the player is rooted to it. */
import { type Player, Weapon } from "../../components/player.ts";
import { ANGLE_MASK } from "../../engine/math/angle.ts";
import { SectorTag } from "../tags.ts";
import type { World } from "../world.ts";
import { keepBusy } from "./gestures.ts";

const ABOUT_FACE_RATE = 128;

export function turnAbout(_world: World, player: Player): void {
  if (player.aboutFace >= 0) return;
  player.aboutFace += ABOUT_FACE_RATE;
  player.angle += ABOUT_FACE_RATE;
}

function isRooted(player: Player): boolean {
  const plantingBomb = player.weapon === Weapon.TripBomb && player.weaponFrame > 1 && player.weaponFrame < 4;
  return plantingBomb || player.fist !== 0 || player.transporterHold > 2 || player.hardLanding !== 0 ||
    player.keyCard > 0 || player.stomp > 0;
}

export function turn(_world: World, player: Player): void {
  player.rooted = isRooted(player);
  if (player.rooted) {
    player.velocityX = player.velocityY = 0;
  } else if (player.turnInput !== 0) {
    const angle = player.turnInput * 2;
    player.turnSpeed = player.footingTag === SectorTag.Underwater ? angle - (angle >> 3) : angle;
    player.angle = (player.angle + player.turnSpeed) & ANGLE_MASK;
    keepBusy(player);
  }
  player.underWay = (player.velocityX | player.velocityY | player.pushX | player.pushY) !== 0;
}

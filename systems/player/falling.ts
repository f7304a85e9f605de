/** Free fall, and the harm that it ends in. Harm goes by time spent falling fast, not by speed. */
import type { Player } from "../../components/player.ts";
import { playSound, stopSound } from "../cues.ts";
import { TERMINAL_SPEED } from "../motion/gravity.ts";
import { random } from "../random.ts";
import { Sound } from "../sounds.ts";
import { SectorTag, sectorTag } from "../tags.ts";
import type { World } from "../world.ts";
import { hurt, isAlive, MILD_PAIN_FLASH, obliterate } from "./harm.ts";

/** Players fall faster than anything else. */
const EXTRA_GRAVITY = 80;

/** Above this speed, in z units a tic, `fallTics` counts. */
const FAST_FALL = 2400;
const AUDIBLE_LANDING = 2048;

const SAFE_TICS = 9;
const SCREAM_TICS = 38;
const SURVIVABLE_TICS = 62;

export function fallFreely(world: World, player: Player, restZ: number): void {
  player.onGround = false;
  player.velocityZ = Math.min(player.velocityZ + world.settings.gravity + EXTRA_GRAVITY, TERMINAL_SPEED);
  if (player.velocityZ > FAST_FALL && player.fallTics < 255 && ++player.fallTics === SCREAM_TICS) {
    player.screaming = true;
    playSound(world, Sound.Scream, player.id);
  }
  const landing = player.z + player.velocityZ >= restZ;
  if (landing && sectorTag(world, player.sector) !== SectorTag.WaterSurface) land(world, player);
}

function land(world: World, player: Player): void {
  if (player.fallTics > SURVIVABLE_TICS) return obliterate(world, player);
  if (player.fallTics > SAFE_TICS) {
    hurt(world, player, player.fallTics - (random(world) & 3), MILD_PAIN_FLASH);
    if (!isAlive(world, player)) return playSound(world, Sound.Squish, player.id);
    playSound(world, Sound.Land, player.id);
    playSound(world, Sound.LandHurt, player.id);
  } else if (player.velocityZ > AUDIBLE_LANDING) playSound(world, Sound.Land, player.id);
}

export function stopScreaming(world: World, player: Player): void {
  if (!player.screaming) return;
  player.screaming = false;
  stopSound(world, Sound.Scream, player.id);
}

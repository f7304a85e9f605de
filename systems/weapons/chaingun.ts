/** Bursts of four bullets, three tics apart. */
import { Button } from "../../components/input.ts";
import { holds, type Player } from "../../components/player.ts";
import { ANGLE_MASK, HALF_TURN } from "../../engine/math/angle.ts";
import { playSound } from "../cues.ts";
import { advance } from "../motion/move_sprite.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { hasAmmo, reconsiderWeapon, spendRound } from "./arsenal.ts";
import { shoot } from "./shoot.ts";
import type { WeaponRules } from "./weapon.ts";

const TICS_PER_BULLET = 3;
const LAST_BULLET = 12;

export const chaingun: WeaponRules = {
  start: hasAmmo,
  cycle(world, player) {
    const frame = ++player.weaponFrame, firing = holds(player, Button.Fire);
    if (frame > LAST_BULLET) player.weaponFrame = firing ? 1 : 0;
    else if (frame % TICS_PER_BULLET === 0) {
      spendRound(world, player);
      ejectCasing(world, player);
      playSound(world, Sound.ChaingunFire, player.id);
      shoot(world, player.id, Tile.ChaingunBullet);
      reconsiderWeapon(world, player);
      if (!firing) player.weaponFrame = 0;
    }
  },
};

/** To the other side from the pistol's, and faster. */
function ejectCasing(world: World, player: Player): void {
  const { sprite } = world;
  const casing = spawn(world, player.id, Tile.Casing);
  sprite.angle[casing] = (sprite.angle[casing] + HALF_TURN) & ANGLE_MASK;
  sprite.speed[casing] += 32;
  sprite.z[casing] += 3 << 8;
  advance(world, casing);
}

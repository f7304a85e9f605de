/** Two small rockets a pull, from the left and right barrel on alternate pulls. */
import { Sound } from "../sounds.ts";
import { Tile } from "../tiles.ts";
import { fireRound, startWithSound } from "./firing.ts";
import type { WeaponRules } from "./weapon.ts";

const LAST_FRAME = 5;

export const devastator: WeaponRules = {
  start(world, player) {
    if (!startWithSound(world, player, Sound.LauncherFire)) return false;
    player.throwCharge = player.throwCharge === 0 ? 1 : 0;
    return true;
  },
  cycle(world, player) {
    if (++player.weaponFrame % 2 === 1) fireRound(world, player, Tile.Rocket);
    if (player.weaponFrame > LAST_FRAME) player.weaponFrame = 0;
  },
};

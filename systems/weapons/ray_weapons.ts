/** The shrinker and the expander: one gun with two crystals, which charges and then fires. */
import { Sound } from "../sounds.ts";
import { Tile } from "../tiles.ts";
import { fireRound, startWithSound } from "./firing.ts";
import type { WeaponRules } from "./weapon.ts";

function rayWeapon(chargeTics: number, sound: number, shot: number): WeaponRules {
  return {
    start: (world, player) => startWithSound(world, player, sound),
    cycle(world, player) {
      if (player.weaponFrame++ <= chargeTics) return;
      player.weaponFrame = 0;
      fireRound(world, player, shot);
    },
  };
}

export const shrinker: WeaponRules = rayWeapon(10, Sound.ShrinkerFire, Tile.ShrinkRay);
export const expander: WeaponRules = rayWeapon(3, Sound.ExpanderFire, Tile.ExpanderSpark);

/** The pistol has no clip to count: it reloads whenever the ammunition left is a multiple of twelve. */
import { Weapon } from "../../components/player.ts";
import { playSound } from "../cues.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { Tile } from "../tiles.ts";
import { hasAmmo, reconsiderWeapon } from "./arsenal.ts";
import { shoot } from "./shoot.ts";
import type { WeaponRules } from "./weapon.ts";

const CLIP_SIZE = 12;

const Frame = { Fire: 1, Eject: 2, ClipOut: 5, ClipIn: 8, Reloaded: 27 } as const;

export const pistol: WeaponRules = {
  start(world, player) {
    if (!hasAmmo(world, player)) return false;
    player.ammo[Weapon.Pistol]--;
    return true;
  },
  cycle(world, player) {
    if (player.weaponFrame === Frame.Fire) {
      shoot(world, player.id, Tile.Bullet);
      playSound(world, Sound.PistolFire, player.id);
      player.muzzleFlashTic = world.game.tic;
    } else if (player.weaponFrame === Frame.Eject) spawn(world, player.id, Tile.Casing);

    const frame = ++player.weaponFrame, ammo = player.ammo[Weapon.Pistol];
    if (frame < Frame.ClipOut) return;
    const reloading = ammo > 0 && ammo % CLIP_SIZE === 0;
    if (!reloading || frame === Frame.Reloaded) {
      player.weaponFrame = 0;
      reconsiderWeapon(world, player);
    } else if (frame === Frame.ClipOut) playSound(world, Sound.ClipOut, player.id);
    else if (frame === Frame.ClipIn) playSound(world, Sound.ClipIn, player.id);
  },
};

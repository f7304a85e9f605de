/** Seven pellets, each traced on its own, and then a long pump. */
import type { Player } from "../../components/player.ts";
import { HALF_TURN } from "../../engine/math/angle.ts";
import { playSound } from "../cues.ts";
import { advance } from "../motion/move_sprite.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { hasAmmo, reconsiderWeapon, spendRound } from "./arsenal.ts";
import { shoot } from "./shoot.ts";
import type { WeaponRules } from "./weapon.ts";

const PELLETS = 7;

const Frame = { Fire: 4, MayChange: 13, Pump: 15, Eject: 24, End: 31 } as const;

/** The pump jumps over the frame after each of these. */
const HURRIED_FRAMES: readonly number[] = [17, 20, Frame.Eject];

export const shotgun: WeaponRules = {
  start: (world, player) => hasAmmo(world, player) && player.crystalPhase === 0,
  cycle(world, player) {
    const frame = ++player.weaponFrame;
    if (frame === Frame.Fire) fire(world, player);
    else if (frame === Frame.MayChange) reconsiderWeapon(world, player);
    else if (frame === Frame.Pump) playSound(world, Sound.ShotgunPump, player.id);
    else if (frame === Frame.Eject) ejectCasing(world, player);
    else if (frame === Frame.End) player.weaponFrame = 0;
    if (HURRIED_FRAMES.includes(frame)) player.weaponFrame++;
  },
};

function fire(world: World, player: Player): void {
  for (let pellet = 0; pellet < PELLETS; pellet++) shoot(world, player.id, Tile.Pellet);
  spendRound(world, player);
  playSound(world, Sound.ShotgunFire, player.id);
}

/** It starts one step back along its path. */
function ejectCasing(world: World, player: Player): void {
  const casing = spawn(world, player.id, Tile.ShotgunCasing);
  world.sprite.angle[casing] += HALF_TURN;
  advance(world, casing);
  world.sprite.angle[casing] += HALF_TURN;
}

/** The kick as a weapon, and the quick kick that works with any weapon in hand. */
import { Button } from "../../components/input.ts";
import { holds, type Player } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { Palette } from "../palettes.ts";
import { random } from "../random.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { reconsiderWeapon } from "./arsenal.ts";
import { shoot } from "./shoot.ts";
import type { WeaponRules } from "./weapon.ts";

const KICK_LANDS = 7;
const KICK_ENDS = 14;

/** `quickKick` counts down through these. */
const QUICK_KICK_STARTS = 14;
const QUICK_KICK_LANDS = 8;

export const foot: WeaponRules = {
  start: (_world, player) => player.quickKick === 0,
  cycle(world, player) {
    const frame = ++player.weaponFrame;
    if (frame === KICK_LANDS) shoot(world, player.id, Tile.Kick);
    // Held fire goes into the next kick with an uneven rhythm.
    if (frame === KICK_ENDS) player.weaponFrame = holds(player, Button.Fire) ? 1 + (random(world) & 3) : 0;
    if (player.wantedWeapon !== NONE) reconsiderWeapon(world, player);
  },
};

/** Gives false if one is already under way. */
export function startQuickKick(player: Player): boolean {
  if (player.quickKick !== 0) return false;
  player.quickKick = QUICK_KICK_STARTS;
  return true;
}

export function quickKick(world: World, player: Player): void {
  if (player.quickKick <= 0 || world.sprite.palette[player.id] === Palette.Frozen) return;
  if (--player.quickKick === QUICK_KICK_LANDS) shoot(world, player.id, Tile.Kick);
}

/** Harm that the surroundings do to a player directly, without pending damage, and the flashes that show it. */
import type { Player } from "../../components/player.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { throwGibs } from "../effects/gibs.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

export type Flash = readonly [red: number, green: number, blue: number, tics: number];

export const PAIN_FLASH: Flash = [32, 0, 0, 32];
export const MILD_PAIN_FLASH: Flash = [16, 0, 0, 32];
const CRUSH_FLASH: Flash = [48, 48, 48, 48];

export function flash(player: Player, tint: Flash): void {
  player.flashRed = tint[0];
  player.flashGreen = tint[1];
  player.flashBlue = tint[2];
  player.flashTics = tint[3];
}

export function health(world: World, player: Player): number {
  return world.sprite.strength[player.id];
}

export function isAlive(world: World, player: Player): boolean {
  return health(world, player) > 0;
}

/** Armour gives some of it back at the start of the player's next turn. */
export function hurt(world: World, player: Player, amount: number, tint: Flash): void {
  world.sprite.strength[player.id] -= amount;
  flash(player, tint);
}

/** Kills a player outright and leaves no body. */
export function obliterate(world: World, player: Player): void {
  flash(player, CRUSH_FLASH);
  world.sprite.strength[player.id] = 0;
  world.sprite.flags[player.id] |= SpriteFlag.Invisible;
  if (!world.game.godMode) throwGibs(world, player.id, Tile.Gore, 8);
}

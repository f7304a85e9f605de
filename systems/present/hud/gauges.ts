/** The figures that both status bars show. */
import { type Player, Weapon } from "../../../components/player.ts";
import { Palette } from "../../palettes.ts";
import type { World } from "../../world.ts";

/** The top of the large figures. */
export const GAUGE_ROW = 183;

/** A frozen player has no health but is not dead yet. */
export function shownHealth(world: World, player: Player): number {
  return world.sprite.palette[player.id] === Palette.Frozen ? Math.max(1, player.lastHealth) : player.lastHealth;
}

/** The weapon whose ammunition counts: with the detonator in hand, the pipe bomb. */
export function countedWeapon(player: Player): number {
  return player.weapon === Weapon.Detonator ? Weapon.PipeBomb : player.weapon;
}

export function fragScore(player: Player): number {
  return player.frags - player.suicides;
}

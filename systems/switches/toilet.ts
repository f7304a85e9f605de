/** A visit restores a tenth of full health, once in a few minutes. In between, it only flushes. */
import { NOMINAL_SECOND } from "../../components/game.ts";
import { type Player, WeaponRaise } from "../../components/player.ts";
import { divide } from "../../engine/math/fixed.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSound, playSoundOnce } from "../cues.ts";
import { Sound } from "../sounds.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const TICS_BETWEEN_VISITS = 220 * NOMINAL_SECOND;
const STANDING_TICS = 58;

function use(world: World, _id: number, player: Player): boolean {
  if (player.toiletTics !== 0) playSoundOnce(world, Sound.Flush, player.id);
  else visit(world, player);
  return true;
}

function visit(world: World, player: Player): void {
  playSound(world, Sound.Urinate, player.id);
  player.toiletTics = TICS_BETWEEN_VISITS;
  player.transporterHold = STANDING_TICS;
  if (!player.holstered) player.weaponRaise = WeaponRaise.Lowering;
  player.holstered = true;

  const health = world.sprite.strength, { maxHealth } = world.settings, relief = divide(maxHealth, 10);
  if (health[player.id] + relief <= maxHealth) player.lastHealth = health[player.id] += relief;
  else health[player.id] = Math.max(health[player.id], maxHealth);
}

export const toilet: Behaviour = { tiles: [Tile.Toilet, Tile.Urinal], use };

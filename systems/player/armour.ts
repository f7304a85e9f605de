/** Armour does not stop a hit. At the player's next turn it gives back part of the health that went missing. */
import type { Player } from "../../components/player.ts";
import { divide } from "../../engine/math/fixed.ts";
import { randomBelow } from "../random.ts";
import type { World } from "../world.ts";

/** Per cent. */
const LEAST_ABSORBED = 20;
const ABSORBED_RANGE = 30;

export function applyArmour(world: World, player: Player): void {
  const { strength } = world.sprite;
  const { id } = player;
  if (strength[id] <= 0) {
    strength[id] = player.armour = 0;
  } else {
    strength[id] -= player.drowning >> 8;
    const lost = player.lastHealth - strength[id];
    if (lost > 0) player.drowning = 0;
    if (lost > 0 && player.armour > 0) {
      const share = LEAST_ABSORBED + randomBelow(world, ABSORBED_RANGE);
      const absorbed = Math.min(divide(lost * share, 100), player.armour);
      player.armour -= absorbed;
      strength[id] += absorbed;
    }
  }
  player.lastHealth = strength[id];
}

/** What a dying player lets fall. */
import { type Player, Weapon } from "../../components/player.ts";
import { random } from "../random.ts";
import { spawn } from "../spawn/spawn.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

export const WEAPON_PICKUPS: Readonly<Record<number, number>> = {
  [Weapon.Pistol]: Tile.PistolPickup,
  [Weapon.Shotgun]: Tile.ShotgunPickup,
  [Weapon.Chaingun]: Tile.ChaingunPickup,
  [Weapon.RocketLauncher]: Tile.RocketLauncherPickup,
  [Weapon.PipeBomb]: Tile.PipeBomb,
  [Weapon.Shrinker]: Tile.ShrinkerPickup,
  [Weapon.Devastator]: Tile.DevastatorPickup,
  [Weapon.TripBomb]: Tile.TripBombPickup,
  [Weapon.Freezer]: Tile.FreezerPickup,
  [Weapon.Detonator]: Tile.PipeBomb,
  [Weapon.Expander]: Tile.ShrinkerPickup,
};

/** Half of the time the weapon is lost, and one with explosives in it goes up. */
export function dropWeapon(world: World, { weapon, id }: Player): void {
  if (weapon === Weapon.Foot) return;
  if (random(world) & 1) spawn(world, id, WEAPON_PICKUPS[weapon]);
  else if (weapon === Weapon.RocketLauncher || weapon === Weapon.PipeBomb) spawn(world, id, Tile.Explosion);
}

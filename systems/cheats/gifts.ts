/** What the cheats hand out. */
import { ALL_KEYS, Item, type Player, Weapon, WEAPON_COUNT } from "../../components/player.ts";
import { fillInventory, FULL_NIGHT_VISION, FULL_STEROIDS } from "../player/inventory.ts";
import { maxAmmo } from "../weapons/arsenal.ts";
import type { World } from "../world.ts";

/** Whatever the scripts allow. */
const EXPANDER_AMMO = 50;

export function giveWeapons(world: World, player: Player): void {
  for (let weapon = Weapon.Pistol; weapon < WEAPON_COUNT; weapon++) {
    player.hasWeapon[weapon] = 1;
    player.ammo[weapon] = maxAmmo(world, weapon);
  }
}

export function giveInventory(world: World, player: Player): void {
  fillInventory(player);
  player.items[Item.Medkit] = world.settings.maxHealth;
}

export function giveKeys(_world: World, player: Player): void {
  player.keys = ALL_KEYS;
}

export function giveItems(world: World, player: Player): void {
  giveInventory(world, player);
  giveKeys(world, player);
}

export function giveEverything(world: World, player: Player): void {
  giveWeapons(world, player);
  giveItems(world, player);
  player.ammo[Weapon.Expander] = EXPANDER_AMMO;
  player.selectedItem = Item.Medkit;
}

/** A dose of steroids, already at work. */
export function giveRush(_world: World, player: Player): void {
  player.items[Item.Steroids] = FULL_STEROIDS - 1;
  player.items[Item.NightVision] = FULL_NIGHT_VISION;
}

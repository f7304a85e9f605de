/** What a script can give to a player: health, ammunition, weapons and items. */
import { Item, keyForPalette, Weapon } from "../../components/player.ts";
import { playSound } from "../cues.ts";
import { health } from "../player/harm.ts";
import { leaveCamera } from "../player/viewpoint.ts";
import { Sound } from "../sounds.ts";
import { saturate16 } from "../spawn/create.ts";
import { Tile } from "../tiles.ts";
import { addAmmo, equip, hasHadPickup, maxAmmo, rememberPickup, weaponsStay } from "../weapons/arsenal.ts";
import type { Run } from "./run.ts";

/** How scripts number the things that `addinventory` gives. */
const GIFT_ARMOUR = 1;
const GIFT_KEY = 6;
const GIFT_ITEMS: Readonly<Record<number, number | undefined>> = {
  0: Item.Steroids,
  2: Item.Scuba,
  3: Item.Hologram,
  4: Item.Jetpack,
  7: Item.NightVision,
  9: Item.Medkit,
  10: Item.Boots,
};

/** Atomic health goes up to twice the maximum. Nothing revives the dead. */
export function giveHealth({ world, id, player }: Run, amount: number): void {
  leaveCamera(world, player);
  if (world.game.godMode) return;
  const { maxHealth } = world.settings;
  const atomic = world.sprite.tile[id] === Tile.AtomicHealth;
  const before = health(world, player);
  if (!atomic && amount > 0 && before > maxHealth) return;
  const most = atomic ? 2 * maxHealth : amount > 0 ? maxHealth : before;
  const after = saturate16(before > 0 ? Math.max(Math.min(before + amount, most), 0) : 0);
  world.sprite.strength[player.id] = after;
  if (amount <= 0) return;
  player.lastHealth = after;
  const low = maxHealth >> 2;
  if (after >= low && after - amount < low) playSound(world, Sound.HealedFromLow, player.id);
}

function stock({ world, player }: Run, weapon: number, amount: number): void {
  addAmmo(world, player, weapon, amount);
  if (player.weapon === Weapon.Foot && player.hasWeapon[weapon]) equip(world, player, weapon);
}

/** Gives false if the player can carry no more. */
export function giveAmmo(run: Run, weapon: number, amount: number): boolean {
  if (run.player.ammo[weapon] >= maxAmmo(run.world, weapon)) return false;
  stock(run, weapon, amount);
  return true;
}

export function giveWeapon(run: Run, weapon: number, amount: number): boolean {
  if (run.player.hasWeapon[weapon]) return giveAmmo(run, weapon, amount);
  equip(run.world, run.player, weapon);
  stock(run, weapon, amount);
  return true;
}

/** An item is set to `amount`, armour is raised by it, and a key is the one of the actor's colour. */
export function giveInventory({ world, id, player }: Run, gift: number, amount: number): void {
  const item = GIFT_ITEMS[gift];
  if (item !== undefined) {
    player.items[item] = amount;
    player.selectedItem = item;
  } else if (gift === GIFT_ARMOUR) player.armour = Math.min(player.armour + amount, world.settings.maxHealth);
  else if (gift === GIFT_KEY) player.keys |= keyForPalette(world.sprite.palette[id]);
}

/** Whether a gift would change anything; for a key it is the reverse, whether the player has it already. */
export function inventoryDiffers({ world, id, player }: Run, gift: number, amount: number): boolean {
  const item = GIFT_ITEMS[gift];
  if (item !== undefined) return player.items[item] !== amount;
  if (gift === GIFT_ARMOUR) return player.armour !== world.settings.maxHealth;
  return gift === GIFT_KEY && (player.keys & keyForPalette(world.sprite.palette[id])) !== 0;
}

/** Where weapons stay put, for one that the map placed: whether the player has had it, or else a note that they have. */
export function gotWeaponOnce({ world, id, player }: Run, remember: number): boolean {
  if (!weaponsStay(world)) return false;
  const tile = world.sprite.tile[id];
  const known = remember === 0 ? hasHadPickup(player, tile) : rememberPickup(player, tile);
  return known && world.sprite.owner[id] === id;
}

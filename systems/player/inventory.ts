/** Choosing and using the items that a player carries. The jetpack and the hologram have files of their own. */
import { NOMINAL_SECOND } from "../../components/game.ts";
import { Item, ITEM_COUNT, type Player } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { playPrivateSound, playSound, showQuote } from "../cues.ts";
import { Quote } from "../quotes.ts";
import { Sound } from "../sounds.ts";
import type { World } from "../world.ts";
import { health } from "./harm.ts";
import { updateViewPalette } from "./viewpoint.ts";

/** An unopened bottle. Anything less, down to 0, is a dose at work. */
export const FULL_STEROIDS = 400;
export const FULL_NIGHT_VISION = 1200;
const FULL_ARMOUR = 100;
const FULL_ITEMS = [
  [Item.Medkit, 100],
  [Item.Steroids, FULL_STEROIDS],
  [Item.Hologram, 2400],
  [Item.Jetpack, 1600],
  [Item.NightVision, FULL_NIGHT_VISION],
  [Item.Scuba, 6400],
  [Item.Boots, 200],
] as const;

const ITEM_QUOTES: Readonly<Record<number, number>> = {
  [Item.Medkit]: Quote.Medkit,
  [Item.Steroids]: Quote.Steroids,
  [Item.Hologram]: Quote.Hologram,
  [Item.Jetpack]: Quote.Jetpack,
  [Item.NightVision]: Quote.NightVision,
  [Item.Scuba]: Quote.Scuba,
  [Item.Boots]: Quote.Boots,
};

export function resetInventory(world: World, player: Player): void {
  player.items.fill(0);
  player.selectedItem = Item.None;
  player.armour = world.settings.startArmor;
  player.scubaOn = player.nightVisionOn = false;
  player.jetpackTics = 0;
  player.hologram = NONE;
}

export function fillInventory(player: Player): void {
  for (const [item, amount] of FULL_ITEMS) player.items[item] = amount;
  player.armour = FULL_ARMOUR;
}

function selectFirstItem(player: Player): void {
  let item = 1;
  while (item <= ITEM_COUNT && player.items[item] <= 0) item++;
  player.selectedItem = item <= ITEM_COUNT ? item : Item.None;
}

/** Takes from an item. Gives true, and selects another, when that empties it. */
export function drainItem(player: Player, item: number, amount: number = 1): boolean {
  player.items[item] -= amount;
  if (player.items[item] > 0) return false;
  selectFirstItem(player);
  return true;
}

export function cycleItems(world: World, player: Player, direction: number): void {
  player.inventoryStripTics = 2 * NOMINAL_SECOND;
  let item = Math.max(player.selectedItem, Item.Medkit);
  player.selectedItem = Item.None;
  for (let tried = 0; tried < ITEM_COUNT; tried++) {
    item = (item - 1 + direction + ITEM_COUNT) % ITEM_COUNT + 1;
    if (player.items[item] <= 0) continue;
    player.selectedItem = item;
    return showQuote(world, player, ITEM_QUOTES[item]);
  }
}

export function useMedkit(world: World, player: Player): void {
  const dose = Math.min(player.items[Item.Medkit], world.settings.maxHealth - health(world, player));
  if (dose <= 0) return;
  world.sprite.strength[player.id] += dose;
  if (!drainItem(player, Item.Medkit, dose)) player.selectedItem = Item.Medkit;
  playSound(world, Sound.Medkit, player.id);
}

export function isOnSteroids(player: Player): boolean {
  return player.items[Item.Steroids] > 0 && player.items[Item.Steroids] < FULL_STEROIDS;
}

export function takeSteroids(world: World, player: Player): void {
  if (player.items[Item.Steroids] !== FULL_STEROIDS) return;
  player.items[Item.Steroids]--;
  player.selectedItem = Item.Steroids;
  playSound(world, Sound.Steroids, player.id);
  showQuote(world, player, Quote.SteroidsUsed);
}

export function burnSteroids(world: World, player: Player): void {
  if (!isOnSteroids(player)) return;
  drainItem(player, Item.Steroids);
  if (player.items[Item.Steroids] % 8 === 0) playPrivateSound(world, Sound.Heartbeat, player);
}

function switchNightVision(world: World, player: Player, on: boolean): void {
  player.nightVisionOn = on;
  updateViewPalette(world, player);
  playSound(world, Sound.NightVisionToggle, player.id);
}

export function toggleNightVision(world: World, player: Player): void {
  if (player.items[Item.NightVision] <= 0) return;
  switchNightVision(world, player, !player.nightVisionOn);
  player.selectedItem = Item.NightVision;
  showQuote(world, player, player.nightVisionOn ? Quote.NightVisionOn : Quote.NightVisionOff);
}

export function drainNightVision(world: World, player: Player): void {
  if (player.nightVisionOn && player.items[Item.NightVision] > 0 && drainItem(player, Item.NightVision)) {
    switchNightVision(world, player, false);
  }
}

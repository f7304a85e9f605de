/** What a player carries, and changing from one weapon to another. */
import { MAX_REMEMBERED_PICKUPS, type Player, Weapon, WeaponRaise } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { playSound } from "../cues.ts";
import { Sound } from "../sounds.ts";
import type { World } from "../world.ts";

const STARTING_AMMO = 48;

/** Which weapon takes over from an empty one, unless the options say otherwise. */
const USUAL_PREFERENCE: readonly number[] = [
  Weapon.Shotgun,
  Weapon.Chaingun,
  Weapon.RocketLauncher,
  Weapon.Shrinker,
  Weapon.Devastator,
  Weapon.PipeBomb,
  Weapon.Freezer,
  Weapon.Pistol,
  Weapon.TripBomb,
];

const DRAW_SOUNDS: Readonly<Record<number, number | undefined>> = {
  [Weapon.Pistol]: Sound.ClipIn,
  [Weapon.Shotgun]: Sound.ShotgunPump,
  [Weapon.Chaingun]: Sound.WeaponSelect,
  [Weapon.RocketLauncher]: Sound.WeaponSelect,
  [Weapon.Shrinker]: Sound.WeaponSelect,
  [Weapon.Devastator]: Sound.WeaponSelect,
  [Weapon.Freezer]: Sound.WeaponSelect,
  [Weapon.Expander]: Sound.WeaponSelect,
};

/** A pistol, half raised and about to be loaded. */
export function resetWeapons(player: Player): void {
  player.ammo.fill(0);
  player.hasWeapon.fill(0);
  player.hasWeapon[Weapon.Foot] = player.hasWeapon[Weapon.Pistol] = player.hasWeapon[Weapon.Detonator] = 1;
  player.ammo[Weapon.Pistol] = STARTING_AMMO;
  player.weapon = Weapon.Pistol;
  player.weaponRaise = 6;
  player.weaponFrame = 5;
  player.lastWeapon = NONE;
  player.emptyWeaponTics = player.toiletTics = 0;
  player.holstered = false;
}

export function maxAmmo(world: World, weapon: number): number {
  return world.settings.maxAmmo[weapon];
}

export function addAmmo(world: World, player: Player, weapon: number, amount: number): void {
  player.ammo[weapon] = Math.min(player.ammo[weapon] + amount, maxAmmo(world, weapon));
}

export function isLoaded(player: Player, weapon: number): boolean {
  return player.hasWeapon[weapon] === 1 && player.ammo[weapon] > 0;
}

/** Whether the weapon in hand has a round to fire. */
export function hasAmmo(_world: World, player: Player): boolean {
  return player.ammo[player.weapon] > 0;
}

export function unholster(player: Player): void {
  player.holstered = false;
  player.weaponRaise = WeaponRaise.Raising;
}

function changeTo(player: Player, weapon: number): void {
  player.lastWeapon = player.weapon;
  player.weapon = weapon;
  player.weaponFrame = player.crystalPhase = 0;
  if (player.holstered) unholster(player);
  else player.weaponRaise = WeaponRaise.Lowering;
}

/** Gives a player a weapon, if they lack it, and puts it in their hand. */
export function equip(world: World, player: Player, weapon: number): void {
  if (weapon === Weapon.Shrinker && !player.hasWeapon[weapon]) player.hasWeapon[Weapon.Expander] = 1;
  player.hasWeapon[weapon] = 1;
  const wasHolstered = player.holstered;
  changeTo(player, weapon);
  if (wasHolstered) player.lastWeapon = NONE;
  playSound(world, DRAW_SOUNDS[weapon] ?? NONE, player.id);
}

/** Between shots: takes up the weapon that was asked for meanwhile, or another if this one is empty. */
export function reconsiderWeapon(world: World, player: Player): void {
  const wanted = player.wantedWeapon;
  player.wantedWeapon = NONE;
  if (wanted === player.weapon) return;
  if (wanted !== NONE && isLoaded(player, wanted)) return equip(world, player, wanted);
  if (isLoaded(player, player.weapon)) return;
  const preference = world.options.weaponPreferences[player.number] ?? USUAL_PREFERENCE;
  changeTo(player, preference.find((weapon) => weapon === Weapon.Foot || isLoaded(player, weapon)) ?? Weapon.Foot);
}

/** Uses up a round of the weapon in hand, whose flash lights up the distance. */
export function spendRound(world: World, player: Player): void {
  player.ammo[player.weapon]--;
  player.muzzleFlashTic = world.game.tic;
}

/** Whether a map's weapons stay where they are, for each player to take each kind once. */
export function weaponsStay({ options }: World): boolean {
  return options.mode === "coop" || options.mode === "dukematch-no-spawn";
}

export function hasHadPickup(player: Player, tile: number): boolean {
  const place = player.pickups.indexOf(tile);
  return place >= 0 && place < player.pickupCount;
}

export function rememberPickup(player: Player, tile: number): boolean {
  if (player.pickupCount >= MAX_REMEMBERED_PICKUPS) return false;
  player.pickups[player.pickupCount++] = tile;
  return true;
}

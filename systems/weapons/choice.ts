/** The weapon keys, the next and previous keys, and the holster. */
import { Button, WeaponChoice, weaponChoice } from "../../components/input.ts";
import { holds, type Player, Weapon, WEAPON_COUNT, WeaponRaise } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { showQuote } from "../cues.ts";
import { SHRUNK_BELOW } from "../player/dimensions.ts";
import { LEAVES_TOILET_AT } from "../player/gestures.ts";
import { Quote } from "../quotes.ts";
import { END_TURN, type StepResult } from "../system.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { equip, isLoaded, unholster } from "./arsenal.ts";
import { drawDetonator } from "./pipe_bomb.ts";

const WEAPON_KEYS = 10;
const EMPTY_WEAPON_TICS = 32;

export function chooseWeapon(world: World, player: Player): void {
  const choice = weaponChoice(player.buttons);
  // The original does not tell "previous" and "next" from slots 10 and 11 here.
  if (player.weaponFrame > 0 && choice !== Weapon.Foot) player.wantedWeapon = choice < WEAPON_COUNT ? choice : NONE;
  if (!handsAreFree(world, player)) return;

  const putAway = player.holstered && player.weaponRaise === WeaponRaise.Lowered;
  let toggleHolster = holds(player, Button.Holster);
  if (player.weaponRaise === WeaponRaise.Ready || putAway) {
    const weapon = weaponForChoice(world, player, choice);
    if (player.holstered) {
      // Any one-shot button brings a holstered weapon back, rather than changing it.
      toggleHolster = true;
      player.weaponRaise = WeaponRaise.Lowered;
    } else if (weapon !== NONE && player.hasWeapon[weapon] && weapon !== player.weapon) draw(world, player, weapon);
  }
  if (toggleHolster && player.weapon !== Weapon.Foot) holsterOrDraw(world, player);
}

function handsAreFree(world: World, player: Player): boolean {
  return player.weaponFrame === 0 && player.quickKick === 0 && player.emptyWeaponTics === 0 && player.keyCard === 0 &&
    player.stomp === 0 && player.toiletTics <= LEAVES_TOILET_AT && world.sprite.repeatX[player.id] > SHRUNK_BELOW;
}

function weaponForChoice(world: World, player: Player, choice: number): number {
  let weapon = choice < WEAPON_KEYS ? choice : NONE;
  if (choice === WeaponChoice.Previous) weapon = stepThroughWeapons(world, player, -1);
  if (choice === WeaponChoice.Next) weapon = stepThroughWeapons(world, player, 1);
  if (weapon === Weapon.Shrinker) return shrinkerOrExpander(player);
  if (weapon !== Weapon.PipeBomb || player.ammo[weapon] !== 0 || !hasBombOut(world, player)) return weapon;
  player.hasWeapon[Weapon.PipeBomb] = 1;
  return Weapon.Detonator;
}

/** The next weapon with ammunition. The expander takes the shrinker's place in the ring. */
function stepThroughWeapons(world: World, player: Player, direction: number): number {
  // When the search finds nothing, the original takes the direction for a slot: "next" is then the pistol.
  const fallback = direction > 0 ? Weapon.Pistol : NONE;
  let slot = player.weapon === Weapon.Expander && player.prefersExpander ? Weapon.Shrinker : player.weapon;
  if (slot >= WEAPON_KEYS) return fallback;
  for (let tried = 0; tried < WEAPON_KEYS; tried++) {
    slot = (slot + direction + WEAPON_KEYS) % WEAPON_KEYS;
    const weapon = slot === Weapon.Shrinker ? loadedRayWeapon(player) : isLoaded(player, slot) ? slot : NONE;
    if (weapon !== NONE) return weapon;
  }
  equip(world, player, Weapon.Foot);
  return fallback;
}

/** The preferred one of the shrinker and the expander, or the other if only that has ammunition. */
function loadedRayWeapon(player: Player): number {
  const preferred = player.prefersExpander ? Weapon.Expander : Weapon.Shrinker;
  const other = player.prefersExpander ? Weapon.Shrinker : Weapon.Expander;
  if (isLoaded(player, preferred)) return preferred;
  if (player.ammo[preferred] !== 0 || !player.hasWeapon[Weapon.Shrinker] || player.ammo[other] <= 0) return NONE;
  player.prefersExpander = !player.prefersExpander;
  return other;
}

/** Their shared key swaps one for the other, and from another weapon goes to the one last used. */
function shrinkerOrExpander(player: Player): number {
  const { ammo, weapon } = player;
  if (weapon === Weapon.Shrinker || weapon === Weapon.Expander) player.prefersExpander = weapon === Weapon.Shrinker;
  else if (ammo[Weapon.Expander] > 0) player.prefersExpander ||= ammo[Weapon.Shrinker] === 0;
  else {
    if (ammo[Weapon.Shrinker] > 0) player.prefersExpander = false;
    return Weapon.Shrinker;
  }
  return player.prefersExpander ? Weapon.Expander : Weapon.Shrinker;
}

function hasBombOut({ sprite, byStatus }: World, player: Player): boolean {
  for (let id = byStatus.first[Status.Actor]; id !== NONE; id = byStatus.next[id]) {
    if (sprite.tile[id] === Tile.PipeBomb && sprite.owner[id] === player.id) return true;
  }
  return false;
}

function draw(world: World, player: Player, weapon: number): void {
  if (weapon === Weapon.Detonator) return drawDetonator(player);
  // With no bombs there is nothing to hold up.
  if ((weapon === Weapon.PipeBomb || weapon === Weapon.TripBomb) && player.ammo[weapon] <= 0) return;
  if (weapon !== Weapon.Foot && player.ammo[weapon] === 0) {
    player.fallbackWeapon = player.weapon;
    player.emptyWeaponTics = EMPTY_WEAPON_TICS;
  }
  equip(world, player, weapon);
}

function holsterOrDraw(world: World, player: Player): void {
  if (!player.holstered && player.weaponRaise === WeaponRaise.Ready) {
    player.holstered = true;
    player.weaponRaise = WeaponRaise.Lowering;
    showQuote(world, player, Quote.WeaponLowered);
  } else drawFromHolster(world, player);
}

export function drawFromHolster(world: World, player: Player): void {
  if (!player.holstered || player.weaponRaise !== WeaponRaise.Lowered) return;
  unholster(player);
  showQuote(world, player, Quote.WeaponRaised);
}

/** An empty weapon is held up for a moment and then exchanged for the one before it. */
export function putEmptyWeaponAway(world: World, player: Player): StepResult {
  if (player.emptyWeaponTics <= 0 || --player.emptyWeaponTics > 0) return;
  const weapon = player.fallbackWeapon;
  if (weapon === Weapon.Shrinker || weapon === Weapon.Expander) player.prefersExpander = weapon === Weapon.Expander;
  equip(world, player, weapon);
  return END_TURN;
}

/** The steps of a player's turn that raise and fire the weapon in hand. */
import { Button } from "../../components/input.ts";
import { holds, type Player, Weapon, WeaponRaise } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { int16 } from "../../engine/math/fixed.ts";
import { keepBusy, LEAVES_TOILET_AT } from "../player/gestures.ts";
import type { World } from "../world.ts";
import { chaingun } from "./chaingun.ts";
import { drawFromHolster } from "./choice.ts";
import { devastator } from "./devastator.ts";
import { foot } from "./foot.ts";
import { freezer } from "./freezer.ts";
import { detonator, pipeBomb } from "./pipe_bomb.ts";
import { pistol } from "./pistol.ts";
import { expander, shrinker } from "./ray_weapons.ts";
import { rocketLauncher } from "./rocket_launcher.ts";
import { shotgun } from "./shotgun.ts";
import { tripBomb } from "./trip_bomb.ts";
import type { WeaponRules } from "./weapon.ts";

const WEAPONS: Readonly<Record<number, WeaponRules>> = {
  [Weapon.Foot]: foot,
  [Weapon.Pistol]: pistol,
  [Weapon.Shotgun]: shotgun,
  [Weapon.Chaingun]: chaingun,
  [Weapon.RocketLauncher]: rocketLauncher,
  [Weapon.PipeBomb]: pipeBomb,
  [Weapon.Shrinker]: shrinker,
  [Weapon.Devastator]: devastator,
  [Weapon.TripBomb]: tripBomb,
  [Weapon.Freezer]: freezer,
  [Weapon.Detonator]: detonator,
  [Weapon.Expander]: expander,
};

/** The old weapon goes all the way down before the new one comes up. A holstered one stays down. */
export function raiseWeapon(_world: World, player: Player): void {
  if (player.weaponRaise === WeaponRaise.Ready) return;
  if (player.weaponRaise !== WeaponRaise.Lowered) player.weaponRaise--;
  else if (player.lastWeapon !== NONE || !player.holstered) {
    player.weaponRaise = WeaponRaise.Raising;
    player.lastWeapon = NONE;
  }
}

export function workWeapon(world: World, player: Player): void {
  if (player.weapon === Weapon.Shrinker || player.weapon === Weapon.Expander) {
    player.crystalPhase = int16(player.crystalPhase + 64);
  }
  const firing = holds(player, Button.Fire);
  if (player.awaitingRelease && firing) return;
  player.awaitingRelease = false;
  if (player.shrunk || player.tip !== 0 || player.keyCard !== 0) return;

  if (player.weaponFrame !== 0) WEAPONS[player.weapon].cycle(world, player);
  else if (firing) pullTrigger(world, player);
}

function pullTrigger(world: World, player: Player): void {
  if (player.fist !== 0 || player.lastWeapon !== NONE) return;
  if (player.weaponRaise !== WeaponRaise.Ready && !player.holstered) return;
  keepBusy(player);
  if (player.holstered) {
    if (player.toiletTics <= LEAVES_TOILET_AT) drawFromHolster(world, player);
  } else if (WEAPONS[player.weapon].start(world, player)) player.weaponFrame = 1;
}

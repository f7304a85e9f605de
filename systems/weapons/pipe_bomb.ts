/** Throwing a pipe bomb, and the detonator that then takes its place. */
import { Button } from "../../components/input.ts";
import { holds, type Player, Weapon, WeaponRaise } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { cos, HALF_TURN, sin } from "../../engine/math/angle.ts";
import { divide } from "../../engine/math/fixed.ts";
import { bombState } from "../actors/bomb_state.ts";
import { roomAhead } from "../motion/look_ahead.ts";
import { elevation } from "../player/view.ts";
import { createSprite, setLook } from "../spawn/create.ts";
import { setMotion } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { equip, hasAmmo, reconsiderWeapon } from "./arsenal.ts";
import type { WeaponRules } from "./weapon.ts";

const Throw = { Hold: 6, Release: 12, End: 20 } as const;
const Press = { Click: 2, End: 10 } as const;

const THROW_SPEED = 140;
const ROLL_SPEED = 15;
const SPEED_PER_CHARGE = 32;
const LOFT = -512;

/** With less room ahead than this, the bomb is dropped behind the thrower instead. */
const ROOM_TO_THROW = 512;

/** A rolled bomb starts with its bounces used up. */
const ALL_BOUNCES = 3;

export const pipeBomb: WeaponRules = {
  start(world, player) {
    player.throwCharge = 0;
    return hasAmmo(world, player);
  },
  cycle(world, player) {
    const holding = holds(player, Button.Fire);
    if (holding && player.weaponFrame === Throw.Hold) {
      player.awaitingRelease = true;
      return;
    }
    const frame = ++player.weaponFrame;
    if (frame < Throw.Release && holding) player.throwCharge++;
    else if (frame === Throw.Release) throwBomb(world, player);
    else if (frame >= Throw.End) {
      player.weaponFrame = 0;
      drawDetonator(player);
    }
  },
};

function throwBomb(world: World, player: Player): void {
  const { sprite } = world;
  const { angle, id } = player;
  const x = player.x + (cos(angle) >> 6), y = player.y + (sin(angle) >> 6);
  const bomb = createSprite(world, Tile.PipeBomb, Status.Actor, id, player.sector, x, y, player.z);
  const charge = player.throwCharge * SPEED_PER_CHARGE, climb = elevation(player) * 20;
  setLook(world, bomb, -16, 9);
  if (player.onGround && holds(player, Button.Crouch)) {
    setMotion(world, bomb, angle, ROLL_SPEED + charge, climb);
    bombState(world).bounces[bomb] = ALL_BOUNCES;
    sprite.z[bomb] += 8 << 8;
  } else setMotion(world, bomb, angle, THROW_SPEED + charge, LOFT - climb);

  if (roomAhead(world, id) < ROOM_TO_THROW) {
    setMotion(world, bomb, angle + HALF_TURN, divide(sprite.speed[bomb], 3), divide(sprite.speedZ[bomb], 3));
  }
  player.ammo[Weapon.PipeBomb]--;
  player.bombsArmed = true;
}

export function drawDetonator(player: Player): void {
  player.weapon = Weapon.Detonator;
  player.lastWeapon = NONE;
  player.weaponRaise = WeaponRaise.Raising;
}

export const detonator: WeaponRules = {
  start(_world, player) {
    player.throwCharge = 0;
    return true;
  },
  cycle(world, player) {
    const frame = ++player.weaponFrame;
    if (frame === Press.Click) player.bombsArmed = false;
    if (frame !== Press.End) return;
    player.weaponFrame = 0;
    if (player.ammo[Weapon.PipeBomb] > 0) equip(world, player, Weapon.PipeBomb);
    else reconsiderWeapon(world, player);
  },
};

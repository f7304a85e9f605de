/** The two ways of aiming and firing that projectiles share. */
import { type Player, Weapon } from "../../components/player.ts";
import { defineState, scriptState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { angleOf, cos, sin } from "../../engine/math/angle.ts";
import { divide, int16 } from "../../engine/math/fixed.ts";
import { aimAtHeight, aimAtTarget, findTarget } from "../combat/autoaim.ts";
import { varyStrength } from "../combat/pending_damage.ts";
import { moveAlong } from "../motion/move_sprite.ts";
import { flatDistance, nearestPlayer } from "../proximity.ts";
import { jitter, random } from "../random.ts";
import { MoveFlag } from "../scripts/move_flags.ts";
import { isEnemy, setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import { aimAlongView, launch, lightShooter, type Shot } from "../weapons/shot.ts";
import type { World } from "../world.ts";

const LAUNCHER_SPEED = 644;

/** Vertical speed for each row that a player looks down, when autoaim finds nothing. */
export const BOLT_VIEW_RATE = 98;
const LAUNCHER_VIEW_RATE = 81;

/** Autoaim, or else along the view at `viewRate`. Gives the target, or NONE. */
export function aimForPlayer(
  world: World,
  shot: Shot,
  player: Player,
  speed: number,
  lift: number,
  viewRate: number,
): number {
  const target = findTarget(world, player, shot.shooter);
  if (target === NONE) aimAlongView(shot, player, viewRate);
  else aimAtTarget(world, shot, player, target, speed, lift);
  return target;
}

/** An enemy's bolt of energy or spit. It leaves from `raise` above where it was aimed from. */
export function fireBolt(world: World, shot: Shot, speed: number, raise: number = 0): number {
  const { sprite } = world;
  lightShooter(world, shot);
  if (shot.player) aimForPlayer(world, shot, shot.player, speed, -12 << 8, BOLT_VIEW_RATE);
  else {
    const victim = nearestPlayer(world, shot.shooter);
    shot.angle += jitter(world, 16);
    aimAtHeight(shot, victim.previousZ + (3 << 8), speed, flatDistance(world, victim.id, shot.shooter));
  }
  shot.z -= raise;
  const bolt = launch(world, shot, shot.tile, speed, -127, shot.player ? 7 : 18);
  varyStrength(world, bolt);
  if (shot.tile === Tile.PsychicBlast) shapePsychicBlast(world, bolt, shot.shooter);
  sprite.flags[bolt] = SpriteFlag.Centered;
  sprite.clipDistance[bolt] = 4;
  // The original aims a second bolt, which it never fires.
  random(world);
  random(world);
  return bolt;
}

function shapePsychicBlast(world: World, bolt: number, shooter: number): void {
  const { sprite } = world;
  sprite.shade[bolt] = 0;
  if (sprite.tile[shooter] !== Tile.Emperor) return;
  moveAlong(world, bolt, sprite.angle[bolt], 1024, ClipMask.Movement);
  sprite.angle[bolt] += jitter(world, 128);
}

/** Gives the speed, which is higher for the Emperor. */
function aimForEnemy(world: World, shot: Shot): number {
  const { shooter } = shot;
  const victim = nearestPlayer(world, shooter), tile = world.sprite.tile[shooter];
  const speed = tile === Tile.Emperor ? LAUNCHER_SPEED + 128 : LAUNCHER_SPEED;
  if (tile === Tile.Overlord) shot.z -= 32 << 8;
  if (tile === Tile.Emperor) shot.z += 24 << 8;
  aimAtHeight(shot, victim.previousZ, speed, int16(flatDistance(world, victim.id, shooter)));
  // One that leads its target has turned to do so already.
  const leading = isEnemy(world, shooter) && scriptState(world).moveFlags[shooter] & MoveFlag.FaceAhead;
  if (leading) shot.angle = world.sprite.angle[shooter] - jitter(world, 16);
  else shot.angle = angleOf(victim.previousX - shot.x, victim.previousY - shot.y);
  return speed;
}

export const launchedState = defineState(({ sprite }) => ({
  /** What autoaim chose, or NONE. */
  target: sprite.parameter,
}));

/** A rocket or a freeze bolt, from a barrel to the right of the eye. */
export function fireFromLauncher(world: World, shot: Shot): number {
  const { sprite } = world;
  const { player, angle } = shot;
  lightShooter(world, shot);
  const target = player ? aimForPlayer(world, shot, player, LAUNCHER_SPEED, 8 << 8, LAUNCHER_VIEW_RATE) : NONE;
  const speed = player ? LAUNCHER_SPEED : aimForEnemy(world, shot);
  if (target !== NONE && sprite.tile[target] === Tile.PatrolCraft) shot.angle = angle;

  shot.x += divide(cos(shot.angle + 348), 448);
  shot.y += divide(sin(shot.angle + 348), 448);
  shot.z -= 1 << 8;
  const id = launch(world, shot, shot.tile, speed, 0, 14);
  varyStrength(world, id);
  launchedState(world).target[id] = target;
  sprite.flags[id] = SpriteFlag.Centered;
  return id;
}

/** Moves a projectile to one side of its launcher. */
function shift({ sprite }: World, id: number, dx: number, dy: number): void {
  sprite.x[id] += dx;
  sprite.y[id] += dy;
}

/** The bosses and the devastator have their barrels elsewhere, and shots of another size. */
export function fitToBarrel(world: World, { shooter, player, angle, tile }: Shot, id: number): void {
  const { sprite } = world;
  const leftX = sin(angle), leftY = -cos(angle) | 0;
  if (player) {
    if (player.weapon !== Weapon.Devastator) return;
    sprite.strength[id] >>= 2;
    sprite.angle[id] += jitter(world, 16);
    sprite.speedZ[id] += jitter(world, 256);
    if (player.throwCharge !== 0) shift(world, id, -divide(leftX, 644), -divide(leftY, 644));
    else shift(world, id, leftX >> 8, leftY >> 8);
    setSize(world, id, sprite.repeatX[id] >> 1);
  } else if (sprite.tile[shooter] === Tile.Overlord) {
    const side = random(world) & 1 ? -1 : 1;
    shift(world, id, side * (leftX >> 6), side * (leftY >> 6));
    sprite.angle[id] += side < 0 ? -8 : 4;
    setSize(world, id, 42);
  } else if (sprite.tile[shooter] === Tile.Emperor) {
    shift(world, id, -divide(leftX, 56), -divide(leftY, 56));
    sprite.angle[id] += jitter(world, 128) - 8;
    setSize(world, id, 24);
  } else if (tile === Tile.Rocket) {
    sprite.strength[id] >>= 2;
    setSize(world, id, 30);
  }
}

/** Aiming an instant shot, and how far it strays. Strays are in angle units, of 2,048 to a turn. */
import type { Player } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { angleOf } from "../../engine/math/angle.ts";
import { flatDistance, nearestPlayer } from "../proximity.ts";
import { jitter } from "../random.ts";
import { SLIMERS } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import { aimAlongView, RAY_SPEED, type Shot } from "../weapons/shot.ts";
import type { World } from "../world.ts";
import { aimAtHeight, aimAtTarget, findTarget } from "./autoaim.ts";

const PLAYER_SPREAD = 16;
const ENEMY_SPREAD = 32;
const BATTLELORD_SPREAD = 64;
const VERTICAL_SPREAD = 128;

export function aimRay(world: World, shot: Shot): void {
  if (shot.player) aimForPlayer(world, shot, shot.player);
  else aimForEnemy(world, shot);
}

function aimForPlayer(world: World, shot: Shot, player: Player): void {
  const target = findTarget(world, player, shot.shooter);
  if (target === NONE) aimAlongView(shot, player);
  else {
    const tile = world.sprite.tile[target];
    const squat = SLIMERS.has(tile) || tile === Tile.Turret;
    aimAtTarget(world, shot, player, target, RAY_SPEED, squat ? -3 << 8 : 5 << 8);
  }
  // The pistol and the expander never miss what autoaim has found.
  if (target === NONE || shot.tile === Tile.Pellet || shot.tile === Tile.ChaingunBullet) {
    shot.angle += jitter(world, PLAYER_SPREAD);
    shot.descent += jitter(world, VERTICAL_SPREAD);
  }
  shot.z -= 2 << 8;
}

/** Enemies fire the way they face, and only set the height by the player. The Battlelord's gun tracks. */
function aimForEnemy(world: World, shot: Shot): void {
  const victim = nearestPlayer(world, shot.shooter);
  shot.z -= 4 << 8;
  aimAtHeight(shot, victim.z, RAY_SPEED, flatDistance(world, victim.id, shot.shooter));
  shot.descent += jitter(world, VERTICAL_SPREAD);
  if (world.sprite.tile[shot.shooter] === Tile.Battlelord && shot.tile !== Tile.ExpanderSpark) {
    shot.angle = angleOf(victim.x - shot.x, victim.y - shot.y) + jitter(world, BATTLELORD_SPREAD);
  } else shot.angle += jitter(world, ENEMY_SPREAD);
}

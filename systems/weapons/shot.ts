/** A shot being aimed: where it leaves from and which way it goes. */
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { castRay, type RayHit } from "../../engine/geometry/ray.ts";
import { cos, QUARTER_TURN, sin } from "../../engine/math/angle.ts";
import { elevation } from "../player/view.ts";
import { createSprite, setLook } from "../spawn/create.ts";
import { halfHeight, isAvatar, isEnemy, playerOf, setMotion } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

export interface Shot {
  readonly shooter: number;
  /** Undefined when the shooter is not a player. */
  readonly player: Player | undefined;
  /** The kind of shot. */
  readonly tile: number;
  readonly sector: number;
  x: number;
  y: number;
  z: number;
  angle: number;
  /** For a projectile, its vertical speed. For a ray, how far down it goes in `RAY_SPEED` map units. */
  descent: number;
}

/** An instant shot is aimed like a projectile of this speed. */
export const RAY_SPEED = 256;

/** A ray's descent for each row that the player looks down. */
export const RAY_VIEW_RATE = 32;

/** A level shot from just under a player's eye, or from the middle of anything else. */
export function prepareShot(world: World, shooter: number, tile: number): Shot {
  const { sprite } = world;
  const player = isAvatar(world, shooter) ? playerOf(world, shooter) : undefined;
  const shot: Shot = {
    shooter,
    player,
    tile,
    sector: sprite.sector[shooter],
    x: player ? player.x : sprite.x[shooter],
    y: player ? player.y : sprite.y[shooter],
    z: (player ? player.z + player.bob : sprite.z[shooter] - halfHeight(world, shooter)) + (4 << 8),
    angle: player ? player.angle : sprite.angle[shooter],
    descent: 0,
  };
  if (player || sprite.tile[shooter] === Tile.Turret) return shot;
  shot.z -= 7 << 8;
  // Enemies hold their guns to the right.
  if (isEnemy(world, shooter) && sprite.tile[shooter] !== Tile.Commander) offsetMuzzle(shot, QUARTER_TURN + 96, 7);
  return shot;
}

/** Moves the muzzle `16384 >> shift` map units, at `turn` from the shot's direction. */
export function offsetMuzzle(shot: Shot, turn: number, shift: number): void {
  shot.x += cos(shot.angle + turn) >> shift;
  shot.y += sin(shot.angle + turn) >> shift;
}

/** `rate` is the descent for each row that the player looks down. */
export function aimAlongView(shot: Shot, player: Player, rate: number = RAY_VIEW_RATE): void {
  shot.descent = Math.imul(elevation(player), -rate);
}

/** The flash of a gun lights the one who holds it. */
export function lightShooter({ sprite }: World, { shooter }: Shot): void {
  if (sprite.strength[shooter] >= 0) sprite.shade[shooter] = -96;
}

/** Gives a record of the caller's own, because what a hit sets off may cast more rays. */
export function traceShot(world: World, shot: Shot): RayHit {
  const { x, y, z, sector, angle, descent } = shot;
  const hit = { ...castRay(world, x, y, z, sector, cos(angle), sin(angle), descent << 6, ClipMask.Shot) };
  world.probe?.aimed(shot, hit);
  return hit;
}

/** Sends a sprite on its way from the muzzle. */
export function launch(
  world: World,
  shot: Shot,
  tile: number,
  speed: number,
  shade: number,
  size: number,
  status: number = Status.Projectile,
): number {
  world.probe?.aimed(shot);
  const id = createSprite(world, tile, status, shot.shooter, shot.sector, shot.x, shot.y, shot.z);
  setLook(world, id, shade, size);
  setMotion(world, id, shot.angle, speed, shot.descent);
  return id;
}

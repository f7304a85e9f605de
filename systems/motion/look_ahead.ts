/** Level rays that tell a sprite or a player what stands in front of it. */
import type { Player } from "../../components/player.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { castRay, type RayHit } from "../../engine/geometry/ray.ts";
import { ANGLE_MASK, cos, FULL_TURN, sin } from "../../engine/math/angle.ts";
import { distance2d } from "../../engine/math/distance.ts";
import { isAvatar, isEnemy } from "../sprites.ts";
import type { World } from "../world.ts";

/** A ray from `height` above a sprite's feet. The result lasts until the next ray. */
export function rayFromSprite(world: World, id: number, height: number, angle: number, dz: number = 0): RayHit {
  const { x, y, z, sector } = world.sprite;
  return castRay(world, x[id], y[id], z[id] - height, sector[id], cos(angle), sin(angle), dz, ClipMask.Shot);
}

export function distanceToHit({ sprite }: World, id: number, hit: RayHit): number {
  return distance2d(hit.x - sprite.x[id], hit.y - sprite.y[id]);
}

/** How far a sprite can see along its heading, from its feet; a player, from above their eye. */
export function roomAhead(world: World, id: number): number {
  const height = isAvatar(world, id) ? 40 << 8 : 0;
  return distanceToHit(world, id, rayFromSprite(world, id, height, world.sprite.angle[id]));
}

/** What a creature's shot along `angle` would meet. It turns to look, so one that is flat may get in its own way. */
export function lineOfFire(world: World, id: number, angle: number = world.sprite.angle[id]): RayHit {
  const height = isEnemy(world, id) ? 42 << 8 : isAvatar(world, id) ? 39 << 8 : 0;
  const heading = world.sprite.angle[id];
  world.sprite.angle[id] = angle;
  const hit = rayFromSprite(world, id, height, angle);
  world.sprite.angle[id] = heading;
  return hit;
}

/** What would stop a player who walked straight on. */
export function obstacleAhead(world: World, { x, y, z, sector, angle }: Player): RayHit {
  return castRay(world, x, y, z, sector, cos(angle), sin(angle), 0, ClipMask.Movement);
}

/** Of `count` headings spread evenly from its own, the one in which a sprite can see farthest. */
export function openestHeading(world: World, id: number, count: number): number {
  const { sprite } = world;
  let best = 0, farthest = -1;
  for (let turned = 0; turned < FULL_TURN; turned += FULL_TURN / count) {
    const angle = sprite.angle[id] + turned;
    const hit = rayFromSprite(world, id, 8 << 8, angle);
    const distance = (Math.abs(hit.x - sprite.x[id]) + Math.abs(hit.y - sprite.y[id])) | 0;
    if (distance <= farthest) continue;
    farthest = distance;
    best = angle;
  }
  return best & ANGLE_MASK;
}

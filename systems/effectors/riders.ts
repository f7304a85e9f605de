/** What several effectors do to the things that stand in their sectors. */
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { rotatedX, rotatedY } from "../../engine/math/angle.ts";
import { isAvatar, playerOf, updateSector } from "../sprites.ts";
import type { World } from "../world.ts";

/** A player's body, rather than their hologram, which has no owner. */
export function isPlayerBody(world: World, id: number): boolean {
  return isAvatar(world, id) && world.sprite.owner[id] >= 0;
}

/** Effectors stay where they are, and projectiles fly free. */
export function isCarried({ sprite }: World, id: number): boolean {
  return sprite.status[id] !== Status.Effector && sprite.status[id] !== Status.Projectile;
}

/** Moves a floor, along with what rests in its sector. */
export function shiftFloor(world: World, sector: number, dz: number): void {
  const { sprite, body, bySector } = world;
  const floorZ = world.sector.floorZ[sector] += dz;
  for (let id = bySector.first[sector]; id > NONE; id = bySector.next[id]) {
    if (isPlayerBody(world, id) && playerOf(world, id).onGround) playerOf(world, id).z += dz;
    if (sprite.speedZ[id] !== 0 || !isCarried(world, id)) continue;
    body.previousZ[id] = sprite.z[id] += dz;
    body.floorZ[id] = floorZ;
  }
}

/** Slides a sprite across the map, through anything in its way. */
export function slideSprite(world: World, id: number, dx: number, dy: number): void {
  world.sprite.x[id] += dx;
  world.sprite.y[id] += dy;
  updateSector(world, id);
}

/** Swings a sprite's position round a pivot. */
export function swingSprite({ sprite }: World, id: number, pivotX: number, pivotY: number, turn: number): void {
  const x = sprite.x[id], y = sprite.y[id];
  sprite.x[id] = rotatedX(pivotX, pivotY, x, y, turn);
  sprite.y[id] = rotatedY(pivotX, pivotY, x, y, turn);
}

/** Small questions about a sprite, and small changes to one, that many rules share. */
import { EYE_HEIGHT, type Player } from "../components/player.ts";
import { avatarState } from "../components/views.ts";
import { readOrZero } from "../engine/formats/columns.ts";
import { SurfaceFlag } from "../engine/formats/map_flags.ts";
import { findSector, placeSprite } from "../engine/geometry/locate.ts";
import { canSee } from "../engine/geometry/sight.ts";
import { ANGLE_MASK, angleOf } from "../engine/math/angle.ts";
import { Tile } from "./tiles.ts";
import type { World } from "./world.ts";

export function isEnemy(world: World, id: number): boolean {
  return world.enemyTiles[world.sprite.tile[id]] > 0;
}

/** True of a player's body and of their hologram. `id` may be NONE. */
export function isAvatar(world: World, id: number): boolean {
  return readOrZero(world.sprite.tile, id) === Tile.Player;
}

/** The player whose body or hologram this is. A sprite that names no player in the game gives player 0. */
export function playerOf(world: World, id: number): Player {
  const number = readOrZero(avatarState(world).number, id);
  return world.players[number > 0 && number < world.players.length ? number : 0];
}

/** False for a free slot, and for a sprite that has left the map. */
export function isInMap(world: World, id: number): boolean {
  const sector = world.sprite.sector[id];
  return sector >= 0 && sector < world.sectorCount;
}

/** A clear line from `eye` above one sprite's feet to `height` above another's, in z units. */
export function seesSprite(world: World, id: number, eye: number, other: number, height: number): boolean {
  const { x, y, z, sector } = world.sprite;
  return canSee(world, x[id], y[id], z[id] - eye, sector[id], x[other], y[other], z[other] - height, sector[other]);
}

/** Half of how tall it stands, in z units. */
export function halfHeight({ sprite, tiles }: World, id: number): number {
  return (tiles.height[sprite.tile[id]] * sprite.repeatY[id]) << 1;
}

export function setSize({ sprite }: World, id: number, repeatX: number, repeatY: number = repeatX): void {
  sprite.repeatX[id] = repeatX;
  sprite.repeatY[id] = repeatY;
}

export function setPosition({ sprite }: World, id: number, x: number, y: number, z: number): void {
  sprite.x[id] = x;
  sprite.y[id] = y;
  sprite.z[id] = z;
}

/** Notes where a sprite stands before it acts. */
export function rememberPosition({ sprite, body }: World, id: number): void {
  body.previousX[id] = sprite.x[id];
  body.previousY[id] = sprite.y[id];
  body.previousZ[id] = sprite.z[id];
}

export function setMotion({ sprite }: World, id: number, angle: number, speed: number, speedZ: number): void {
  sprite.angle[id] = angle;
  sprite.speed[id] = speed;
  sprite.speedZ[id] = speedZ;
}

/** Moves a sprite to the list of the sector that it now stands in, if there is one. */
export function updateSector(world: World, id: number): void {
  placeSprite(world, id, world.sprite.x[id], world.sprite.y[id], world.sprite.z[id]);
}

/** Puts a player's body under their eye. */
export function placeBody(world: World, player: Player): void {
  placeSprite(world, player.id, player.x, player.y, player.z + EYE_HEIGHT);
}

export function updatePlayerSector(world: World, player: Player): void {
  player.sector = findSector(world, player.x, player.y, player.sector);
}

/** The light that falls on a sprite: the sky's if there is one, or else the floor's. */
export function ambientShade({ sprite, sector }: World, id: number): number {
  const here = sprite.sector[id];
  return sector.ceilingFlags[here] & SurfaceFlag.Sky ? sector.ceilingShade[here] : sector.floorShade[here];
}

export function easeShade(world: World, id: number): void {
  world.sprite.shade[id] += (ambientShade(world, id) - world.sprite.shade[id]) >> 1;
}

/** The direction from a wall's start to its end. */
export function wallAngle({ wall }: World, index: number): number {
  const end = wall.nextPoint[index];
  return angleOf(wall.x[end] - wall.x[index], wall.y[end] - wall.y[index]);
}

/** The direction from a wall's end to its start, which rounds differently from `wallAngle` and half a turn. */
export function reverseWallAngle({ wall }: World, index: number): number {
  const end = wall.nextPoint[index];
  return angleOf(wall.x[index] - wall.x[end], wall.y[index] - wall.y[end]);
}

/** Turns a sprite as a ball turns that bounces off a wall. */
export function reflectOffWall(world: World, id: number, wall: number): void {
  world.sprite.angle[id] = (2 * wallAngle(world, wall) - world.sprite.angle[id]) & ANGLE_MASK;
}

/** What all projectiles share: a tic's flight, and striking what it ends at. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag, SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import {
  contactIndex,
  isSectorContact,
  isSpriteContact,
  isWallContact,
  sectorContact,
} from "../../engine/geometry/contact.ts";
import { placeSprite } from "../../engine/geometry/locate.ts";
import { strikeSprite } from "../combat/strike.ts";
import { playSound } from "../cues.ts";
import { forEachWithStatus } from "../lists.ts";
import { probeFloor } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { Palette } from "../palettes.ts";
import { strikeCeiling } from "../sectors/breakable_ceilings.ts";
import { strikeWall } from "../sectors/breakable_walls.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { isAvatar, isInMap, reflectOffWall, rememberPosition } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { TileSet } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

/** From this many projectiles on, they share their search for what is in the way. */
const CROWD = 32;

/** These change nothing solid before `strikeContact`. */
const FREE_FLIERS = new TileSet([
  Tile.Rocket,
  Tile.FreezeBolt,
  Tile.ShrinkBolt,
  Tile.LaserBolt,
  Tile.Spit,
  Tile.PsychicBlast,
]);

export function moveProjectiles(world: World): void {
  const { first, next } = world.byStatus;
  let count = 0;
  for (let id = first[Status.Projectile]; id > NONE && count < CROWD; id = next[id]) count++;
  if (count < CROWD) return forEachWithStatus(world, Status.Projectile, moveProjectile);
  forEachWithStatus(world, Status.Projectile, moveInCrowd);
  world.workspace.blockers.release();
}

function moveInCrowd(world: World, id: number): void {
  const { tile, flags } = world.sprite, { blockers } = world.workspace;
  if (FREE_FLIERS.has(tile[id]) && !(flags[id] & SpriteFlag.Solid)) blockers.hold(world);
  else blockers.release();
  moveProjectile(world, id);
}

export function moveProjectile(world: World, id: number): void {
  if (!isInMap(world, id)) return deleteSprite(world, id);
  rememberPosition(world, id);
  world.behaviours.tick[Status.Projectile].get(world.sprite.tile[id])?.(world, id);
}

/** Gives what the projectile ran into. */
export function fly(world: World, id: number): number {
  probeFloor(world, id);
  return meetPlanes(world, id, advance(world, id, ClipMask.Shot));
}

/** A projectile that finds itself beyond the floor or the ceiling has hit it. Its vertical speed then tells which. */
export function meetPlanes(world: World, id: number, contact: number): number {
  const { sprite, body } = world;
  if (isSpriteContact(contact)) return contact;
  const sector = sprite.sector[id];
  const overWater = world.sector.lotag[sector] === SectorTag.WaterSurface;
  if (sprite.z[id] < body.ceilingZ[id]) sprite.speedZ[id] = -1;
  else if (sprite.z[id] <= body.floorZ[id] + (overWater ? 16 << 8 : 0)) return contact;
  else if (!overWater) sprite.speedZ[id] = 1;
  return sectorContact(sector);
}

export function isMirror({ wall }: World, index: number): boolean {
  return wall.overTile[index] === Tile.Mirror || wall.tile[index] === Tile.Mirror;
}

/** Beams glance off mirrors, and can then hit the one who fired them. Gives true if this one did. */
export function glanceOffMirror(world: World, id: number, contact: number): boolean {
  if (!isWallContact(contact) || !isMirror(world, contactIndex(contact))) return false;
  reflectOffWall(world, id, contactIndex(contact));
  world.sprite.owner[id] = id;
  spawn(world, id, Tile.TeleportStar);
  return true;
}

/** Strikes what the projectile ran into. Gives false if that was the sky, where it is gone without a trace. */
export function strikeContact(world: World, id: number, contact: number): boolean {
  const { sprite, sector, body } = world;
  const index = contactIndex(contact);
  world.workspace.blockers.release();
  if (isSpriteContact(contact)) {
    strikeSprite(world, index, id);
    if (isAvatar(world, index)) playSound(world, Sound.BodyHit, index);
    return true;
  }
  if (!isWallContact(contact) && !isSectorContact(contact)) return true;
  placeSprite(world, id, body.previousX[id], body.previousY[id], body.previousZ[id]);
  if (isWallContact(contact)) strikeWall(world, id, index, sprite.x[id], sprite.y[id], sprite.z[id], sprite.tile[id]);
  else if (sprite.speedZ[id] < 0) {
    const here = sprite.sector[id];
    if (sector.ceilingFlags[here] & SurfaceFlag.Sky && sector.ceilingPalette[here] === Palette.Normal) return false;
    strikeCeiling(world, here);
  }
  return true;
}

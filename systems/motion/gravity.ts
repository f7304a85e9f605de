/** Finding the floor under a sprite, and falling to it. */
import { Status } from "../../components/status.ts";
import { SpriteFlag, SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { contactIndex, isSpriteContact, NO_CONTACT } from "../../engine/geometry/contact.ts";
import { zRange } from "../../engine/geometry/z_range.ts";
import { divide } from "../../engine/math/fixed.ts";
import { Palette } from "../palettes.ts";
import { isAvatar, isEnemy } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { advance } from "./move_sprite.ts";

/** A sprite comes to rest this far above the floor, in z units. */
export const REST_HEIGHT = 1 << 8;
export const TERMINAL_SPEED = 6144;

/** Under water, whatever falls faster than the first is set to the second. */
const SINKING_LIMIT = 3122;
const SINKING_SPEED = 3144;

const FOOT_RADIUS = 127;
const PROJECTILE_RADIUS = 4;
const SLIDE_OFF_SPEED = -256;

function isSpaceSky({ sector }: World, index: number, flags: number, tile: number): boolean {
  // The ceiling's palette is the switch for both surfaces.
  return (flags & SurfaceFlag.Sky) !== 0 && (tile === Tile.MoonSky || tile === Tile.OrbitSky) &&
    sector.ceilingPalette[index] === Palette.Normal;
}

export function hasSpaceAbove(world: World, sector: number): boolean {
  return isSpaceSky(world, sector, world.sector.ceilingFlags[sector], world.sector.ceilingTile[sector]);
}

export function hasSpaceBelow(world: World, sector: number): boolean {
  return isSpaceSky(world, sector, world.sector.floorFlags[sector], world.sector.floorTile[sector]);
}

/** None in open space, and a sixth on the moon or under water. */
export function gravityIn(world: World, sector: number): number {
  if (hasSpaceBelow(world, sector)) return 0;
  const weak = hasSpaceAbove(world, sector) || world.sector.lotag[sector] === SectorTag.Underwater;
  return weak ? divide(world.settings.gravity, 6) : world.settings.gravity;
}

function standsOnThings(status: number): boolean {
  return status === Status.Actor || status === Status.Asleep || status === Status.Standable || status === Status.Player;
}

/** Takes the sector's flat heights, ignoring slopes, neighbours and sprites. */
export function assumeSectorRange({ sprite, sector, body }: World, id: number): void {
  body.ceilingZ[id] = sector.ceilingZ[sprite.sector[id]];
  body.floorZ[id] = sector.floorZ[sprite.sector[id]];
}

/** Gives what the sprite stands over. */
function measureRange(world: World, id: number, radius: number): number {
  const { sprite, body } = world;
  const z = sprite.z[id] - REST_HEIGHT;
  const range = zRange(world, sprite.x[id], sprite.y[id], z, sprite.sector[id], radius, ClipMask.Movement);
  body.ceilingZ[id] = range.ceilingZ;
  body.floorZ[id] = range.floorZ;
  return range.floorContact;
}

/** Updates a sprite's `floorZ` and `ceilingZ`. One that finds itself on a creature's head backs off it. */
export function probeFloor(world: World, id: number): void {
  const { sprite } = world;
  const flying = sprite.status[id] === Status.Projectile;
  let contact = NO_CONTACT;
  if (flying) contact = measureRange(world, id, PROJECTILE_RADIUS);
  else if (standsOnThings(sprite.status[id])) contact = measureRange(world, id, FOOT_RADIUS);
  else assumeSectorRange(world, id);

  if (!isSpriteContact(contact)) return;
  const below = contactIndex(contact);
  if (sprite.flags[below] & SpriteFlag.Alignment) return;
  if (isEnemy(world, below) && sprite.palette[below] !== Palette.Frozen) {
    if (!flying) slideOff(world, id);
  } else if (isAvatar(world, below)) {
    if (isEnemy(world, id)) slideOff(world, id);
    else if (flying && sprite.owner[id] === below) assumeSectorRange(world, id);
  }
}

function slideOff(world: World, id: number): void {
  world.body.stackedTic[id] = world.game.tic;
  world.sprite.speed[id] = SLIDE_OFF_SPEED;
  advance(world, id);
}

/** One tic of falling, for everything but scripts, whose `fall` has rules of its own. */
export function fall(world: World, id: number): void {
  const { sprite } = world;
  const sector = sprite.sector[id];
  if (standsOnThings(sprite.status[id])) measureRange(world, id, FOOT_RADIUS);
  else assumeSectorRange(world, id);

  const restZ = world.body.floorZ[id] - REST_HEIGHT;
  if (sprite.z[id] < restZ) {
    const sinkingFast = world.sector.lotag[sector] === SectorTag.Underwater && sprite.speedZ[id] > SINKING_LIMIT;
    const speed = sinkingFast ? SINKING_SPEED : sprite.speedZ[id];
    sprite.speedZ[id] = speed < TERMINAL_SPEED ? speed + gravityIn(world, sector) : TERMINAL_SPEED;
    sprite.z[id] += sprite.speedZ[id];
  }
  if (sprite.z[id] >= restZ) {
    sprite.z[id] = restZ;
    sprite.speedZ[id] = 0;
  }
}

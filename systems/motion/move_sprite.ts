/** Moving a sprite by one tic's travel, as far as the map and the rules of its kind allow. */
import { Status } from "../../components/status.ts";
import { scriptState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { clipMove } from "../../engine/geometry/clip_move.ts";
import { isSpriteContact, isWallContact, NO_CONTACT, sectorContact } from "../../engine/geometry/contact.ts";
import { pushOut } from "../../engine/geometry/push_out.ts";
import { changeSector } from "../../engine/geometry/sprite_lists.ts";
import { cos, sin, UNIT_SHIFT } from "../../engine/math/angle.ts";
import { Palette } from "../palettes.ts";
import { randomAngle } from "../random.ts";
import { ActorType } from "../spawn/spawn.ts";
import { halfHeight, isEnemy, updateSector } from "../sprites.ts";
import { SectorTag, sectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

/** The room that a moving thing needs above and below its middle, in z units. */
export const CLEARANCE = 4 << 8;

/** From map units to `clipMove`'s, and half of that: a sprite that clips travels half its nominal speed. */
export const SPEED_SHIFT = 13;

/** Wider than this, an enemy is a full-size boss. */
export const BOSS_SIZE = 60;

/** An enemy that walks into something without watching its footing turns this far. */
const BUMP_TURN = 768;

function clipRadius(world: World, id: number, enemy: boolean): number {
  const { sprite } = world;
  const declared = sprite.clipDistance[id] << 2;
  if (!enemy) return sprite.status[id] === Status.Projectile ? 8 : declared;
  if (sprite.repeatX[id] > BOSS_SIZE) return 1024;
  if (sprite.tile[id] === Tile.Enforcer) return 292;
  return world.program.actors.type[sprite.tile[id]] & ActorType.Enemy ? declared : 192;
}

function mayEnter(world: World, id: number, sector: number): boolean {
  const { sprite } = world;
  const home = world.body.homeSector[id];
  if (sector === NONE || (home >= 0 && home !== sector)) return false;
  const tile = sprite.tile[id], tag = world.sector.lotag[sector];
  if (tile === Tile.Emperor && sprite.palette[id] === Palette.Normal) return tag === SectorTag.BossArena;
  const shunsWater = tile === Tile.Battlelord || tile === Tile.Emperor || tile === Tile.Enforcer ||
    (tile === Tile.Trooper && sprite.speedZ[id] === 0);
  return !(shunsWater && tag === SectorTag.WaterSurface);
}

/** An enemy stays where it was at the edge of where it may go, and now and then picks a new heading. */
function turnBack(world: World, id: number, sector: number): number {
  const { sprite } = world;
  const tile = sprite.tile[id];
  const atWater = tile === Tile.Enforcer && sectorTag(world, sector) === SectorTag.WaterSurface;
  if (atWater || ((scriptState(world).count[id] & 3) === 1 && tile !== Tile.Commander)) {
    sprite.angle[id] = randomAngle(world);
  }
  updateSector(world, id);
  return sectorContact(Math.max(sector, 0));
}

/** Gives what the sprite ran into. Effects, and enemies shrunk to nothing, pass through everything. */
export function moveSprite(world: World, id: number, dx: number, dy: number, dz: number, mask: number): number {
  const { sprite, body } = world;
  const enemy = isEnemy(world, id);
  if (sprite.status[id] === Status.Effect || (enemy && sprite.repeatX[id] < 4)) {
    sprite.x[id] += dx;
    sprite.y[id] += dy;
    sprite.z[id] += dz;
    if (enemy) updateSector(world, id);
    return NO_CONTACT;
  }

  const { x, y, sector, contact } = clipMove(
    world,
    sprite.x[id],
    sprite.y[id],
    sprite.z[id] - halfHeight(world, id),
    sprite.sector[id],
    dx << SPEED_SHIFT,
    dy << SPEED_SHIFT,
    clipRadius(world, id, enemy),
    CLEARANCE,
    CLEARANCE,
    mask,
  );
  if (enemy) {
    if (!mayEnter(world, id, sector)) return turnBack(world, id, sector);
    if ((isWallContact(contact) || isSpriteContact(contact)) && body.probeDelay[id] === 0) {
      sprite.angle[id] += BUMP_TURN;
    }
  }
  sprite.x[id] = x;
  sprite.y[id] = y;
  changeSector(world, id, sector);

  const z = sprite.z[id] + (dz >> 1);
  if (z > body.ceilingZ[id] && z <= body.floorZ[id]) sprite.z[id] = z;
  else if (contact === NO_CONTACT) return sectorContact(sector);
  return contact;
}

/** One tic's travel along x, at a sprite's own speed and heading. */
export function stepX({ sprite }: World, id: number): number {
  return (sprite.speed[id] * cos(sprite.angle[id])) >> UNIT_SHIFT;
}

export function stepY({ sprite }: World, id: number): number {
  return (sprite.speed[id] * sin(sprite.angle[id])) >> UNIT_SHIFT;
}

/** Moves a sprite `speed` along `angle`, and by its own vertical speed. */
export function moveAlong(world: World, id: number, angle: number, speed: number, mask: number): number {
  const dx = (speed * cos(angle)) >> UNIT_SHIFT, dy = (speed * sin(angle)) >> UNIT_SHIFT;
  return moveSprite(world, id, dx, dy, world.sprite.speedZ[id], mask);
}

/** Moves a sprite by its own speeds and heading. Gives what it ran into. */
export function advance(world: World, id: number, mask: number = ClipMask.Movement): number {
  return moveAlong(world, id, world.sprite.angle[id], world.sprite.speed[id], mask);
}

/** Eases a creature that has been hit, or has landed hard, away from the walls. */
export function pushClear(world: World, id: number): void {
  const { sprite } = world;
  const { x, y, sector } = pushOut(
    world,
    sprite.x[id],
    sprite.y[id],
    sprite.z[id],
    sprite.sector[id],
    128,
    CLEARANCE,
    CLEARANCE,
    ClipMask.Movement,
  );
  sprite.x[id] = x;
  sprite.y[id] = y;
  changeSector(world, id, sector);
}

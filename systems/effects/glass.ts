/** Shards of glass and ice: the ways of throwing them, and their three bounces. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE, readOrZero } from "../../engine/formats/columns.ts";
import { findSector } from "../../engine/geometry/locate.ts";
import { EIGHTH_TURN, HALF_TURN } from "../../engine/math/angle.ts";
import { divide, sign } from "../../engine/math/fixed.ts";
import type { Behaviour } from "../behaviour.ts";
import { fall, REST_HEIGHT } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { Palette } from "../palettes.ts";
import { chance, random, randomAngle } from "../random.ts";
import { createSprite, setLook } from "../spawn/create.ts";
import { setMotion, setSize, updateSector } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { tileRange } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const SHAPES = 3;
const BOUNCES = 3;
const FASTEST_FALL = 4096;

const shardState = defineState(({ scratch }) => ({ bounces: scratch.a }));

/** `serial` picks the shape. */
function createShard(
  world: World,
  by: number,
  serial: number,
  sector: number,
  x: number,
  y: number,
  z: number,
): number {
  const id = createSprite(world, Tile.GlassShard + serial % SHAPES, Status.Effect, by, sector, x, y, z);
  setLook(world, id, -32, 36);
  return id;
}

function createShardAbove(world: World, source: number, serial: number, height: number): number {
  const { sector, x, y, z } = world.sprite;
  return createShard(world, source, serial, sector[source], x[source], y[source], z[source] - height);
}

function randomSpeed(world: World): number {
  return 32 + (random(world) & 63);
}

/** Shards that fall away behind a sprite. */
export function shatterSprite(world: World, source: number, count: number): void {
  for (let serial = count - 1; serial >= 0; serial--) {
    const angle = world.sprite.angle[source] + HALF_TURN - EIGHTH_TURN + (random(world) & 511);
    const speedZ = 1024 - (random(world) & 1023);
    setMotion(world, createShardAbove(world, source, serial, 0), angle, randomSpeed(world), speedZ);
  }
}

/** Shards of many colours from all the way up a statue. */
export function shatterStatue(world: World, source: number, count: number): void {
  for (let serial = count - 1; serial >= 0; serial--) {
    const angle = randomAngle(world);
    const speedZ = 1024 - (random(world) & 2047);
    const speed = randomSpeed(world);
    const id = createShardAbove(world, source, serial, random(world) & (63 << 8));
    setMotion(world, id, angle, speed, speedZ);
    world.sprite.palette[id] = random(world) & 15;
  }
}

/** Ice that falls all round a small frozen creature. */
export function shatterIce(world: World, source: number, count: number): void {
  for (let serial = count - 1; serial >= 0; serial--) {
    const speedZ = 1024 - (random(world) & 1023);
    const speed = randomSpeed(world);
    const id = createShardAbove(world, source, serial, 0);
    setMotion(world, id, randomAngle(world), speed, speedZ);
    world.sprite.palette[id] = Palette.Frozen;
  }
}

/** A script's `lotsofglass`: shards thrown upwards, in the actor's own colour. */
export function shedGlass(world: World, source: number, count: number): void {
  const { sprite } = world;
  for (let serial = count; serial > 0; serial--) {
    const angle = randomAngle(world);
    const id = createShardAbove(world, source, serial, (random(world) & 16) << 8);
    const speedZ = -512 - (random(world) & 2047);
    setMotion(world, id, angle, randomSpeed(world), speedZ);
    sprite.shade[id] = random(world) & 15;
    sprite.palette[id] = sprite.palette[source];
  }
}

/** A height in the pane's sector. It is only believed near z = 0: elsewhere shards start level with the shot. */
function randomPaneZ(world: World, by: number, sector: number): number {
  const reach = 32 << 8;
  const floorZ = readOrZero(world.sector.floorZ, sector);
  const z = floorZ - (random(world) & Math.abs(readOrZero(world.sector.ceilingZ, sector) - floorZ));
  return Math.abs(z) <= reach ? z : world.sprite.z[by] - reach + (random(world) & (2 * reach - 1));
}

/** Shards at even steps along a wall, which fly back the way that the shot came. */
function shatterPane(world: World, by: number, index: number, count: number, stained: boolean): void {
  const { sprite, wall } = world;
  const end = wall.nextPoint[index];
  const dx = wall.x[end] - wall.x[index], dy = wall.y[end] - wall.y[index];
  // Plain glass starts one unit into the room, and makes no shard where even that is outside the map.
  const inset = stained ? 0 : 1;
  let x = wall.x[index] - inset * sign(dy), y = wall.y[index] + inset * sign(dx), sector = NONE;
  for (let serial = count; serial > 0; serial--) {
    x += divide(dx, count + 1);
    y += divide(dy, count + 1);
    sector = findSector(world, x, y, sector);
    if (sector === NONE && !stained) continue;
    const id = createShard(world, by, serial, sprite.sector[by], x, y, randomPaneZ(world, by, sector));
    const speedZ = -(random(world) & (stained ? 2047 : 1023));
    setMotion(world, id, sprite.angle[by] - HALF_TURN, randomSpeed(world), speedZ);
    if (stained) sprite.palette[id] = random(world) & 7;
  }
}

export function shatterWall(world: World, by: number, wall: number, count: number): void {
  shatterPane(world, by, wall, count, false);
}

export function shatterStainedWall(world: World, by: number, wall: number, count: number): void {
  shatterPane(world, by, wall, count, true);
}

/** Drops `count` shards along each edge of a ceiling light but the last. */
export function shatterCeiling(world: World, by: number, sector: number, count: number): void {
  const { wall } = world;
  const first = world.sector.firstWall[sector], last = first + world.sector.wallCount[sector] - 1;
  for (let edge = first; edge < last; edge++) {
    const stepX = divide(wall.x[edge + 1] - wall.x[edge], count + 1);
    const stepY = divide(wall.y[edge + 1] - wall.y[edge], count + 1);
    for (let step = 1; step <= count; step++) {
      const angle = randomAngle(world);
      const z = world.sector.ceilingZ[sector] + ((random(world) & 15) << 8);
      const x = wall.x[edge] + step * stepX, y = wall.y[edge] + step * stepY;
      setMotion(world, createShard(world, by, count + 1 - step, sector, x, y, z), angle, random(world) & 31, 0);
    }
  }
}

/** Each bounce is lower than the last, and halves the shard. */
function bounce(world: World, id: number): void {
  const { sprite } = world;
  const bouncesLeft = BOUNCES - shardState(world).bounces[id]++;
  sprite.speedZ[id] = -(bouncesLeft << 8) - (random(world) & 511);
  if (world.sector.lotag[sprite.sector[id]] === SectorTag.Underwater) sprite.speedZ[id] >>= 1;
  setSize(world, id, sprite.repeatX[id] >> 1, sprite.repeatY[id] >> 1);
  if (chance(world, 96)) updateSector(world, id);
}

function moveShard(world: World, id: number): void {
  const { sprite } = world;
  fall(world, id);
  sprite.speedZ[id] = Math.min(sprite.speedZ[id], FASTEST_FALL);
  if (shardState(world).bounces[id] === BOUNCES) return deleteSprite(world, id);
  if (sprite.z[id] === world.body.floorZ[id] - REST_HEIGHT) bounce(world, id);
  if (sprite.speed[id] > 0) {
    sprite.speed[id] -= 2;
    // The speed's low bits become the two flips, which makes it glitter.
    sprite.flags[id] = (sprite.speed[id] & 3) << 2;
  } else {
    sprite.speed[id] = 0;
  }
  advance(world, id);
}

export const shard: Behaviour = { tiles: tileRange(Tile.GlassShard, SHAPES), tick: { [Status.Effect]: moveShard } };

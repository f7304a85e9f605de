/** What instant shots leave behind: holes and blood on walls, and trails in water. */
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag, WallFlag } from "../../engine/formats/map_flags.ts";
import { findSector } from "../../engine/geometry/locate.ts";
import type { RayHit } from "../../engine/geometry/ray.ts";
import { HALF_TURN, QUARTER_TURN } from "../../engine/math/angle.ts";
import { distance2d } from "../../engine/math/distance.ts";
import { divide } from "../../engine/math/fixed.ts";
import type { Behaviour } from "../behaviour.ts";
import { hasBlastHole } from "../effectors/blast_hole.ts";
import { advance } from "../motion/move_sprite.ts";
import { Palette } from "../palettes.ts";
import { spriteDistance } from "../proximity.ts";
import { jitter, random, randomAngle } from "../random.ts";
import { createSprite, setLook } from "../spawn/create.ts";
import { spawn } from "../spawn/spawn.ts";
import { reverseWallAngle, setPosition, updateSector } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { BLOOD_SPLATS } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import { type Shot, traceShot } from "../weapons/shot.ts";
import type { World } from "../world.ts";

const SPLAT_REACH = 1024;
const SHORTEST_TRACER = 3084;

/** The wall whose texture was hit. Below an opening, that may be the one on the other side. */
export function visibleSide({ wall, sector }: World, hit: RayHit): number {
  const behind = wall.nextSector[hit.wall];
  const swapped = wall.flags[hit.wall] & WallFlag.SwapBottom && behind >= 0 && hit.z >= sector.floorZ[behind];
  return swapped && wall.nextWall[hit.wall] !== NONE ? wall.nextWall[hit.wall] : hit.wall;
}

/** A mark would be left hanging in the air by a wall that may move, break or be seen through. */
function takesMarks(world: World, hit: RayHit): boolean {
  const { wall, sector } = world;
  const behind = wall.nextSector[hit.wall], partner = wall.nextWall[hit.wall];
  if (wall.hitag[hit.wall] !== 0 || (partner !== NONE && wall.hitag[partner] !== 0)) return false;
  if (wall.flags[hit.wall] & WallFlag.Masked || wall.overTile[hit.wall] === Tile.InvisibleForceField) return false;
  if (sector.lotag[hit.sector] !== SectorTag.Plain) return false;
  // A damaged wall that names a sector below −1 is solid, but takes no marks.
  if (behind < 0) return behind === NONE;
  return sector.lotag[behind] === SectorTag.Plain && !hasBlastHole(world, behind);
}

/** Turns a mark flat to the wall and lifts it off by `gap`. */
function layOnWall(world: World, mark: number, wall: number, gap: number): void {
  world.sprite.angle[mark] = reverseWallAngle(world, wall) + QUARTER_TURN;
  world.sprite.speed[mark] = -gap;
  advance(world, mark);
}

export function leaveBulletHole(world: World, spark: number, hit: RayHit): void {
  if (!takesMarks(world, hit)) return;
  const { first, next } = world.byStatus;
  for (let id = first[Status.Effect]; id !== NONE; id = next[id]) {
    if (world.sprite.tile[id] !== Tile.BulletHole) continue;
    const spacing = 12 + (random(world) & 7);
    if (spriteDistance(world, id, spark) < spacing) return;
  }
  layOnWall(world, spawn(world, spark, Tile.BulletHole), hit.wall, 1);
}

/** Blood is a shot too: it flies out behind a wounded creature and stains the wall that it reaches. */
export const bloodSpray: Behaviour = {
  tiles: BLOOD_SPLATS.tiles,
  shoot(world, shot) {
    const { sprite, sector } = world;
    shot.angle += (shot.player ? 0 : HALF_TURN) + jitter(world, 64);
    shot.descent = jitter(world, 1024);
    const hit = traceShot(world, shot);
    if (hit.wall === NONE || distance2d(shot.x - hit.x, shot.y - hit.y) >= SPLAT_REACH || !takesMarks(world, hit)) {
      return;
    }
    const behind = world.wall.nextSector[hit.wall];
    if (behind !== NONE && sector.floorZ[hit.sector] - sector.floorZ[behind] <= 16 << 8) return;

    const splat = spawn(world, shot.shooter, shot.tile);
    setPosition(world, splat, hit.x, hit.y, hit.z);
    sprite.flags[splat] |= random(world) & SpriteFlag.FlipX;
    layOnWall(world, splat, hit.wall, 12);
    updateSector(world, splat);
    const source = sprite.tile[shot.shooter];
    if (source === Tile.OozeCanister || source === Tile.Protector) sprite.palette[splat] = Palette.GreenBlood;
  },
};

/** Bubbles along the path of a long shot that ends under water, and smoke where the path is dry. */
export function leaveTracer(world: World, from: RayHit, to: Shot): void {
  if (Math.abs(to.x - from.x) + Math.abs(to.y - from.y) < SHORTEST_TRACER) return;
  const puffs = 8 - (world.players.length >> 1);
  const stepX = divide(to.x - from.x, puffs + 1), stepY = divide(to.y - from.y, puffs + 1);
  const stepZ = divide(to.z - from.z, puffs + 1);
  for (let puff = 1, sector = NONE; puff <= puffs; puff++) {
    const x = from.x + puff * stepX, y = from.y + puff * stepY, z = from.z + puff * stepZ;
    sector = findSector(world, x, y, sector);
    if (sector === NONE) continue;
    const wet = world.sector.lotag[sector] === SectorTag.Underwater;
    const id = createSprite(world, wet ? Tile.Bubble : Tile.Smoke, Status.Effect, world.players[0].id, sector, x, y, z);
    setLook(world, id, -32, 14);
    if (!wet) continue;
    world.sprite.angle[id] = randomAngle(world);
    world.sprite.repeatY[id] = 4 + (random(world) & 3);
    world.sprite.repeatX[id] = 4 + (random(world) & 3);
  }
}

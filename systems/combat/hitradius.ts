/**
 * Hitradius: a blast acts at once on all within its radius. It breaks ceilings and walls, strikes scenery and sleepers
 * as a shot would, and sets the pending damage of everything else that it can see by which third of the radius that is in.
 */
import { EYE_HEIGHT } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { findSector } from "../../engine/geometry/locate.ts";
import { canSee } from "../../engine/geometry/sight.ts";
import { isFree } from "../../engine/geometry/sprite_lists.ts";
import { angleOf } from "../../engine/math/angle.ts";
import { distance3d } from "../../engine/math/distance.ts";
import { divide } from "../../engine/math/fixed.ts";
import { leaveCamera } from "../player/viewpoint.ts";
import { spriteDistance } from "../proximity.ts";
import { random, randomBelow } from "../random.ts";
import { strikeCeiling } from "../sectors/breakable_ceilings.ts";
import { strikeWall } from "../sectors/breakable_walls.ts";
import { saturate16 } from "../spawn/create.ts";
import { isAvatar, isEnemy, isInMap, playerOf, seesSprite } from "../sprites.ts";
import { CAPTIVES, FLAMMABLES, IMMOVABLE_ENEMIES, POOL_BALLS } from "../tile_groups.ts";
import { TileSet } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { SHRUNKEN_SIZE } from "./pending_damage.ts";
import { KNOCKBACK, strikeSprite } from "./strike.ts";

/** The lists that a blast visits, in order, and whether it strikes their sprites rather than hurting them by distance. */
const VISITS: readonly (readonly [status: number, strikes: boolean])[] = [
  [Status.Scenery, true],
  [Status.Actor, false],
  [Status.Standable, false],
  [Status.Player, false],
  [Status.Faller, false],
  [Status.Asleep, true],
  [Status.Effect, true],
];

/** Hurt although nothing collides with them. */
const ALWAYS_EXPOSED = new TileSet([Tile.TripBomb, Tile.PlayerCorpse, ...POOL_BALLS.tiles]);

/** Struck as well as hurt. */
const FRAGILE = new TileSet([...CAPTIVES.tiles, ...POOL_BALLS.tiles, Tile.Statue, Tile.StatueLit, Tile.DeadMarine]);

/** A rocket narrower than this is the devastator's, which leaves walls alone. */
const FULL_ROCKET_SIZE = 11;

interface Blast {
  readonly source: number;
  readonly radius: number;
  /** The bounds of the damage in the outer, middle and inner third. */
  readonly bounds: number[];
  /** One random height above the feet, at which sleepers are tested for cover. */
  readonly sightHeight: number;
}

/** The usual blast: from a quarter of `strength` at the edge to all of it at the centre. */
export function blast(world: World, source: number, radius: number, strength: number): void {
  hitRadius(world, source, radius, strength >> 2, strength >> 1, strength - (strength >> 2), strength);
}

export function hitRadius(
  world: World,
  source: number,
  radius: number,
  weakest: number,
  weak: number,
  strong: number,
  strongest: number,
): void {
  if (world.probe?.skips("hitradius")) return;
  world.probe?.blasted(source, radius, weakest, strongest);
  const { sprite, byStatus } = world;
  const smallRocket = sprite.tile[source] === Tile.Rocket && sprite.repeatX[source] < FULL_ROCKET_SIZE;
  if (!smallRocket && !shrinks(world, source) && isInMap(world, source)) shakeSurroundings(world, source, radius);

  const sightHeight = (16 << 8) - (random(world) & ((32 << 8) - 1));
  const blast: Blast = { source, radius, bounds: [weakest, weak, strong, strongest], sightHeight };
  for (const [status, strikes] of VISITS) {
    for (let id = byStatus.first[status], next; id !== NONE; id = next) {
      next = byStatus.next[id];
      // No approximation of the distance is under half of its longest axis.
      if (Math.abs(sprite.x[id] - sprite.x[source]) >> 1 > radius) continue;
      if (Math.abs(sprite.y[id] - sprite.y[source]) >> 1 > radius) continue;
      if (strikes || FLAMMABLES.has(sprite.tile[id])) strike(world, blast, id);
      else if (isExposed(world, source, id)) hurt(world, blast, id);
    }
  }
}

function shrinks(world: World, source: number): boolean {
  return world.sprite.tile[source] === Tile.ShrinkBolt;
}

/** Spreads from sector to sector through each wall whose starting point is in range. */
function shakeSurroundings(world: World, source: number, radius: number): void {
  const { sprite, sector, wall } = world;
  const x = sprite.x[source], y = sprite.y[source], z = sprite.z[source];
  const isInRange = (point: number): boolean => Math.abs(wall.x[point] - x) + Math.abs(wall.y[point] - y) < radius;
  const reached = new Set([sprite.sector[source]]);
  // Where rooms overlap, each search prefers what the last one found. The first has nothing to go on.
  let halfway = NONE;
  for (const here of reached) {
    const first = sector.firstWall[here];
    // Two corners stand for the whole ceiling.
    const underCeiling = isInRange(first) || isInRange(wall.nextPoint[wall.nextPoint[first]]);
    if (underCeiling && (sector.ceilingZ[here] - z) >> 8 < radius) strikeCeiling(world, here);

    for (let index = first; index < first + sector.wallCount[here]; index++) {
      if (!isInRange(index)) continue;
      if (wall.nextSector[index] >= 0) reached.add(wall.nextSector[index]);
      const end = wall.nextPoint[index];
      const halfwayX = (((wall.x[index] + wall.x[end]) >> 1) + x) >> 1;
      const halfwayY = (((wall.y[index] + wall.y[end]) >> 1) + y) >> 1;
      halfway = findSector(world, halfwayX, halfwayY, halfway);
      if (halfway !== NONE && canSee(world, halfwayX, halfwayY, z, halfway, x, y, z, sprite.sector[source])) {
        strikeWall(world, source, index, wall.x[index], wall.y[index], z, sprite.tile[source]);
      }
    }
  }
}

/** Cover saves only enemies: scenery breaks through walls. */
function strike(world: World, { source, radius, sightHeight }: Blast, id: number): void {
  if (shrinks(world, source) && !(world.sprite.flags[id] & SpriteFlag.Solid)) return;
  if (spriteDistance(world, source, id) >= radius) return;
  if (!isEnemy(world, id) || seesSprite(world, id, sightHeight, source, sightHeight)) strikeSprite(world, id, source);
}

function isExposed(world: World, source: number, id: number): boolean {
  const { sprite } = world;
  if (id === source || sprite.strength[id] < 0) return false;
  if (!(sprite.flags[id] & SpriteFlag.Solid) && !isEnemy(world, id) && !ALWAYS_EXPOSED.has(sprite.tile[id])) {
    return false;
  }
  const fired = id === sprite.owner[source];
  if (shrinks(world, source)) return sprite.tile[id] === Tile.Shark || (!fired && sprite.repeatX[id] >= SHRUNKEN_SIZE);
  return !(fired && sprite.tile[source] === Tile.Mortar);
}

function hurt(world: World, blast: Blast, id: number): void {
  const { sprite, damage } = world;
  const { source } = blast;
  const dx = sprite.x[id] - sprite.x[source], dy = sprite.y[id] - sprite.y[source];
  const z = isAvatar(world, id) ? sprite.z[id] - EYE_HEIGHT : sprite.z[id];
  const distance = distance3d(dx, dy, (sprite.z[source] - z) >> 4);
  if (distance >= blast.radius || !seesSprite(world, id, 8 << 8, source, 12 << 8)) return;

  damage.angle[id] = angleOf(dx, dy);
  if (shrinks(world, source)) {
    damage.cause[id] = Tile.ShrinkBolt;
    if (sprite.strength[source] === 0) {
      damage.pending[id] = 0;
      world.probe?.deposited(id, source, 0);
    }
  } else {
    damage.cause[id] = sprite.tile[source] === Tile.Rocket && sprite.strength[id] > 0 ? Tile.Rocket : Tile.Blast;
    // Set, not added: a blast wipes out the hits before it.
    damage.pending[id] = saturate16(rollDamage(world, blast, distance));
    world.probe?.deposited(id, source, damage.pending[id]);
    if (!IMMOVABLE_ENEMIES.has(sprite.tile[id])) {
      sprite.speed[id] = saturate16(Math.max(sprite.speed[id], 0) + sprite.strength[source] * KNOCKBACK);
    }
    if (FRAGILE.has(sprite.tile[id])) strikeSprite(world, id, source);
  }

  const attacker = sprite.owner[source];
  if (sprite.tile[id] === Tile.Blast || attacker < 0 || isFree(world, attacker)) return;
  if (isAvatar(world, id)) leaveCamera(world, playerOf(world, id));
  damage.attacker[id] = attacker;
}

function rollDamage(world: World, { radius, bounds }: Blast, distance: number): number {
  const third = distance < divide(radius, 3) ? 2 : distance < divide(2 * radius, 3) ? 1 : 0;
  // An empty band is widened by one, and stays so for the rest of the blast.
  if (bounds[third + 1] === bounds[third]) bounds[third + 1]++;
  return bounds[third] + randomBelow(world, bounds[third + 1] - bounds[third]);
}

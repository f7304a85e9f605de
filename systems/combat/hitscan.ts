/**
 * Hitscan: a bullet arrives in the tic in which it is fired. A spark sprite is made where the ray ends; it carries the
 * damage, and it is what strikes the target.
 */
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag, SurfaceFlag } from "../../engine/formats/map_flags.ts";
import type { Player } from "../../components/player.ts";
import type { RayHit } from "../../engine/geometry/ray.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSound } from "../cues.ts";
import { lowChance, random, randomBelow } from "../random.ts";
import { runScript } from "../scripts/run.ts";
import { strikeCeiling } from "../sectors/breakable_ceilings.ts";
import { strikeWall } from "../sectors/breakable_walls.ts";
import { Sound } from "../sounds.ts";
import { createSprite, saturate16, setLook } from "../spawn/create.ts";
import { spawn } from "../spawn/spawn.ts";
import { isAvatar, setSize } from "../sprites.ts";
import { DOOR_TILES, SHOOTABLE_SWITCHES } from "../switches/kinds.ts";
import { pressSpriteSwitch, pressWallSwitch } from "../switches/press.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import { lightShooter, type Shot, traceShot } from "../weapons/shot.ts";
import type { World } from "../world.ts";
import { leaveBulletHole, leaveTracer, visibleSide } from "./marks.ts";
import { aimRay } from "./spread.ts";
import { spurtBlood, strikeSprite } from "./strike.ts";

/** A player's bullet does up to one less than this on top of its script's strength. */
const DAMAGE_RANGE = 6;

export const bullets: Behaviour = {
  tiles: [Tile.Bullet, Tile.Pellet, Tile.ChaingunBullet],
  shoot: hitscan,
};

export const sparks: Behaviour = {
  tiles: [Tile.Bullet],
  tick: { [Status.Projectile]: runScript },
};

/** Aims and traces a ray that cannot hit its shooter, who is left solid whatever they were before. */
export function aimAndTrace(world: World, shot: Shot): RayHit {
  const { flags } = world.sprite;
  aimRay(world, shot);
  flags[shot.shooter] &= ~SpriteFlag.Solid;
  const hit = traceShot(world, shot);
  flags[shot.shooter] |= SpriteFlag.Solid;
  return hit;
}

export function hitscan(world: World, shot: Shot): void {
  if (world.probe?.skips("hitscan")) return;
  const { sprite } = world;
  const { player } = shot;
  lightShooter(world, shot);
  const hit = aimAndTrace(world, shot);
  if (hit.sector === NONE) return;
  const traced = (random(world) & 15) === 0;
  if (traced && world.sector.lotag[hit.sector] === SectorTag.Underwater) leaveTracer(world, hit, shot);

  const spark = createSprite(world, Tile.Bullet, Status.Projectile, shot.shooter, hit.sector, hit.x, hit.y, hit.z);
  setLook(world, spark, -15, player ? 10 : 24);
  sprite.angle[spark] = shot.angle;
  const bonus = player ? randomBelow(world, DAMAGE_RANGE) : 0;
  sprite.strength[spark] = saturate16(world.program.actors.strength[shot.tile] + bonus);

  let mayRicochet = true;
  if (!player) landEnemyBullet(world, spark, hit);
  else if (hit.sprite !== NONE) mayRicochet = landOnSprite(world, player, spark, hit.sprite);
  else if (hit.wall !== NONE) mayRicochet = landOnWall(world, player, spark, hit);
  else mayRicochet = landOnPlane(world, spark, hit.sector, shot.descent < 0);
  if (mayRicochet && lowChance(world, 4)) playSound(world, Sound.Ricochet, spark);
}

function landEnemyBullet(world: World, spark: number, hit: RayHit): void {
  if (hit.sprite !== NONE) {
    strikeSprite(world, hit.sprite, spark);
    if (isAvatar(world, hit.sprite)) setSize(world, spark, 0);
    else spawn(world, spark, Tile.Smoke);
  } else if (hit.wall !== NONE) strikeWall(world, spark, hit.wall, hit.x, hit.y, hit.z, Tile.Bullet);
}

// Each of these gives false if the bullet was swallowed, by a switch or by the sky.

function landOnSprite(world: World, player: Player, spark: number, target: number): boolean {
  strikeSprite(world, target, spark);
  if (isAvatar(world, target) && (!world.coop || world.options.friendlyFire)) {
    setSize(world, spark, 0);
    spurtBlood(world, spark, 64);
  } else spawn(world, spark, Tile.Smoke);
  if (!SHOOTABLE_SWITCHES.has(world.sprite.tile[target])) return true;
  pressSpriteSwitch(world, player, target);
  return false;
}

function landOnWall(world: World, player: Player, spark: number, hit: RayHit): boolean {
  const tile = world.wall.tile[hit.wall];
  spawn(world, spark, Tile.Smoke);
  if (SHOOTABLE_SWITCHES.has(tile)) {
    pressWallSwitch(world, player, hit.wall);
    return false;
  }
  if (!DOOR_TILES.has(tile)) leaveBulletHole(world, spark, hit);
  strikeWall(world, spark, visibleSide(world, hit), hit.x, hit.y, hit.z, Tile.Bullet);
  return true;
}

function landOnPlane(world: World, spark: number, sector: number, upwards: boolean): boolean {
  if (upwards && world.sector.ceilingFlags[sector] & SurfaceFlag.Sky) {
    setSize(world, spark, 0);
    return false;
  }
  if (upwards) strikeCeiling(world, sector);
  spawn(world, spark, Tile.Smoke);
  return true;
}

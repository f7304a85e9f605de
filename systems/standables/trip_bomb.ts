/** A mine on a wall. Once whoever set it has stepped away it shines a beam, and goes off when that changes length. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { placeSprite } from "../../engine/geometry/locate.ts";
import { cos, QUARTER_TURN, sin } from "../../engine/math/angle.ts";
import type { Behaviour } from "../behaviour.ts";
import { blast } from "../combat/hitradius.ts";
import { resolveDamage } from "../combat/pending_damage.ts";
import { playSound } from "../cues.ts";
import { throwScrap } from "../effects/scrap.ts";
import { distanceToHit, lineOfFire } from "../motion/look_ahead.ts";
import { advance } from "../motion/move_sprite.ts";
import { distanceToNearestPlayer } from "../proximity.ts";
import { Sound } from "../sounds.ts";
import { createSprite, setLook } from "../spawn/create.ts";
import { discard, isAboveSkill, spawn } from "../spawn/spawn.ts";
import { reverseWallAngle, setMotion, setSize, updateSector } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

/** Arming counts only while no player is near, until it is committed. */
const Arming = { Committed: 17, Shining: 32, Armed: 33 } as const;
const SAFE_DISTANCE = 768;

/** The fuse counts down from one of the first two. */
const Fuse = { Shot: 16, Tripped: 13, Spent: 8 } as const;

const LENS_HEIGHT = 3 << 8;
const SEGMENT_LENGTH = 1024;

/** The scripts' choice of how beams look. Any other value hides them. */
const LaserMode = { Plain: 0, Translucent: 1, NightVisionOnly: 2 } as const;

const bombState = defineState(({ sprite, scratch, body }) => ({
  arming: scratch.a,
  /** 0 until it is set off. */
  fuse: scratch.c,
  beamAngle: scratch.f,
  beamLength: body.lastSeenX,
  /** The bomb's id, on it and on each piece of its beam. */
  mark: sprite.hitag,
}));

export function plantTripBomb(
  world: World,
  owner: number,
  sector: number,
  x: number,
  y: number,
  z: number,
  shotAngle: number,
  wall: number,
): void {
  const { sprite } = world, bomb = bombState(world);
  const id = createSprite(world, Tile.TripBomb, Status.Standable, owner, sector, x, y, z);
  setLook(world, id, -16, 4, 5);
  bomb.mark[id] = id;
  playSound(world, Sound.TripBombPlaced, id);
  setMotion(world, id, shotAngle, -20, 0);
  advance(world, id);
  sprite.flags[id] = SpriteFlag.WallAligned;
  bomb.beamAngle[id] = sprite.angle[id] = reverseWallAngle(world, wall) - QUARTER_TURN;
}

/** One that the map placed sleeps until a player comes. */
function setUp(world: World, id: number): void {
  if (isAboveSkill(world, id)) return discard(world, id);
  const { sprite } = world, bomb = bombState(world);
  setSize(world, id, 4, 5);
  sprite.owner[id] = bomb.mark[id] = id;
  sprite.speed[id] = 16;
  advance(world, id);
  bomb.arming[id] = Arming.Committed;
  bomb.beamAngle[id] = sprite.angle[id];
  setStatus(world, id, Status.Asleep);
}

function tick(world: World, id: number): void {
  const { sprite } = world, { arming, fuse } = bombState(world);
  if (fuse[id] > 0) {
    if (--fuse[id] === Fuse.Spent) explode(world, id);
    return;
  }
  // Its strength is that of its blast, so a hit must not change it.
  const strength = sprite.strength[id];
  sprite.strength[id] = 1;
  if (resolveDamage(world, id) !== NONE) fuse[id] = Fuse.Shot;
  sprite.strength[id] = strength;
  world.level.shared.boltFlicker = (sprite.angle[id] & 1) !== 0;

  if (arming[id] < Arming.Shining) {
    if (arming[id] >= Arming.Committed || distanceToNearestPlayer(world, id) > SAFE_DISTANCE) arming[id]++;
  }
  if (arming[id] === Arming.Shining) atLens(world, id, shine);
  if (arming[id] === Arming.Armed) atLens(world, id, watch);
}

/** Rays and beam pieces start from the bomb's own position, so it stands at its lens while they are made. */
function atLens(world: World, id: number, act: (world: World, id: number) => void): void {
  const { sprite } = world, angle = bombState(world).beamAngle[id];
  const x = sprite.x[id], y = sprite.y[id], z = sprite.z[id];
  placeSprite(world, id, x + (cos(angle) >> 9), y + (sin(angle) >> 9), z - LENS_HEIGHT);
  act(world, id);
  placeSprite(world, id, x, y, z);
}

function trip(world: World, id: number): void {
  bombState(world).fuse[id] = Fuse.Tripped;
  playSound(world, Sound.TripBombArming, id);
}

function shine(world: World, id: number): void {
  const { sprite } = world, bomb = bombState(world), angle = bomb.beamAngle[id];
  const hit = lineOfFire(world, id, angle);
  bomb.beamLength[id] = distanceToHit(world, id, hit);
  bomb.arming[id] = Arming.Armed;
  bomb.fuse[id] = 0;
  if (hit.sprite !== NONE) trip(world, id);
  // A beam that leaves the map has no end, and is not shown.
  for (let left = hit.sector === NONE ? 0 : bomb.beamLength[id]; left > 0; left -= SEGMENT_LENGTH) {
    const piece = spawn(world, id, Tile.LaserLine);
    updateSector(world, piece);
    bomb.mark[piece] = bomb.mark[id];
    if (left < SEGMENT_LENGTH) sprite.repeatX[piece] = left >> 5;
    sprite.x[id] += cos(angle) >> 4;
    sprite.y[id] += sin(angle) >> 4;
  }
}

function watch(world: World, id: number): void {
  if (distanceToHit(world, id, lineOfFire(world, id)) !== bombState(world).beamLength[id]) trip(world, id);
}

function explode(world: World, id: number): void {
  const { sprite, byStatus } = world, { mark } = bombState(world);
  playSound(world, Sound.TripBombBlast, id);
  throwScrap(world, id, 5);
  blast(world, id, world.settings.tripBombRadius, sprite.strength[id]);
  const explosion = spawn(world, id, Tile.Explosion);
  sprite.angle[explosion] = sprite.angle[id];
  sprite.speed[explosion] = 348;
  advance(world, explosion);
  for (let piece = byStatus.first[Status.Effect]; piece !== NONE; piece = byStatus.next[piece]) {
    if (sprite.tile[piece] === Tile.LaserLine && mark[piece] === mark[id]) setSize(world, piece, 0);
  }
  deleteSprite(world, id);
}

function setUpBeam(world: World, id: number, parent: number): void {
  const { sprite } = world, mode = world.settings.laserMode;
  if (mode < LaserMode.Plain || mode > LaserMode.NightVisionOnly) setSize(world, id, 0);
  else {
    setSize(world, id, 32, 6);
    sprite.flags[id] = SpriteFlag.WallAligned | (mode === LaserMode.Translucent ? SpriteFlag.Translucent : 0);
  }
  if (parent !== NONE) sprite.angle[id] = bombState(world).beamAngle[parent] + QUARTER_TURN;
  setStatus(world, id, Status.Effect);
}

export const tripBomb: readonly Behaviour[] = [
  { tiles: [Tile.TripBomb], spawn: setUp, tick: { [Status.Standable]: tick } },
  { tiles: [Tile.LaserLine], spawn: setUpBeam },
];

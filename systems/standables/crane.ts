/**
 * A claw that fetches whatever walks into the sector of the pole on its channel, and sets it down where the map has
 * the claw. The pole then hangs over the claw as its cable.
 */
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { placeSprite } from "../../engine/geometry/locate.ts";
import { angleOf, cos, HALF_TURN, sin } from "../../engine/math/angle.ts";
import { dot } from "../../engine/math/fixed.ts";
import type { Behaviour } from "../behaviour.ts";
import { resolveDamage } from "../combat/pending_damage.ts";
import { playSound } from "../cues.ts";
import { probeFloor } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { nearestPlayer } from "../proximity.ts";
import { reportSprite } from "../reports.ts";
import { playerIn } from "../sectors/occupants.ts";
import { Sound } from "../sounds.ts";
import { rememberPosition, setSize } from "../sprites.ts";
import { tileRange } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { standable } from "./standable.ts";

const OPEN = Tile.Crane;
const HALF_OPEN = Tile.Crane + 1;
const CLOSED = Tile.Crane + 2;

/** The `load` of a claw that holds the nearest player. */
const PLAYER = -2;

const HANG = 48 << 8;
const CABLE_OFFSET = 34 << 8;
const WINCH_SPEED = 1536;
const ACCELERATION = 8;
const GRIP_TICS = 10;
const HOME_RADIUS = 128;

/** Heights above the floor at which the claw opens, grips, and closes again. */
const OPENING_HEIGHT = 64 << 8;
const GRIP_HEIGHT = 20 << 8;
const CLOSING_HEIGHT = 32 << 8;

const craneState = defineState(({ sprite, scratch, body }) => ({
  /** An index into `CYCLE`. */
  stage: scratch.a,
  pickUpSector: scratch.b,
  gripTics: scratch.c,
  pickUpX: scratch.d,
  pickUpY: scratch.e,
  topZ: scratch.f,
  pole: scratch.narrow,
  homeX: body.lastSeenX,
  homeY: body.lastSeenY,
  /** A sprite, PLAYER or NONE. */
  load: sprite.owner,
}));

function setUp(world: World, id: number): void {
  const { sprite } = world, crane = craneState(world);
  sprite.flags[id] |= SpriteFlag.Solid | SpriteFlag.OneSided;
  sprite.tile[id] = CLOSED;
  sprite.strength[id] = 8;
  crane.topZ[id] = sprite.z[id] = world.sector.ceilingZ[sprite.sector[id]] + HANG;
  crane.homeX[id] = sprite.x[id];
  crane.homeY[id] = sprite.y[id];
  crane.load[id] = NONE;

  const pole = findPole(world, sprite.hitag[id]);
  if (pole === NONE) return reportSprite(world, id, `a crane has no pole on channel ${sprite.hitag[id]}`);
  crane.pole[id] = pole;
  crane.pickUpSector[id] = sprite.sector[pole];
  crane.pickUpX[id] = sprite.x[pole];
  crane.pickUpY[id] = sprite.y[pole];
  setSize(world, pole, 48, 128);
  sprite.shade[pole] = sprite.shade[id];
  placeSprite(world, pole, sprite.x[id], sprite.y[id], sprite.z[id]);
}

function findPole({ sprite, byStatus }: World, channel: number): number {
  let id = byStatus.first[Status.Scenery];
  while (id !== NONE && (sprite.tile[id] !== Tile.CranePole || sprite.hitag[id] !== channel)) id = byStatus.next[id];
  return id;
}

/** Carry on with this stage; go to the next; or go to the next and do no more in this tic. */
const Progress = { Busy: 0, Done: 1, DoneForTic: 2 } as const;

function doneIf(condition: boolean): number {
  return condition ? Progress.Done : Progress.Busy;
}

function heightAboveFloor(world: World, id: number, sector: number): number {
  return world.sector.floorZ[sector] - world.sprite.z[id];
}

function isLiftable(status: number): boolean {
  return status === Status.Actor || status === Status.Standable;
}

/** The first thing to arrive is put on the spot under the pole. */
function wait(world: World, id: number): number {
  const { sprite, bySector } = world, { pickUpSector, pickUpX, pickUpY } = craneState(world);
  for (let other = bySector.first[pickUpSector[id]]; other > NONE; other = bySector.next[other]) {
    const status = sprite.status[other];
    if (!isLiftable(status) && status !== Status.Asleep && status !== Status.Player) continue;
    sprite.angle[id] = angleOf(pickUpX[id] - sprite.x[id], pickUpY[id] - sprite.y[id]);
    placeSprite(world, other, pickUpX[id], pickUpY[id], sprite.z[other]);
    return Progress.DoneForTic;
  }
  return Progress.Busy;
}

function travelOut(world: World, id: number, sector: number): number {
  const { sprite } = world;
  if (sprite.speed[id] < 184) {
    sprite.tile[id] = HALF_OPEN;
    sprite.speed[id] += ACCELERATION;
  }
  advance(world, id);
  return doneIf(sector === craneState(world).pickUpSector[id]);
}

/** Lowers the claw, which opens near the floor. Gives true once it has nothing left to open. */
function lower(world: World, id: number, sector: number): boolean {
  world.sprite.z[id] += WINCH_SPEED;
  if (heightAboveFloor(world, id, sector) >= OPENING_HEIGHT) return false;
  if (world.sprite.tile[id] === OPEN) return true;
  world.sprite.tile[id]--;
  return false;
}

function reachDown(world: World, id: number, sector: number): number {
  lower(world, id, sector);
  return doneIf(heightAboveFloor(world, id, sector) < GRIP_HEIGHT);
}

function grip(world: World, id: number): number {
  const { sprite, bySector } = world, crane = craneState(world);
  if (++sprite.tile[id] !== CLOSED) return Progress.Busy;
  const player = playerIn(world, crane.pickUpSector[id]);
  if (player?.onGround) {
    crane.load[id] = PLAYER;
    player.crane = id;
    player.angle = sprite.angle[id] + HALF_TURN;
    playSound(world, Sound.Grunt, player.id);
  } else {
    for (let other = bySector.first[crane.pickUpSector[id]]; other > NONE; other = bySector.next[other]) {
      if (isLiftable(sprite.status[other])) crane.load[id] = other;
    }
  }
  crane.gripTics[id] = 0;
  return Progress.DoneForTic;
}

function hold(world: World, id: number): number {
  return doneIf(++craneState(world).gripTics[id] > GRIP_TICS);
}

function hoist(world: World, id: number): number {
  const { sprite } = world, atTop = sprite.z[id] < craneState(world).topZ[id];
  if (atTop) sprite.speed[id] = 0;
  else sprite.z[id] -= WINCH_SPEED;
  return doneIf(atTop);
}

function travelHome(world: World, id: number): number {
  const { sprite } = world, { homeX, homeY } = craneState(world);
  if (sprite.speed[id] < 192) sprite.speed[id] += ACCELERATION;
  sprite.angle[id] = angleOf(homeX[id] - sprite.x[id], homeY[id] - sprite.y[id]);
  advance(world, id);
  const dx = sprite.x[id] - homeX[id], dy = sprite.y[id] - homeY[id];
  return doneIf(dot(dx, dx, dy, dy) < HOME_RADIUS * HOME_RADIUS);
}

function setDown(world: World, id: number, sector: number): number {
  if (!lower(world, id, sector)) return Progress.Busy;
  if (craneState(world).load[id] === PLAYER) playSound(world, Sound.Grunt, nearestPlayer(world, id).id);
  release(world, id);
  return Progress.Done;
}

function withdraw(world: World, id: number, sector: number): number {
  if (world.sprite.tile[id] < CLOSED && heightAboveFloor(world, id, sector) > CLOSING_HEIGHT) world.sprite.tile[id]++;
  return hoist(world, id);
}

function rest(): number {
  return Progress.Done;
}

const CYCLE = [wait, travelOut, reachDown, grip, hold, hoist, travelHome, setDown, withdraw, rest];

function release(world: World, id: number): void {
  const { load } = craneState(world), player = nearestPlayer(world, id);
  if (load[id] === PLAYER && player.crane === id) player.crane = NONE;
  load[id] = NONE;
}

function tick(world: World, id: number): void {
  const { sprite } = world, crane = craneState(world), sector = sprite.sector[id];
  if (sprite.speed[id] !== 0) probeFloor(world, id);
  // A script can turn any sprite into a crane, with any stage.
  const progress = CYCLE[crane.stage[id]]?.(world, id, sector) ?? Progress.Busy;
  if (progress !== Progress.Busy) crane.stage[id] = (crane.stage[id] + 1) % CYCLE.length;
  if (progress === Progress.DoneForTic) return;

  placeSprite(world, crane.pole[id], sprite.x[id], sprite.y[id], sprite.z[id] - CABLE_OFFSET);
  if (crane.load[id] === NONE) return;
  if (resolveDamage(world, id) !== NONE) {
    release(world, id);
    sprite.tile[id] = OPEN;
  } else if (crane.load[id] === PLAYER) carryPlayer(world, id);
  else carrySprite(world, id, crane.load[id]);
}

function carrySprite(world: World, id: number, load: number): void {
  const { sprite } = world;
  placeSprite(world, load, sprite.x[id], sprite.y[id], sprite.z[id]);
  rememberPosition(world, load);
  sprite.speedZ[id] = 0;
}

/** The player hangs just behind the claw, and so sees it. */
function carryPlayer(world: World, id: number): void {
  const { sprite } = world, player = nearestPlayer(world, id);
  player.previousX = player.x = sprite.x[id] - (cos(player.angle) >> 6);
  player.previousY = player.y = sprite.y[id] - (sin(player.angle) >> 6);
  player.previousZ = player.z = sprite.z[id] + (2 << 8);
  placeSprite(world, player.id, player.x, player.y, player.z);
  player.sector = sprite.sector[player.id];
}

export const crane: readonly Behaviour[] = [
  standable([Tile.Crane], setUp),
  { tiles: tileRange(Tile.Crane, 4), tick: { [Status.Standable]: tick } },
];

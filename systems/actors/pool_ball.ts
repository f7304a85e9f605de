/** Pool balls. The use key plays the nearest one ahead; walking into one, or shooting it, moves it too. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { Button } from "../../components/input.ts";
import { holds, type Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { clipMove } from "../../engine/geometry/clip_move.ts";
import { contactIndex, isSpriteContact, isWallContact } from "../../engine/geometry/contact.ts";
import { angleOf, HALF_TURN, QUARTER_TURN } from "../../engine/math/angle.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSound } from "../cues.ts";
import { shatterSprite } from "../effects/glass.ts";
import { CLEARANCE, SPEED_SHIFT, stepX, stepY } from "../motion/move_sprite.ts";
import { angleToSprite, flatDistance, nearestPlayer, playerDistance } from "../proximity.ts";
import { random } from "../random.ts";
import { runScript } from "../scripts/run.ts";
import { UseKey } from "../sectors/use.ts";
import { Sound } from "../sounds.ts";
import { reflectOffWall } from "../sprites.ts";
import { POOL_BALLS } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { isFacing } from "./senses.ts";

const RADIUS = 24;
const POCKET_RADIUS = 52;
const CUE_REACH = 1596;
const CUE_TOLERANCE = 64;
const NUDGE_DISTANCE = 512;
const WHITE_PALETTE = 12;

const Speed = { Nudged: 48, Played: 140, Hard: 164 } as const;

function rack(world: World, id: number): void {
  world.sprite.flags[id] = SpriteFlag.Shootable;
  world.sprite.clipDistance[id] = 8;
  setStatus(world, id, Status.Asleep);
}

function send({ sprite }: World, id: number, angle: number, speed: number): void {
  sprite.angle[id] = angle;
  sprite.speed[id] = speed;
}

/** The other ball takes three quarters of the speed, and this one glances off at a right angle. */
function collide(world: World, id: number, other: number): void {
  const { x, y, angle, speed } = world.sprite;
  send(world, other, angle[other] - 2 * angle[id] - HALF_TURN, (speed[id] >> 1) + (speed[id] >> 2));
  angle[id] = angleOf(x[id] - x[other], y[id] - y[other]) - QUARTER_TURN;
  playSound(world, Sound.PoolBallHit, id);
}

/** Anything but a ball, even what it merely rolls into, knocks it away or, one time in four, breaks it. */
function strikeBall(world: World, id: number, by: number): void {
  if (POOL_BALLS.has(world.sprite.tile[by])) return collide(world, id, by);
  if (random(world) & 3) return send(world, id, world.sprite.angle[by], Speed.Hard);
  shatterSprite(world, id, 3);
  deleteSprite(world, id);
}

function isPocketed(world: World, id: number): boolean {
  const { first, next } = world.byStatus;
  for (let other = first[Status.Scenery]; other !== NONE; other = next[other]) {
    if (world.sprite.tile[other] === Tile.Pocket && flatDistance(world, other, id) < POCKET_RADIUS) return true;
  }
  return false;
}

function roll(world: World, id: number): void {
  const { sprite } = world;
  const { x, y, sector, contact } = clipMove(
    world,
    sprite.x[id],
    sprite.y[id],
    sprite.z[id],
    sprite.sector[id],
    stepX(world, id) << SPEED_SHIFT,
    stepY(world, id) << SPEED_SHIFT,
    RADIUS,
    CLEARANCE,
    CLEARANCE,
    ClipMask.Shot,
  );
  sprite.x[id] = x;
  sprite.y[id] = y;
  // A ball stays on the list of the sector that it started in.
  sprite.sector[id] = sector === NONE ? world.sectorCount : sector;
  if (isWallContact(contact)) reflectOffWall(world, id, contactIndex(contact));
  else if (isSpriteContact(contact)) strikeBall(world, id, contactIndex(contact));

  sprite.speed[id] = Math.max(sprite.speed[id] - 1, 0);
  if (sprite.tile[id] === Tile.StripedBall) {
    // Flipping it with the bits of its speed makes the stripe seem to turn.
    sprite.flags[id] = SpriteFlag.Solid | (sprite.speed[id] & (SpriteFlag.FlipX | SpriteFlag.FlipY));
  }
}

function hasNearerBallAhead(world: World, player: Player, distance: number): boolean {
  const { first, next } = world.byStatus;
  for (let id = first[Status.Actor]; id !== NONE; id = next[id]) {
    if (!POOL_BALLS.has(world.sprite.tile[id]) || !isFacing(world, player, id, CUE_TOLERANCE)) continue;
    if (playerDistance(world, nearestPlayer(world, id), id) < distance) return true;
  }
  return false;
}

function awaitPlayer(world: World, id: number): void {
  const player = nearestPlayer(world, id);
  const distance = playerDistance(world, player, id);
  const cueing = distance < CUE_REACH && holds(player, Button.Use) && player.useKeyState === UseKey.Pressed;
  if (cueing && isFacing(world, player, id, CUE_TOLERANCE) && !hasNearerBallAhead(world, player, distance)) {
    send(world, id, player.angle, world.sprite.palette[id] === WHITE_PALETTE ? Speed.Hard : Speed.Played);
    player.useKeyState = UseKey.Spent;
  }
  if (distance < NUDGE_DISTANCE && world.sprite.sector[id] === player.sector) {
    send(world, id, angleToSprite(world, player, id), Speed.Nudged);
  }
}

function runBall(world: World, id: number): void {
  if (world.sprite.speed[id] === 0) awaitPlayer(world, id);
  else if (isPocketed(world, id)) return deleteSprite(world, id);
  else roll(world, id);
  runScript(world, id);
}

export const poolBall: Behaviour = {
  tiles: POOL_BALLS.tiles,
  spawn: rack,
  tick: { [Status.Actor]: runBall },
  hit: strikeBall,
};

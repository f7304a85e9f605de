/** A sector that swings a quarter turn round its effector. Leaves on one channel swing together. */
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { clipInsideBox, endWall, Touch } from "../../engine/geometry/walls.ts";
import { EIGHTH_TURN, QUARTER_TURN } from "../../engine/math/angle.ts";
import { int16 } from "../../engine/math/fixed.ts";
import { isOpen, toggleOpen } from "../sectors/door_state.ts";
import { playSectorSound } from "../sectors/sector_sound.ts";
import { isEnemy } from "../sprites.ts";
import type { World } from "../world.ts";
import { allEffectors, type Effector, EffectorKind, effectorsOn, effectorState, Pointing } from "./effector.ts";
import { moveShape, recordShape, shapeState } from "./shape.ts";

const ENEMY_RADIUS = 256;
const PLAYER_RADIUS = 144;
const REBOUND_TICS = 8;
const SPEED_SHIFT = 3;

const doorState = defineState(({ scratch }) => ({
  /** 2 or −2. It changes sign at the start of each swing. */
  direction: scratch.d,
  /** 0 at rest; during a swing, 1 more than the angle turned. */
  swung: scratch.e,
  /** Tics to wait after bumping into a player. */
  rebound: scratch.f,
}));

function setUp(world: World, id: number, sector: number): void {
  doorState(world).direction[id] = world.sprite.angle[id] > Pointing.West ? 2 : -2;
  recordShape(world, id, sector);
}

export function isSwinging(world: World, id: number): boolean {
  return doorState(world).swung[id] !== 0;
}

export function operateSwingingDoor(world: World, sector: number): void {
  const { sprite } = world, door = doorState(world), { kind, channel } = effectorState(world);
  const used = allEffectors(world).find((id) =>
    kind[id] === EffectorKind.SwingingDoor && sprite.sector[id] === sector && !isSwinging(world, id)
  );
  if (used === undefined) return;
  const wasOpen = isOpen(world, sector);
  let heard = false;
  for (const id of effectorsOn(world, EffectorKind.SwingingDoor, channel[used])) {
    if (isSwinging(world, id) || isOpen(world, sprite.sector[id]) !== wasOpen) continue;
    toggleOpen(world, sprite.sector[id]);
    door.swung[id] = 1;
    door.direction[id] = -door.direction[id];
    if (!heard) playSectorSound(world, sector, id);
    heard = true;
  }
}

/** The first of a sector's walls before `end` that a sprite is up against; `end` if there is none. */
function firstWallTouched(world: World, sector: number, end: number, id: number, radius: number): number {
  const x = world.sprite.x[id], y = world.sprite.y[id];
  let wall = world.sector.firstWall[sector];
  while (wall < end && clipInsideBox(world, x, y, wall, radius) !== Touch.FromFront) wall++;
  return wall;
}

function tick(world: World, id: number, sector: number): void {
  const door = doorState(world);
  if (door.rebound[id] > 0) door.rebound[id]--;
  else if (door.swung[id] !== 0) swing(world, id, sector);
}

/** An enemy in the way holds the door still, and a player knocks it back. Whoever is at the earlier wall decides. */
function swing(world: World, id: number, sector: number): void {
  const { sprite } = world, { first, next } = world.byStatus, door = doorState(world);
  const end = endWall(world, sector);
  let enemyWall = end;
  for (let other = first[Status.Actor]; other !== NONE; other = next[other]) {
    if (sprite.strength[other] <= 0 || !isEnemy(world, other)) continue;
    enemyWall = firstWallTouched(world, sector, enemyWall, other, ENEMY_RADIUS);
  }
  const step = int16((effectorState(world).rate[id] >> SPEED_SHIFT) * door.direction[id]);
  for (let other = first[Status.Player]; other !== NONE; other = next[other]) {
    if (sprite.owner[other] < 0 || firstWallTouched(world, sector, enemyWall, other, PLAYER_RADIUS) === enemyWall) {
      continue;
    }
    door.rebound[id] = REBOUND_TICS;
    return turnBy(world, id, -step);
  }
  if (enemyWall !== end) return;

  turnBy(world, id, step);
  if (door.swung[id] > 1 - QUARTER_TURN && door.swung[id] < QUARTER_TURN) return;
  door.swung[id] = 0;
  shapeState(world).turn[id] &= -EIGHTH_TURN;
  moveShape(world, id);
}

function turnBy(world: World, id: number, step: number): void {
  shapeState(world).turn[id] += step;
  doorState(world).swung[id] += step;
  moveShape(world, id);
}

export const swingingDoor: Effector = { kinds: [EffectorKind.SwingingDoor], setUp, tick };

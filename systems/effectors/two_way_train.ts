/**
 * A car that shuttles between locators 0 and 1 when its sector is triggered. It triggers its own channel, or the next,
 * as it leaves and arrives, which works the doors at the two ends.
 */
import { defineState } from "../../components/views.ts";
import { NONE, readOrZero } from "../../engine/formats/columns.ts";
import { HALF_TURN } from "../../engine/math/angle.ts";
import { stepX, stepY } from "../motion/move_sprite.ts";
import { flatDistance } from "../proximity.ts";
import { triggerActivators, triggerForceFields } from "../sectors/channels.ts";
import { machinery } from "../sectors/door_state.ts";
import { findLocator } from "../sectors/locators.ts";
import { settlePlayer, settleSprite, shiftPlayer } from "../sectors/occupants.ts";
import { playSectorSound } from "../sectors/sector_sound.ts";
import { SectorTag, sectorTag } from "../tags.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState } from "./effector.ts";
import { moveShape } from "./shape.ts";
import { isCargo, isSolid, moveStart, runOverEnemies, runOverPlayers, setUpVehicle, vehicleState } from "./vehicle.ts";

const Phase = { Waiting: 0, Driving: 1, Braking: 2 } as const;

const TOP_SPEED = 256;
const ACCELERATION = 16;
const BRAKING_DISTANCE = 1920;
const BUFFER_DISTANCE = 129;
const GIBS_PER_VICTIM = 24;

const trainState = defineState(({ scratch }) => ({
  /** The number of the locator that it goes to next. */
  end: scratch.d,
  phase: scratch.e,
}));

export function isUnderWay(world: World, id: number): boolean {
  return trainState(world).phase[id] !== Phase.Waiting;
}

export function operateTwoWayTrain(world: World, sector: number, by: number): void {
  const { phase } = trainState(world), id = machinery(world).driver[sector];
  if (phase[id] === Phase.Waiting) phase[id] = Phase.Driving;
  playSectorSound(world, sector, by);
}

/** Whether stepping into a sector means being hit by a train. The original asks it only of trains in sector 0. */
export function isTrainMoving(world: World, sector: number): boolean {
  if (sectorTag(world, sector) !== SectorTag.TwoWayTrain) return false;
  const id = machinery(world).driver[sector];
  return readOrZero(world.sprite.speed, id) !== 0 && vehicleState(world).track[id] === 0;
}

function tick(world: World, id: number, sector: number): void {
  const { target, track } = vehicleState(world), { end, phase } = trainState(world);
  if (target[id] === NONE) {
    end[id] = end[id] === 0 ? 1 : 0;
    target[id] = findLocator(world, end[id], track[id]);
  } else {
    if (phase[id] === Phase.Driving) drive(world, id);
    if (phase[id] === Phase.Braking) brake(world, id, sector);
  }
  if (world.sprite.speed[id] === 0) return;

  const solid = isSolid(world, sector);
  if (solid) runOverPlayers(world, id, false);
  carryAll(world, sector, stepX(world, id), stepY(world, id));
  moveShape(world, id);
  if (!solid) return;
  runOverPlayers(world, id, true);
  runOverEnemies(world, id, GIBS_PER_VICTIM);
}

function drive(world: World, id: number): void {
  const { speed } = world.sprite, { end, phase } = trainState(world);
  if (flatDistance(world, vehicleState(world).target[id], id) < BRAKING_DISTANCE) {
    phase[id] = Phase.Braking;
    return;
  }
  if (speed[id] === 0) triggerActivators(world, effectorState(world).channel[id] + 1 - end[id]);
  if (speed[id] < TOP_SPEED) speed[id] += ACCELERATION;
}

function brake(world: World, id: number, sector: number): void {
  const { sprite, bySector } = world, { target } = vehicleState(world), { end, phase } = trainState(world);
  if (sprite.speed[id] > 0 && flatDistance(world, target[id], id) > BUFFER_DISTANCE) {
    sprite.speed[id] -= ACCELERATION;
    return;
  }
  const channel = effectorState(world).channel[id];
  sprite.speed[id] = 0;
  triggerActivators(world, channel + end[id]);
  target[id] = NONE;
  sprite.angle[id] += HALF_TURN;
  phase[id] = Phase.Waiting;
  triggerForceFields(world, id, channel);
  for (let cargo = bySector.first[sector]; cargo > NONE; cargo = bySector.next[cargo]) {
    if (isCargo(world, cargo)) settleSprite(world, cargo);
  }
}

function carryAll(world: World, sector: number, dx: number, dy: number): void {
  const { sprite, bySector } = world;
  for (let number = 0; number < world.players.length; number++) {
    const player = world.players[number];
    moveStart(world, number, sector, dx, dy);
    if (sprite.sector[player.id] !== sector) continue;
    shiftPlayer(player, dx, dy);
    if (world.multiplayer) settlePlayer(player);
  }
  for (let cargo = bySector.first[sector]; cargo > NONE; cargo = bySector.next[cargo]) {
    if (!isCargo(world, cargo)) continue;
    settleSprite(world, cargo);
    sprite.x[cargo] += dx;
    sprite.y[cargo] += dy;
    if (world.multiplayer) settleSprite(world, cargo);
  }
}

export const twoWayTrain: Effector = { kinds: [EffectorKind.TwoWayTrain], setUp: setUpVehicle, tick };

/**
 * A pig cop's hover craft. It flies round the map's locators in order. With a player near, every few seconds it either
 * stops to fire or fires as it goes. Shot down, it spins to the ground and its pilot climbs out.
 */
import { deleteSprite } from "../../components/entities.ts";
import { NOMINAL_SECOND } from "../../components/game.ts";
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { NO_CONTACT } from "../../engine/geometry/contact.ts";
import { angleDelta, angleOf } from "../../engine/math/angle.ts";
import { divide, sign } from "../../engine/math/fixed.ts";
import type { Behaviour } from "../behaviour.ts";
import { isCheatedAway } from "../cheats/monsters.ts";
import { resolveDamage } from "../combat/pending_damage.ts";
import { playSound, playSoundOnce } from "../cues.ts";
import { throwScrap } from "../effects/scrap.ts";
import { probeFloor } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { angleToPlayer, flatDistance, nearestPlayer, playerDistance, spriteDistance } from "../proximity.ts";
import { random } from "../random.ts";
import { findLocator } from "../sectors/locators.ts";
import { Sound } from "../sounds.ts";
import { discard, isAboveSkill, spawn } from "../spawn/spawn.ts";
import { easeShade } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import { shoot } from "../weapons/shoot.ts";
import type { World } from "../world.ts";
import { leaveDormant } from "./dormant.ts";
import { seesPlayer, turnToPlayer } from "./senses.ts";

export const CraftPhase = {
  Crashing: -1,
  /** At a waypoint, or just back from an attack: it takes the next waypoint at once. */
  Routing: 0,
  Cruising: 1,
  /** Stopping, and coming level with the player. */
  Levelling: 2,
  Hovering: 3,
  /** Cruising and Routing, while it fires. */
  Strafing: 4,
  StrafeRouting: 5,
} as const;

const STRENGTH = 130;
const TOP_SPEED = 256;
const ARRIVAL_DISTANCE = 1524;
const ATTACK_DISTANCE = 6144;
const ATTACK_TICS = 3 * NOMINAL_SECOND;
const REST_TICS = 4 * NOMINAL_SECOND;
const TICS_PER_SHOT = 16;

/** In z units, and z units a tic. */
const CEILING_GAP = 32 << 8;
const FLOOR_GAP = 48 << 8;
const LEVEL_ENOUGH = 48 << 8;
const COCKPIT_HEIGHT = 16 << 8;
const CLIMB_RATE = 1024;

export const patrolCraftState = defineState(({ scratch, sprite }) => ({
  phase: scratch.a,
  /** Tics of this attack, of the rest since the last, or of the crash. */
  tics: scratch.c,
  /** The turn that it has still to make. Beyond 64 either way it is drawn banked. */
  bank: scratch.d,
  /** Where its gun points while it strafes. */
  gunAngle: scratch.narrow,
  /** The locator that it flies to, and the number of the one after. */
  waypoint: sprite.owner,
  nextNumber: sprite.hitag,
}));

function spawnCraft(world: World, id: number): void {
  if (isAboveSkill(world, id)) return discard(world, id);
  // It counts towards the tally even in a game with no monsters.
  world.game.enemyCount++;
  if (!world.options.monsters) return discard(world, id);
  world.sprite.strength[id] = STRENGTH;
  leaveDormant(world, id);
}

function takeHits(world: World, id: number): void {
  if (resolveDamage(world, id) === NONE) return;
  const { strength } = world.sprite, { phase } = patrolCraftState(world);
  if (strength[id] < 0 && phase[id] !== CraftPhase.Crashing) {
    phase[id] = CraftPhase.Crashing;
    strength[id] = 0;
  }
  playSound(world, Sound.PatrolCraftPain, id);
  throwScrap(world, id, 1);
}

function spinDown(world: World, id: number): void {
  const { sprite } = world;
  sprite.z[id] += CLIMB_RATE;
  if ((++patrolCraftState(world).tics[id] & 3) === 0) spawn(world, id, Tile.Explosion);
  probeFloor(world, id);
  sprite.angle[id] += 96;
  sprite.speed[id] = 128;
  if (advance(world, id) === NO_CONTACT && sprite.z[id] <= world.body.floorZ[id]) return;

  throwScrap(world, id, 16);
  playSound(world, Sound.TripBombBlast, id);
  spawn(world, id, Tile.PigCop);
  world.players[0].kills++;
  deleteSprite(world, id);
}

function fire(world: World, id: number, gunAngle: number): void {
  const { angle } = world.sprite;
  const heading = angle[id];
  angle[id] = gunAngle;
  playSound(world, Sound.PatrolCraftFire, id);
  shoot(world, id, Tile.LaserBolt);
  angle[id] = heading;
}

function enter(world: World, id: number, phase: number): void {
  const craft = patrolCraftState(world);
  craft.phase[id] = phase;
  craft.tics[id] = 0;
}

function isAttackOver(world: World, id: number, player: Player): boolean {
  return patrolCraftState(world).tics[id] > ATTACK_TICS || !seesPlayer(world, id, COCKPIT_HEIGHT, player);
}

function strafe(world: World, id: number, player: Player): void {
  const { tics, gunAngle } = patrolCraftState(world);
  if (++tics[id] % TICS_PER_SHOT === 0) fire(world, id, gunAngle[id]);
  if (isAttackOver(world, id, player)) enter(world, id, CraftPhase.Routing);
  else gunAngle[id] += divide(angleDelta(gunAngle[id], angleToPlayer(world, id, player)), 3);
}

function isStandingOff(phase: number): boolean {
  return phase === CraftPhase.Levelling || phase === CraftPhase.Hovering;
}

function standOff(world: World, id: number, player: Player): void {
  const { z, speed, angle } = world.sprite;
  const { phase, tics, bank } = patrolCraftState(world);
  bank[id] = 0;
  speed[id] = speed[id] > 0 ? speed[id] - 16 : 0;
  if (phase[id] === CraftPhase.Levelling) {
    if (Math.abs(player.z - z[id]) < LEVEL_ENOUGH) phase[id] = CraftPhase.Hovering;
    else z[id] += sign(player.z - z[id]) * CLIMB_RATE;
  } else {
    tics[id]++;
    if (isAttackOver(world, id, player)) enter(world, id, CraftPhase.Cruising);
    else if (tics[id] % TICS_PER_SHOT === 0) fire(world, id, angle[id]);
  }
  angle[id] += turnToPlayer(world, id, player) >> 2;
}

function cruise(world: World, id: number, playerIsNear: boolean): void {
  const { speed, angle } = world.sprite;
  const { phase, tics, waypoint, gunAngle } = patrolCraftState(world);
  const strafing = phase[id] === CraftPhase.Strafing;
  if (spriteDistance(world, waypoint[id], id) <= ARRIVAL_DISTANCE) {
    phase[id] = strafing ? CraftPhase.StrafeRouting : CraftPhase.Routing;
  } else if (speed[id] < TOP_SPEED) {
    speed[id] += 32;
  }
  if (strafing || ++tics[id] <= REST_TICS || !playerIsNear) return;
  enter(world, id, random(world) & 2 ? CraftPhase.Strafing : CraftPhase.Levelling);
  gunAngle[id] = angle[id];
}

/** Past the last locator it starts again from number 0. */
function takeNextWaypoint(world: World, id: number): void {
  const { phase, waypoint, nextNumber } = patrolCraftState(world);
  phase[id] = phase[id] === CraftPhase.Routing ? CraftPhase.Cruising : CraftPhase.Strafing;
  waypoint[id] = findLocator(world, nextNumber[id]++, NONE);
  if (waypoint[id] === NONE) waypoint[id] = findLocator(world, nextNumber[id] = 0, NONE);
}

/** Gives false if the map has no route for it. */
function followRoute(world: World, id: number, playerIsNear: boolean): boolean {
  const { x, y, z, angle, speed } = world.sprite;
  const { phase, waypoint, bank } = patrolCraftState(world);
  let course = angle[id];
  if (flatDistance(world, waypoint[id], id) <= ARRIVAL_DISTANCE) speed[id] >>= 1;
  else course = angleOf(x[waypoint[id]] - x[id], y[waypoint[id]] - y[id]);

  if (phase[id] === CraftPhase.Cruising || phase[id] === CraftPhase.Strafing) cruise(world, id, playerIsNear);
  if (phase[id] === CraftPhase.Routing || phase[id] === CraftPhase.StrafeRouting) takeNextWaypoint(world, id);
  if (waypoint[id] === NONE) return false;

  bank[id] = angleDelta(angle[id], course);
  angle[id] += bank[id] >> 3;
  z[id] += z[id] < z[waypoint[id]] ? CLIMB_RATE : -CLIMB_RATE;
  return true;
}

function runCraft(world: World, id: number): void {
  const { z, sector } = world.sprite;
  const { phase } = patrolCraftState(world);
  const highestZ = world.sector.ceilingZ[sector[id]] + CEILING_GAP;
  probeFloor(world, id);
  easeShade(world, id);
  z[id] = Math.max(z[id], highestZ);
  if (isCheatedAway(world, id)) return;
  takeHits(world, id);
  if (phase[id] === CraftPhase.Crashing) return spinDown(world, id);
  z[id] = Math.min(z[id], world.body.floorZ[id] - FLOOR_GAP);

  const player = nearestPlayer(world, id);
  const playerIsNear = playerDistance(world, player, id) < ATTACK_DISTANCE;
  if (phase[id] >= CraftPhase.Strafing) strafe(world, id, player);
  else if (isStandingOff(phase[id])) standOff(world, id, player);
  if (!isStandingOff(phase[id]) && !followRoute(world, id, playerIsNear)) return deleteSprite(world, id);
  playSoundOnce(world, Sound.PatrolCraftHum, id);
  advance(world, id);
}

export const patrolCraft: Behaviour = {
  tiles: [Tile.PatrolCraft],
  spawn: spawnCraft,
  tick: { [Status.Actor]: runCraft },
};

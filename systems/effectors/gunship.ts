/** A piece of ceiling that flies to the locator nearest a player, turns to face them and shoots. */
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { angleDelta, QUARTER_TURN } from "../../engine/math/angle.ts";
import { sign } from "../../engine/math/fixed.ts";
import { resolveDamage } from "../combat/pending_damage.ts";
import { showQuote } from "../cues.ts";
import { angleToPlayer, flatDistance, nearestPlayer } from "../proximity.ts";
import { Quote } from "../quotes.ts";
import { chance } from "../random.ts";
import { reportSprite } from "../reports.ts";
import { Shade } from "../sectors/lighting.ts";
import { findLocator } from "../sectors/locators.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState } from "./effector.ts";
import { moveShape, shapeState } from "./shape.ts";
import { fireIfNear, setUpVehicle, steer, vehicleState } from "./vehicle.ts";

const FIRING_RANGE = 8192;
const ARRIVAL_DISTANCE = 1024;
const SPEED = 256;
const CLIMB_SPEED = 16;
const CRASH_SPEED = 1024;
const FATAL_HITS = 5;

const gunshipState = defineState(({ scratch }) => ({
  /** Starts at the effector's hitag. */
  hits: scratch.d,
}));

function setUp(world: World, id: number, sector: number): void {
  setUpVehicle(world, id, sector);
  gunshipState(world).hits[id] = effectorState(world).channel[id];
}

/** Of the locators numbered from 0 without a gap, the one nearest to a sprite. */
function nearestLocator(world: World, id: number): number {
  let nearest = NONE;
  for (let number = 0, locator; (locator = findLocator(world, number, NONE)) !== NONE; number++) {
    if (nearest === NONE || flatDistance(world, id, locator) < flatDistance(world, id, nearest)) nearest = locator;
  }
  return nearest;
}

function tick(world: World, id: number, sector: number): void {
  const { sprite } = world, { target, track } = vehicleState(world), { ceilingZ, ceilingShade } = world.sector;
  const player = nearestPlayer(world, id);
  fireIfNear(world, id, player, FIRING_RANGE, Tile.LaserBolt);
  if (target[id] === NONE) {
    target[id] = nearestLocator(world, player.id);
    if (target[id] === NONE) return reportSprite(world, id, "a flying sector has no locator 0");
    sprite.speedZ[id] = sign(sprite.z[target[id]] - sprite.z[id]) * CLIMB_SPEED;
  }
  if (flatDistance(world, target[id], id) < ARRIVAL_DISTANCE) {
    target[id] = NONE;
    return;
  }

  sprite.speed[id] = SPEED;
  const { turn } = shapeState(world), steered = steer(world, id), blinks = chance(world, 32);
  turn[id] += blinks ? steered : angleDelta(turn[id] + QUARTER_TURN, angleToPlayer(world, id, player)) >> 2;
  ceilingShade[sector] = blinks ? Shade.Darkest : 0;
  if (resolveDamage(world, id) !== NONE && ++gunshipState(world).hits[id] === FATAL_HITS) {
    sprite.speedZ[id] += CRASH_SPEED;
    for (const witness of world.players) showQuote(world, witness, Quote.GunshipDown);
  }
  sprite.z[id] += sprite.speedZ[id];
  ceilingZ[sector] += sprite.speedZ[id];
  ceilingZ[track[id]] += sprite.speedZ[id];
  moveShape(world, id);
}

export const gunship: Effector = { kinds: [EffectorKind.Gunship], setUp, tick };

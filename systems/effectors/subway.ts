/** A train that goes round a loop of locators. Each car steers for itself; the engine sets the pace for its channel. */
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { rotatedX, rotatedY } from "../../engine/math/angle.ts";
import { int16, sign } from "../../engine/math/fixed.ts";
import { playSoundOnce, stopSound } from "../cues.ts";
import { stepX, stepY } from "../motion/move_sprite.ts";
import { isAlive } from "../player/harm.ts";
import { flatDistance, nearestPlayer, spriteDistance } from "../proximity.ts";
import { chance } from "../random.ts";
import { reportSprite } from "../reports.ts";
import { machinery } from "../sectors/door_state.ts";
import { findLocator } from "../sectors/locators.ts";
import { settlePlayer, settleSprite, shiftPlayer } from "../sectors/occupants.ts";
import { playSectorSound } from "../sectors/sector_sound.ts";
import { Sound } from "../sounds.ts";
import { SectorTag, sectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState, nextOnChannel } from "./effector.ts";
import { swingSprite } from "./riders.ts";
import { moveShape, shapeState } from "./shape.ts";
import {
  fireIfNear,
  isCargo,
  isSolid,
  moveStart,
  runOverEnemies,
  runOverPlayers,
  setUpVehicle,
  steer,
  vehicleState,
} from "./vehicle.ts";

const ARRIVAL_DISTANCE = 1024;
const QUIET_SPEED = 64;
const DEADLY_SPEED = 192;
const FIRING_RANGE = 20480;
const GIBS_PER_VICTIM = 72;

/** The bit of a locator's hitag that makes it a station. */
const STATION = 1;

const subwayState = defineState(({ scratch, body }) => ({
  /** The number of the locator ahead. It starts at the effector's hitag. */
  waypoint: scratch.d,
  /** Tics left of braking, waiting and pulling away. A stop lasts longer for a faster train. */
  stopTics: scratch.e,
  /** A car's distance from its engine, once measured. */
  coupling: scratch.f,
  rumble: body.lastSeenX,
}));

function setUp(world: World, id: number, sector: number): void {
  const subway = subwayState(world);
  setUpVehicle(world, id, sector);
  subway.waypoint[id] = effectorState(world).channel[id];
  const chosen = playSectorSound(world, sector, id);
  subway.rumble[id] = chosen === NONE ? Sound.Subway : chosen;
}

function tickEngine(world: World, id: number, sector: number): void {
  setPace(world, id, machinery(world).speed[sector]);
  pullCars(world, id);
  tickCar(world, id, sector);
}

function setPace(world: World, id: number, topSpeed: number): void {
  const { speed } = world.sprite, { stopTics } = subwayState(world);
  if (stopTics[id] <= 0) {
    speed[id] = topSpeed;
    return;
  }
  const left = --stopTics[id], half = topSpeed >> 1, eighth = topSpeed >> 3, change = topSpeed >> 5;
  if (left >= topSpeed - eighth) speed[id] -= change;
  else if (left >= half) speed[id] = 0;
  if (left < half) speed[id] += change;
  if (left < half - eighth) {
    stopTics[id] = 0;
    speed[id] = topSpeed;
  }
}

/** Each car takes the engine's speed, and changes it by 1 if it is out of place. */
function pullCars(world: World, engine: number): void {
  const { speed } = world.sprite, { coupling } = subwayState(world), { track, trailing } = vehicleState(world);
  const channel = effectorState(world).channel[engine];
  for (let car = NONE; (car = nextOnChannel(world, EffectorKind.SubwayCar, channel, car)) !== NONE;) {
    if (track[car] !== track[engine]) continue;
    const distance = spriteDistance(world, car, engine);
    if (coupling[car] === 0) coupling[car] = distance;
    speed[car] = speed[engine];
    speed[engine] += trailing[car] !== 0 ? sign(coupling[car] - distance) : sign(distance - coupling[car]);
  }
}

/** Gives false if there is nowhere to go. */
function chooseTarget(world: World, id: number, sector: number): boolean {
  const { target, track } = vehicleState(world), { waypoint, stopTics } = subwayState(world);
  if (target[id] === NONE) target[id] = findLocator(world, waypoint[id], track[id]);
  if (target[id] === NONE) return false;
  if (flatDistance(world, target[id], id) >= ARRIVAL_DISTANCE) return true;
  if (world.sprite.hitag[target[id]] & STATION) stopTics[id] = machinery(world).speed[sector];
  target[id] = findLocator(world, ++waypoint[id], track[id]);
  if (target[id] === NONE) target[id] = findLocator(world, waypoint[id] = 0, track[id]);
  return target[id] !== NONE;
}

function tickCar(world: World, id: number, sector: number): void {
  if (!chooseTarget(world, id, sector)) {
    return reportSprite(world, id, `a subway has no locator ${subwayState(world).waypoint[id]} on its track`);
  }
  if (world.sprite.speed[id] === 0) return;
  const turn = steer(world, id);
  shapeState(world).turn[id] += turn;
  rumbleOrShoot(world, id, sector);

  const solid = isSolid(world, sector), deadly = solid && world.sprite.speed[id] >= DEADLY_SPEED;
  if (deadly) runOverPlayers(world, id, false);
  for (let number = 0; number < world.players.length; number++) carryPlayer(world, id, world.players[number], turn);
  if (world.sector.lotag[sector] !== SectorTag.Underwater) carryCargo(world, id, turn);
  moveShape(world, id);
  if (deadly) runOverPlayers(world, id, true);
  if (solid) runOverEnemies(world, id, GIBS_PER_VICTIM);
}

/** A car with sky for a floor is a spaceship, which is silent and armed. */
function rumbleOrShoot(world: World, id: number, sector: number): void {
  const { floorFlags, ceilingFlags, floorPalette } = world.sector;
  const speed = world.sprite.speed[id], rumble = subwayState(world).rumble[id];
  const cruising = speed === machinery(world).speed[sector];
  if (((floorFlags[sector] | ceilingFlags[sector]) & SurfaceFlag.Sky) === 0) {
    if (cruising) playSoundOnce(world, rumble, id);
    if (speed <= QUIET_SPEED) stopSound(world, rumble);
    return;
  }
  const armed = world.options.monsters && floorFlags[sector] & SurfaceFlag.Sky && floorPalette[sector] === 0;
  if (cruising && armed && chance(world, 8)) fireIfNear(world, id, nearestPlayer(world, id), FIRING_RANGE, Tile.Rocket);
}

function carryPlayer(world: World, id: number, player: Player, turn: number): void {
  if (sectorTag(world, player.sector) === SectorTag.Underwater) return;
  const { sprite } = world, { x, y } = player, dx = stepX(world, id), dy = stepY(world, id);
  moveStart(world, player.number, sprite.sector[id], dx, dy);
  if (sprite.sector[player.id] !== sprite.sector[id]) return;
  player.x = rotatedX(sprite.x[id], sprite.y[id], x, y, turn);
  player.y = rotatedY(sprite.x[id], sprite.y[id], x, y, turn);
  player.angle = int16(player.angle + turn);
  shiftPlayer(player, dx, dy);
  if (world.multiplayer) settlePlayer(player);
  if (isAlive(world, player)) return;
  sprite.x[player.id] = player.x;
  sprite.y[player.id] = player.y;
}

function carryCargo(world: World, id: number, turn: number): void {
  const { sprite, bySector } = world, dx = stepX(world, id), dy = stepY(world, id);
  for (let cargo = bySector.first[sprite.sector[id]]; cargo > NONE; cargo = bySector.next[cargo]) {
    if (sprite.status[cargo] === Status.Player || !isCargo(world, cargo)) continue;
    swingSprite(world, cargo, sprite.x[id], sprite.y[id], turn);
    sprite.x[cargo] += dx;
    sprite.y[cargo] += dy;
    sprite.angle[cargo] += turn;
    if (world.multiplayer) settleSprite(world, cargo);
  }
}

export const subwayEngine: Effector = { kinds: [EffectorKind.SubwayEngine], setUp, tick: tickEngine };
export const subwayCar: Effector = { kinds: [EffectorKind.SubwayCar], setUp, tick: tickCar };

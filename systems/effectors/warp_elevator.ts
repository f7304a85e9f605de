/**
 * An elevator between rooms that seem to lie over each other. It is several cabins that move as one; once the doorway
 * is out of sight, the riders are moved to the cabin whose sector has the next hitag.
 */
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { playSound } from "../cues.ts";
import { assumeSectorRange } from "../motion/gravity.ts";
import { ceilingAbove, floorBelow } from "../sectors/door_state.ts";
import { Sound } from "../sounds.ts";
import { isAvatar, playerOf, updateSector } from "../sprites.ts";
import type { World } from "../world.ts";
import { allEffectors, type Effector, EffectorKind, effectorsOn, effectorState, findEffectorIn } from "./effector.ts";
import { movePlayerTo, moveSpriteTo } from "./teleport.ts";

const Direction = { Up: -1, Stopped: 0, Down: 1 } as const;

const SPEED_SHIFT = 2;

/** An effector darker than this marks the cabin whose height all the others start at. */
const STARTING_CABIN_SHADE = 16;

const cabinState = defineState(({ sector, scratch }) => ({
  /** By sector; higher is further up. */
  storey: sector.hitag,
  direction: scratch.a,
  /** Not 0 until the riders have been passed on. */
  warpPending: scratch.b,
  landingZ: scratch.c,
  doorwayTopZ: scratch.d,
  doorwayBottomZ: scratch.e,
}));

function setUp(world: World, id: number, sector: number): void {
  const cabin = cabinState(world);
  cabin.landingZ[id] = world.sector.floorZ[sector];
  cabin.doorwayTopZ[id] = ceilingAbove(world, sector, world.sector.floorZ[sector]);
  cabin.doorwayBottomZ[id] = floorBelow(world, sector, world.sector.ceilingZ[sector]);
}

function cabinsOf(world: World, id: number): number[] {
  return effectorsOn(world, EffectorKind.WarpElevator, effectorState(world).channel[id]);
}

export function alignWarpElevators(world: World): void {
  const { sprite } = world, { floorZ, ceilingZ } = world.sector;
  for (const id of allEffectors(world)) {
    if (effectorState(world).kind[id] !== EffectorKind.WarpElevator || sprite.shade[id] <= STARTING_CABIN_SHADE) {
      continue;
    }
    for (const other of cabinsOf(world, id)) {
      floorZ[sprite.sector[other]] = floorZ[sprite.sector[id]];
      ceilingZ[sprite.sector[other]] = ceilingZ[sprite.sector[id]];
    }
  }
}

function distanceFromLanding(world: World, id: number): number {
  return Math.abs(world.sector.floorZ[world.sprite.sector[id]] - cabinState(world).landingZ[id]);
}

function isNextStorey(world: World, id: number, other: number, direction: number): boolean {
  const { storey } = cabinState(world), { sector } = world.sprite;
  return storey[sector[other]] === storey[sector[id]] - direction;
}

/** Sets all the cabins going. Gives false if this one is at its landing with no storey in that direction. */
function send(world: World, id: number, direction: number): boolean {
  const cabin = cabinState(world), cabins = cabinsOf(world, id), { rate } = effectorState(world);
  const away = distanceFromLanding(world, id);
  if (!cabins.some((other) => away > rate[other] || isNextStorey(world, id, other, direction))) return false;
  playSound(world, direction === Direction.Stopped ? Sound.ElevatorStop : Sound.ElevatorStart, id);
  for (const other of cabins) cabin.direction[other] = cabin.warpPending[other] = direction;
  return true;
}

/** From inside it goes down if it can, or else up. From outside it comes to the landing. */
export function operateWarpElevator(world: World, sector: number, by: number): void {
  const id = findEffectorIn(world, sector, EffectorKind.WarpElevator);
  if (id === NONE || !isAvatar(world, by)) return;
  if (world.sprite.sector[by] !== sector) {
    send(world, id, world.sector.floorZ[sector] > world.sprite.z[id] ? Direction.Up : Direction.Down);
  } else {
    send(world, id, Direction.Up);
    send(world, id, Direction.Down);
  }
}

function isPlayer({ sprite }: World, id: number): boolean {
  return sprite.status[id] === Status.Player && sprite.owner[id] >= 0;
}

function tick(world: World, id: number, sector: number): void {
  const cabin = cabinState(world), direction = cabin.direction[id], rate = effectorState(world).rate[id];
  moveCabin(world, sector, Math.imul(direction, rate << SPEED_SHIFT));
  if (direction === Direction.Stopped) return;
  if (distanceFromLanding(world, id) <= rate) {
    send(world, id, Direction.Stopped);
    return;
  }
  const pastDoorway = direction === Direction.Up
    ? world.sector.floorZ[sector] <= cabin.doorwayTopZ[id]
    : world.sector.ceilingZ[sector] >= cabin.doorwayBottomZ[id];
  if (pastDoorway && cabin.warpPending[id] !== 0) warp(world, id, direction);
}

function warp(world: World, id: number, direction: number): void {
  cabinState(world).warpPending[id] = 0;
  const next = cabinsOf(world, id).find((other) => isNextStorey(world, id, other, direction));
  if (next !== undefined) passRiders(world, id, next);
}

function moveCabin(world: World, sector: number, dz: number): void {
  const { sprite, body, bySector } = world;
  world.sector.ceilingZ[sector] += dz;
  world.sector.floorZ[sector] += dz;
  for (let id = bySector.first[sector]; id > NONE; id = bySector.next[id]) {
    assumeSectorRange(world, id);
    if (sprite.status[id] === Status.Effector) continue;
    body.previousZ[id] = sprite.z[id];
    sprite.z[id] += dz;
    if (isPlayer(world, id)) liftPlayer(world, playerOf(world, id), dz);
  }
}

function liftPlayer(world: World, player: Player, dz: number): void {
  player.previousZ = world.multiplayer ? player.z + dz : player.z;
  player.z += dz;
  player.sectorFloorZ += dz;
  player.sectorCeilingZ += dz;
}

function passRiders(world: World, from: number, to: number): void {
  const { sprite, body, bySector } = world, { floorZ, ceilingZ } = world.sector;
  const source = sprite.sector[from], cabin = sprite.sector[to];
  const dx = sprite.x[to] - sprite.x[from], dy = sprite.y[to] - sprite.y[from], dz = floorZ[cabin] - floorZ[source];
  for (let id = bySector.first[source], following; id > NONE; id = following) {
    following = bySector.next[id];
    if (sprite.status[id] === Status.Effector) continue;
    body.floorZ[id] = floorZ[cabin];
    body.ceilingZ[id] = ceilingZ[cabin];
    if (isPlayer(world, id)) {
      const player = playerOf(world, id);
      movePlayerTo(world, player, player.x + dx, player.y + dy, player.z + dz, cabin);
      player.strideX = player.x;
      player.strideY = player.y;
      player.stridePhase = 0;
      player.sectorFloorZ = floorZ[cabin];
      player.sectorCeilingZ = ceilingZ[cabin];
    } else {
      moveSpriteTo(world, id, sprite.x[id] + dx, sprite.y[id] + dy, sprite.z[id] + dz, cabin);
      updateSector(world, id);
    }
  }
}

export const warpElevator: Effector = { kinds: [EffectorKind.WarpElevator], setUp, tick };

/**
 * Two effectors on a channel join their sectors. On the floor they are teleport pads, or the two sides of a water
 * surface; in the air they pass falling things on in silence. A destination only receives.
 */
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { isFree } from "../../engine/geometry/sprite_lists.ts";
import { playSound } from "../cues.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { playerOf } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState } from "./effector.ts";
import { transportPlayer } from "./transport_player.ts";
import { transportSprite } from "./transport_sprite.ts";

export const RECHARGE_TICS = 13;

export const transporterState = defineState(({ sprite, scratch }) => ({
  /** The other end; itself if it only receives. */
  exit: sprite.owner,
  /** Tics until it takes anything but a player again. */
  recharge: scratch.a,
  onFloor: scratch.e,
}));

function isEnd(world: World, id: number): boolean {
  const kind = effectorState(world).kind[id];
  return world.sprite.tile[id] === Tile.Effector && !isFree(world, id) &&
    (kind === EffectorKind.Transporter || kind === EffectorKind.Destination);
}

function setUp(world: World, id: number, sector: number): void {
  const { kind, channel } = effectorState(world), { exit, onFloor } = transporterState(world);
  const other = channel.findIndex((on, end) => on === channel[id] && end !== id && isEnd(world, end));
  exit[id] = kind[id] === EffectorKind.Destination || other === NONE ? id : other;
  onFloor[id] = world.sector.floorZ[sector] === world.sprite.z[id] ? 1 : 0;
  world.sprite.flags[id] = 0;
}

export const transporter: Effector = {
  kinds: [EffectorKind.Transporter, EffectorKind.Destination],
  setUp,
  status: Status.Transporter,
};

/** Whether the exit would send things straight back. */
export function isTwoWay(world: World, id: number): boolean {
  const { exit } = transporterState(world);
  return exit[exit[id]] !== exit[id];
}

export function startRecharge(world: World, id: number): void {
  const { exit, recharge } = transporterState(world);
  if (isTwoWay(world, id)) recharge[id] = recharge[exit[id]] = RECHARGE_TICS;
}

/** The flash and sound at one end. A palette on the sending effector makes both ends quiet. */
export function showBeam(world: World, id: number, end: number): void {
  if (world.sprite.palette[id] === 0) playSound(world, Sound.Teleport, spawn(world, end, Tile.TeleportBeam));
}

export function runTransporters(world: World): void {
  const { first, next } = world.byStatus, { exit, recharge } = transporterState(world);
  for (let id = first[Status.Transporter]; id !== NONE; id = next[id]) {
    if (exit[id] === id) continue;
    if (recharge[id] > 0) recharge[id]--;
    transportContents(world, id);
  }
}

function transportContents(world: World, id: number): void {
  const { sprite, bySector } = world;
  for (let other = bySector.first[sprite.sector[id]], following; other > NONE; other = following) {
    following = bySector.next[other];
    if (sprite.status[other] !== Status.Player) {
      if (!transportSprite(world, id, other)) return;
    } else if (sprite.owner[other] !== NONE) transportPlayer(world, id, playerOf(world, other));
  }
}

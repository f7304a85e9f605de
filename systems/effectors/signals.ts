/** How each kind of effector answers an activator, a master switch, a switch and a set-off explosive. */
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { showQuote } from "../cues.ts";
import { Quote } from "../quotes.ts";
import { playSectorSound } from "../sectors/sector_sound.ts";
import type { World } from "../world.ts";
import { openBlastHole } from "./blast_hole.ts";
import { flareDoorLight } from "./door_light.ts";
import { allEffectors, EffectorKind, effectorState } from "./effector.ts";
import { startFlickering } from "./flickering_light.ts";
import { isSwinging } from "./swinging_door.ts";
import { flipLight } from "./switched_light.ts";
import { isUnderWay } from "./two_way_train.ts";

type ByKind<Handler> = Readonly<Partial<Record<number, Handler>>>;
type Response = (world: World, id: number) => void;

function start(world: World, id: number): void {
  effectorState(world).running[id] = 1;
}

function startOrStop(world: World, id: number): void {
  const { running } = effectorState(world);
  running[id] = 1 - running[id];
  playSectorSound(world, world.sprite.sector[id], id);
}

function toggleMachine(world: World, id: number, player: Player): void {
  const { switched } = effectorState(world);
  switched[id] = switched[id] === 0 ? 1 : 0;
  showQuote(world, player, switched[id] === 0 ? Quote.Activated : Quote.Deactivated);
}

function isRunning(world: World, id: number): boolean {
  return effectorState(world).running[id] !== 0;
}

function announce(world: World): void {
  for (const player of world.players) showQuote(world, player, Quote.Activated);
}

const ON_ACTIVATOR: ByKind<Response> = {
  [EffectorKind.SteppingSurface]: startOrStop,
  [EffectorKind.MovingFloor]: startOrStop,
  [EffectorKind.MovingCeiling]: startOrStop,
  [EffectorKind.Shooter]: startOrStop,
};

const ON_MASTER_SWITCH: ByKind<Response> = {
  [EffectorKind.Earthquake]: start,
  [EffectorKind.DamagedLight]: startFlickering,
  [EffectorKind.DroppingSurface]: start,
  [EffectorKind.MovingFloor]: start,
  [EffectorKind.MovingCeiling]: start,
  [EffectorKind.Shooter]: start,
};

const ON_EXPLOSIVE: ByKind<Response> = {
  [EffectorKind.DoorLight]: flareDoorLight,
  [EffectorKind.BlastHole]: openBlastHole,
  [EffectorKind.SteppingSurface]: start,
  [EffectorKind.DroppingSurface]: start,
};

const ON_SWITCH: ByKind<(world: World, id: number, player: Player) => void> = {
  [EffectorKind.SwitchedLight]: flipLight,
  [EffectorKind.DroppingSurface]: announce,
  [EffectorKind.Conveyor]: toggleMachine,
  [EffectorKind.SlowConveyor]: toggleMachine,
  [EffectorKind.Piston]: toggleMachine,
};

const IS_BUSY: ByKind<(world: World, id: number) => boolean> = {
  [EffectorKind.SwingingDoor]: isSwinging,
  [EffectorKind.TwoWayTrain]: isUnderWay,
  [EffectorKind.SteppingSurface]: isRunning,
  [EffectorKind.StretchingBridge]: isRunning,
  [EffectorKind.MovingFloor]: isRunning,
  [EffectorKind.MovingCeiling]: isRunning,
};

function signalSector(world: World, sector: number, responses: ByKind<Response>): void {
  const { sprite, bySector } = world, { kind } = effectorState(world);
  for (let id = bySector.first[sector]; id > NONE; id = bySector.next[id]) {
    if (sprite.status[id] === Status.Effector) responses[kind[id]]?.(world, id);
  }
}

export function signalActivator(world: World, sector: number): void {
  signalSector(world, sector, ON_ACTIVATOR);
}

export function signalMasterSwitch(world: World, sector: number): void {
  signalSector(world, sector, ON_MASTER_SWITCH);
}

export function signalExplosive(world: World, on: number): void {
  const { kind, channel } = effectorState(world);
  for (const id of allEffectors(world)) if (channel[id] === on) ON_EXPLOSIVE[kind[id]]?.(world, id);
}

export function signalSwitch(world: World, on: number, player: Player): void {
  const { kind, channel } = effectorState(world);
  for (const id of allEffectors(world)) if (channel[id] === on) ON_SWITCH[kind[id]]?.(world, id, player);
}

export function hasBusyEffector(world: World, sector: number): boolean {
  const { sprite, bySector } = world, { kind } = effectorState(world);
  for (let id = bySector.first[sector]; id > NONE; id = bySector.next[id]) {
    if (sprite.status[id] === Status.Effector && IS_BUSY[kind[id]]?.(world, id)) return true;
  }
  return false;
}

/**
 * A sound source outside a door or lift. By its lotag it is an echo or an ambient sound for players within its range,
 * or one of a run of sounds that are heard everywhere now and then.
 */
import { EventKind } from "../../components/events.ts";
import { NOMINAL_SECOND } from "../../components/game.ts";
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { Behaviour } from "../behaviour.ts";
import { emit, isSoundNumber, playSound } from "../cues.ts";
import { flatDistance, spriteDistance } from "../proximity.ts";
import { reportSprite } from "../reports.ts";
import { isShut } from "../sectors/door_state.ts";
import { FIRST_ECHO_TAG, forgetSectorSound } from "../sectors/sector_sound.ts";
import { hasSoundFlag, SoundFlag } from "../sound_flags.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { joinAmbient } from "./ambient.ts";

const ECHO_LEVELS = 1000;

/** The pause after an occasional sound is this, give or take as much again. */
const USUAL_PAUSE = 40 * NOMINAL_SECOND;

export const sourceState = defineState(({ sprite, scratch }) => ({
  sound: sprite.lotag,
  /** For an occasional sound, how many more follow it in the run. */
  range: sprite.hitag,
  /** 0 until its first tic, which forgets any door sound that was started with the level. */
  settled: scratch.b,
  /** A bit for each player in range. */
  hearers: scratch.c,
  /** Tics until the next occasional sound, for player 0 and for the others. */
  hostPause: scratch.e,
  guestPause: scratch.f,
}));

function isEcho(sound: number): boolean {
  return sound >= FIRST_ECHO_TAG && sound < FIRST_ECHO_TAG + ECHO_LEVELS;
}

/** Notes whether a player is in range, and gives true if that is a change. */
function crossesRange(world: World, id: number, player: Player, inRange: boolean): boolean {
  const { hearers } = sourceState(world), bit = 1 << player.number;
  if (inRange === ((hearers[id] & bit) !== 0)) return false;
  hearers[id] ^= bit;
  return true;
}

function echo(world: World, id: number, player: Player, level: number): void {
  const inRange = flatDistance(world, player.id, id) < sourceState(world).range[id];
  if (crossesRange(world, id, player, inRange)) emit(world, EventKind.Reverb, inRange ? level : 0, NONE, player.number);
}

function hum(world: World, id: number, player: Player, sound: number): void {
  const inRange = spriteDistance(world, player.id, id) < sourceState(world).range[id];
  if (!inRange && player.number === 0) forgetSectorSound(world, id);
  if (!crossesRange(world, id, player, inRange)) return;
  emit(world, inRange ? EventKind.Ambience : EventKind.StopSound, sound, id, player.number);
}

function playOccasionally(world: World, id: number, sound: number): void {
  const source = sourceState(world), draw = world.game.ticRandom;
  const hostDue = source.hostPause[id] <= 0, guestDue = source.guestPause[id] <= 0;
  if (!hostDue) source.hostPause[id]--;
  if (!guestDue) source.guestPause[id]--;
  for (const player of world.players) {
    const isHost = player.number === 0;
    if (player.sector !== world.sprite.sector[id] || !(isHost ? hostDue : guestDue)) continue;
    playSound(world, sound + ((draw >>> 0) % ((source.range[id] + 1) >>> 0) | 0), NONE, player.number);
    (isHost ? source.hostPause : source.guestPause)[id] = USUAL_PAUSE + draw % USUAL_PAUSE;
  }
}

function tick(world: World, id: number): void {
  const source = sourceState(world), sound = source.sound[id], sector = world.sprite.sector[id];
  if (source.settled[id] === 0) forgetSectorSound(world, id);
  source.settled[id] = 1;
  if (isEcho(sound)) {
    for (const player of world.players) echo(world, id, player, sound - FIRST_ECHO_TAG);
  }
  if (sound >= FIRST_ECHO_TAG) return;
  const tag = world.sector.lotag[sector];
  if (tag < SectorTag.Plain || tag >= SectorTag.PartingDoor || isShut(world, sector)) return;
  if (hasSoundFlag(world, sound, SoundFlag.Ambient)) {
    for (const player of world.players) hum(world, id, player, sound);
  }
  if (hasSoundFlag(world, sound, SoundFlag.Everywhere)) playOccasionally(world, id, sound);
}

function spawn(world: World, id: number): void {
  const sound = sourceState(world).sound[id];
  if (!isEcho(sound) && !isSoundNumber(world, sound)) reportSprite(world, id, `sound ${sound} is out of range`);
  joinAmbient(world, id);
}

export const soundSource: Behaviour = {
  tiles: [Tile.SoundSource],
  spawn,
  tick: { [Status.Ambient]: tick },
};

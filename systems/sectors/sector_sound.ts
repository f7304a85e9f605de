/** The sounds of doors and lifts, which a mapper chooses by placing a sound source in the sector. */
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { isSoundNumber, playSound, stopSound } from "../cues.ts";
import { hasSoundFlag, SoundFlag } from "../sound_flags.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { sectorKind } from "./door_state.ts";

/** A sound source whose lotag is this or more sets an echo instead. */
export const FIRST_ECHO_TAG = 1000;

const doorSoundState = defineState(({ sprite, scratch }) => ({
  startSound: sprite.lotag,
  stopSound: sprite.hitag,
  /** Not 0 between the two. */
  sounding: scratch.a,
}));

/**
 * Plays a sector's start sound and its stop sound by turns, at `source` or else at the sound source.
 * Gives the start sound, or NONE if the sector has none.
 */
export function playSectorSound(world: World, sector: number, source: number = NONE): number {
  const { sprite, bySector } = world;
  for (let id = bySector.first[sector]; id > NONE; id = bySector.next[id]) {
    if (sprite.tile[id] !== Tile.SoundSource || sprite.lotag[id] >= FIRST_ECHO_TAG) continue;
    const alternate = doorSoundState(world).sounding[id] === 0 ? soundStart : soundStop;
    alternate(world, id, source === NONE ? id : source);
    return doorSoundState(world).startSound[id];
  }
  return NONE;
}

/** Makes the start sound the next to play. An ambient one that is playing stops. */
export function forgetSectorSound(world: World, id: number): void {
  const door = doorSoundState(world);
  if (door.sounding[id] !== 0 && hasSoundFlag(world, door.startSound[id], SoundFlag.Ambient)) {
    stopSound(world, door.startSound[id]);
  }
  door.sounding[id] = 0;
}

function soundStart(world: World, id: number, source: number): void {
  const door = doorSoundState(world);
  const start = door.startSound[id], stop = door.stopSound[id];
  if (hasSoundFlag(world, start, SoundFlag.Everywhere)) return;
  if (start !== 0) {
    playSound(world, start, source);
    if (stop !== 0 && stop !== start) stopSound(world, stop);
  }
  // A split door has two moving parts, so it has no sound for stopping.
  if (sectorKind(world, world.sprite.sector[id]) !== SectorTag.SplitDoor) door.sounding[id] = 1;
}

function soundStop(world: World, id: number, source: number): void {
  const door = doorSoundState(world);
  const start = door.startSound[id], stop = door.stopSound[id];
  if (stop >= 0 && !isSoundNumber(world, stop)) return;
  if (stop !== 0) playSound(world, stop, source);
  if (hasSoundFlag(world, start, SoundFlag.Repeats) || (stop !== 0 && stop !== start)) stopSound(world, start);
  door.sounding[id] = 0;
}

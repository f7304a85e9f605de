/** The ambient sounds and the echo that a player is within range of. Both outlast the event that began them. */
import { Status } from "../../../components/status.ts";
import { NONE } from "../../../engine/formats/columns.ts";
import { FIRST_ECHO_TAG } from "../../sectors/sector_sound.ts";
import { sourceState } from "../../standables/sound_source.ts";
import { Tile } from "../../tiles.ts";
import type { World } from "../../world.ts";

interface Surroundings {
  /** Sounds, by their source. */
  readonly ambience: Map<number, number>;
  readonly echo: number;
}

/** Reads them from the world's state, for a listener who has missed the events: after a load, say. */
export function findSurroundings(world: World, playerNumber: number): Surroundings {
  const { first, next } = world.byStatus, { sound, hearers } = sourceState(world);
  const ambience = new Map<number, number>();
  let echo = 0;
  for (let id = first[Status.Ambient]; id !== NONE; id = next[id]) {
    if (world.sprite.tile[id] !== Tile.SoundSource || (hearers[id] & 1 << playerNumber) === 0) continue;
    if (sound[id] >= FIRST_ECHO_TAG) echo = sound[id] - FIRST_ECHO_TAG;
    else ambience.set(id, sound[id]);
  }
  return { ambience, echo };
}

/** Turns the time between frames into whole tics, at the same pace at any refresh rate. */
import { TICS_PER_SECOND } from "../components/game.ts";

/** After a longer stall the game goes on from where it was, rather than racing to catch up. */
export const LONGEST_FRAME_SECONDS = 0.25;

export class TicClock {
  /** How far the present lies past the last tic, from 0 to 1. */
  fraction = 0;

  /** Gives the number of tics that have fallen due. */
  advance(seconds: number, ticsPerSecond: number = TICS_PER_SECOND): number {
    const elapsed = this.fraction + seconds * ticsPerSecond, tics = Math.floor(elapsed);
    this.fraction = elapsed - tics;
    return tics;
  }
}

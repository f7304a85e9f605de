/** A tic may be played many times, but each of its sounds is heard once: when first guessed, or else when settled. */
import { EventKind, type GameEvent } from "../../../components/events.ts";
import type { World } from "../../world.ts";

/** How far a guessed event may slip and still be the same one, and how late a missed one is still worth hearing. */
const SLACK_TICS = 15;

interface Dated extends GameEvent {
  readonly tic: number;
}

/** A sound's source is left out, since a shot may land in another sprite slot when it is played again. */
function isSame(one: GameEvent, other: GameEvent): boolean {
  return one.kind === other.kind && one.value === other.value && one.listener === other.listener &&
    (one.kind === EventKind.Sound || one.source === other.source);
}

export class HeardEvents {
  /** Heard from a guess, and not yet seen in a settled tic. */
  private readonly guessed: Dated[] = [];
  /** Settled, and not yet heard. */
  private readonly owed: Dated[] = [];
  private latestTic = 0;

  /** Call it after each settled tic. */
  settle({ events, game: { tic } }: World): void {
    for (const list of [this.guessed, this.owed]) {
      while (list.length > 0 && list[0].tic < tic - SLACK_TICS) list.shift();
    }
    for (const event of events) {
      const index = this.guessed.findIndex((guess) => isSame(guess, event));
      if (index < 0) this.owed.push({ ...event, tic });
      else this.guessed.splice(index, 1);
    }
  }

  /** Leaves in the guessed world's events just what is to be heard now. */
  publish({ events, game: { tic } }: World, hasNewTic: boolean): void {
    if (hasNewTic && tic > this.latestTic) {
      this.latestTic = tic;
      for (const event of events) this.guessed.push({ ...event, tic });
    } else events.clear();
    for (const { tic: _, ...event } of this.owed.splice(0)) Object.assign(events.append(), event);
  }
}

import type { Observer } from "./runner.ts";
import { type Table, tableOf } from "./table.ts";

export interface Timing {
  readonly system: string;
  readonly calls: number;
  /** For each tic, with the triggered systems that it called. Reading the clock adds about 0.1 to each call. */
  readonly microseconds: number;
  readonly percent: number;
}

/** Times each system. */
export class Stopwatch implements Observer {
  readonly #totals = new Map<string, { calls: number; milliseconds: number }>();
  #started = 0;
  #tics = 0;

  systemStarts(): void {
    this.#started = performance.now();
  }

  systemEnds(name: string): void {
    const elapsed = performance.now() - this.#started;
    const total = this.#totals.get(name) ?? this.#totals.set(name, { calls: 0, milliseconds: 0 }).get(name)!;
    total.calls++;
    total.milliseconds += elapsed;
  }

  ticEnds(): void {
    this.#tics++;
  }

  /** The slowest first. */
  timings(): Table<Timing> {
    const whole = this.#totals.values().reduce((sum, { milliseconds }) => sum + milliseconds, 0);
    const rows = Array.from(this.#totals, ([system, { calls, milliseconds }]) => ({
      system,
      calls,
      microseconds: 1000 * milliseconds / Math.max(this.#tics, 1),
      percent: whole && Math.round(1000 * milliseconds / whole) / 10,
    }));
    return tableOf(rows.sort((a, b) => b.microseconds - a.microseconds));
  }
}

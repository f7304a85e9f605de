/** What each system takes. A browser's clock is coarse, so the figures are means over all the tics that were timed. */
import { formatTable } from "../../engine/formats/text_table.ts";
import { Stopwatch } from "../../lab/stopwatch.ts";
import { make, setText } from "../dom.ts";
import { type Bench, type Part, section } from "./part.ts";

const ROWS = 12;

export class Timings implements Part {
  readonly #table = make("pre");
  readonly box: HTMLDetailsElement = section("System timings", false, this.#table);
  #stopwatch = new Stopwatch();
  close: (() => void) | undefined;

  constructor({ lab }: Bench) {
    this.box.ontoggle = () => {
      this.close?.();
      this.close = this.box.open ? lab.observe(this.#stopwatch = new Stopwatch()) : undefined;
    };
  }

  show(): void {
    if (!this.box.open) return;
    const rows = this.#stopwatch.timings().slice(0, ROWS)
      .map(({ system, microseconds, percent }) => ({
        system,
        "µs a tic": Math.round(microseconds),
        "%": Math.round(percent),
      }));
    setText(this.#table, rows.length > 0 ? formatTable(rows) : "Play, and each system is timed.");
  }
}

/** Writes a run as it is played. */
import { DEFAULT_OPTIONS } from "../options.ts";
import type { World } from "../world.ts";
import { createLedgers, type Ledger, soundsAskedFor } from "./ledger.ts";
import { type ChangeRow, PLACE_NAMES, RUN_OPTION_NAMES, RUN_VERSION, type RunTic } from "./run.ts";
import { ALL_COLUMNS } from "./tables.ts";

function takeChanges(ledger: Ledger): ChangeRow[] {
  const rows: number[][] = [];
  for (const { index, column, reported, actual } of ledger.differences()) {
    if (rows.at(-1)?.[0] !== index) rows.push([index]);
    rows.at(-1)!.push(column, actual - reported);
  }
  ledger.apply(rows);
  return rows;
}

export class Recorder {
  readonly #ledgers: Ledger[];
  readonly #lines: string[] = [];

  constructor(private readonly world: World, private readonly map: string) {
    this.#ledgers = createLedgers(world, ALL_COLUMNS);
  }

  /** Call it once for the level as it starts, then after each tic with what was played. */
  record({ before, inputs }: Omit<RunTic, "changes">): void {
    const fields = {
      before,
      input: inputs.map(({ turn, pitch, pushX, pushY, buttons }) => [turn, pitch, pushX, pushY, buttons]),
      seed: this.world.game.seed,
      ...Object.fromEntries(this.#ledgers.map((ledger) => [ledger.table, takeChanges(ledger)])),
      sounds: soundsAskedFor(this.world),
    };
    const filled = Object.entries(fields).filter(([, value]) => typeof value === "number" || value.length > 0);
    this.#lines.push(JSON.stringify(Object.fromEntries(filled)));
  }

  /** The run so far, as JSON Lines. */
  text(): string {
    const place = PLACE_NAMES.filter((name) => this.world.options[name] !== DEFAULT_OPTIONS[name]);
    const options = Object.fromEntries([...RUN_OPTION_NAMES, ...place].map((name) => [name, this.world.options[name]]));
    const header = {
      version: RUN_VERSION,
      map: this.map,
      tics: this.#lines.length - 1,
      ...options,
      columns: ALL_COLUMNS,
    };
    return [JSON.stringify(header), ...this.#lines, ""].join("\n");
  }
}

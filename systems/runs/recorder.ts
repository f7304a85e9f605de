/** Writes a run as it is played. */
import type { World } from "../world.ts";
import { createLedgers, type Ledger, soundsAskedFor } from "./ledger.ts";
import type { ChangeRow, RunTic } from "./run.ts";
import { ALL_COLUMNS } from "./tables.ts";
import { headerFields, inputFields } from "./write.ts";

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

  constructor(private readonly world: World, private readonly map: string, private readonly carry: boolean = false) {
    this.#ledgers = createLedgers(world, ALL_COLUMNS);
  }

  /** Call it once for the level as it starts, then after each tic with what was played. */
  record({ before, inputs }: Omit<RunTic, "changes">): void {
    const fields = {
      before,
      input: inputFields(inputs),
      seed: this.world.game.seed,
      ...Object.fromEntries(this.#ledgers.map((ledger) => [ledger.table, takeChanges(ledger)])),
      sounds: soundsAskedFor(this.world),
    };
    const filled = Object.entries(fields).filter(([, value]) => typeof value === "number" || value.length > 0);
    this.#lines.push(JSON.stringify(Object.fromEntries(filled)));
  }

  /** The run so far, as JSON Lines. */
  text(): string {
    const fields = headerFields(this.map, this.world.options, this.#lines.length - 1, this.carry);
    const header = { ...fields, columns: ALL_COLUMNS };
    return [JSON.stringify(header), ...this.#lines, ""].join("\n");
  }
}

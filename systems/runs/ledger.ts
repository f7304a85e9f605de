/** The values that a run has reported so far. Checking and recording both compare a world with them. */
import { EventKind } from "../../components/events.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { FREE_STATUS, isFree } from "../../engine/geometry/sprite_lists.ts";
import type { World } from "../world.ts";
import { type ChangeRow, type ColumnNames, TABLE_NAMES, type TableName } from "./run.ts";
import { type Sampler, STATUS_COLUMN, TABLES } from "./tables.ts";

export interface Difference {
  readonly index: number;
  readonly column: number;
  readonly reported: number;
  readonly actual: number;
}

/** One table's reported values. */
export class Ledger {
  readonly rowCount: number;
  readonly #values: Int32Array[];
  readonly #samplers: Sampler[];
  readonly #sample: Int32Array;

  constructor(private readonly world: World, readonly table: TableName, readonly columns: readonly string[]) {
    const { rowCount, samplers } = TABLES[table];
    this.rowCount = rowCount(world);
    this.#samplers = columns.map((name) => samplers.get(name)!);
    this.#values = columns.map((name) => new Int32Array(this.rowCount).fill(name === STATUS_COLUMN ? FREE_STATUS : 0));
    this.#sample = new Int32Array(this.rowCount);
  }

  apply(rows: readonly ChangeRow[]): void {
    for (const row of rows) {
      for (let pair = 1; pair < row.length; pair += 2) this.#values[row[pair]][row[0]] += row[pair + 1];
    }
  }

  /** Where the world differs, by index and then column. Of a free sprite only the status counts. */
  differences(): Difference[] {
    const found: Difference[] = [];
    const liveRows = this.table === "sprite" ? this.#spriteRowsInUse() : this.rowCount;
    this.columns.forEach((name, column) => {
      const skipsFree = this.table === "sprite" && name !== STATUS_COLUMN;
      const actual = skipsFree ? this.#sample.subarray(0, liveRows) : this.#sample, reported = this.#values[column];
      this.#samplers[column](this.world, actual);
      for (let index = 0; index < actual.length; index++) {
        if (actual[index] === reported[index] || (skipsFree && isFree(this.world, index))) continue;
        found.push({ index, column, reported: reported[index], actual: actual[index] });
      }
    });
    return found.sort((a, b) => a.index - b.index);
  }

  #spriteRowsInUse(): number {
    let rows = this.rowCount;
    while (rows > 0 && isFree(this.world, rows - 1)) rows--;
    return rows;
  }
}

export function createLedgers(world: World, columns: ColumnNames): Ledger[] {
  return TABLE_NAMES.map((table) => new Ledger(world, table, columns[table]));
}

/** The sounds that player 0 was asked to hear in the last tic: ascending, each once. */
export function soundsAskedFor(world: World): number[] {
  const sounds = new Set<number>();
  for (const { kind, value, listener } of world.events) {
    const isSound = kind === EventKind.Sound || kind === EventKind.SoundOnce;
    if (isSound && (listener === NONE || listener === 0)) sounds.add(value);
  }
  return [...sounds].sort((a, b) => a - b);
}

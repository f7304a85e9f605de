import { formatCsv, formatTable } from "../engine/formats/text_table.ts";

const PRINTED_ROWS = 60;

/** An array of records that prints as a table. `filter` and `slice` give tables too. */
export class Table<Row extends object> extends Array<Row> {
  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }

  override filter(keep: (row: Row, index: number, rows: Row[]) => unknown): Table<Row> {
    return tableOf(super.filter(keep));
  }

  override slice(start?: number, end?: number): Table<Row> {
    return tableOf(super.slice(start, end));
  }

  csv(): string {
    return formatCsv(this.#records());
  }

  /** Every row. */
  override toString(): string {
    return formatTable(this.#records());
  }

  [Symbol.for("Deno.customInspect")](): string {
    return formatTable(this.#records(), PRINTED_ROWS);
  }

  #records(): object[] {
    return this.map((row) => (row as { toJSON?(): object }).toJSON?.() ?? row);
  }
}

export function tableOf<Row extends object>(rows: Iterable<Row>): Table<Row> {
  const table = new Table<Row>();
  for (const row of rows) table.push(row);
  return table;
}

/** Rows that are added as tics are played. Playing on from an earlier tic drops those of the tics that were undone. */
export class Recording<Row extends { readonly tic: number }> extends Table<Row> {
  #stop: () => void = () => {};

  /** Starts `recording`. `listen` gives the function that stops it. */
  static start<Kind extends Recording<{ tic: number }>>(recording: Kind, listen: (rows: Kind) => () => void): Kind {
    recording.#stop = listen(recording);
    return recording;
  }

  /** Adds no more rows. */
  stop(): this {
    this.#stop();
    return this;
  }

  dropAfter(tic: number): void {
    this.length = this.findLastIndex((row) => row.tic <= tic) + 1;
  }
}

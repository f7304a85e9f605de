/** Tables stored as typed-array columns, carved out of one buffer. */

export type ColumnType =
  | Int8ArrayConstructor
  | Uint8ArrayConstructor
  | Int16ArrayConstructor
  | Uint16ArrayConstructor
  | Int32ArrayConstructor;

export type Column = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array;

/** Column names and their widths. */
export type Schema = Readonly<Record<string, ColumnType>>;

export type Columns<S extends Schema> = { readonly [Name in keyof S]: S[Name]["prototype"] };

const ALIGNMENT = 8;

function columnBytes(type: ColumnType, rows: number): number {
  return Math.ceil((type.BYTES_PER_ELEMENT * rows) / ALIGNMENT) * ALIGNMENT;
}

/** The room that `viewColumns` takes. */
export function tableBytes(schema: Schema, rows: number): number {
  return Object.values(schema).reduce((total, type) => total + columnBytes(type, rows), 0);
}

/** Lays a table's columns end to end in `buffer`. */
export function viewColumns<S extends Schema>(schema: S, rows: number, buffer: ArrayBuffer, start: number): Columns<S> {
  let offset = start;
  return Object.fromEntries(
    Object.entries(schema).map(([name, type]) => {
      const column = new type(buffer, offset, rows);
      offset += columnBytes(type, rows);
      return [name, column];
    }),
  ) as Columns<S>;
}

/** A zeroed table in a buffer of its own. */
export function createColumns<S extends Schema>(schema: S, rows: number): Columns<S> {
  return viewColumns(schema, rows, new ArrayBuffer(tableBytes(schema, rows)), 0);
}

/** Copies the first `rows` rows of every column that the schema names. */
export function copyColumns<S extends Schema>(schema: S, from: Columns<S>, to: Columns<S>, rows: number): void {
  for (const name in schema) to[name].set(from[name].subarray(0, rows));
}

/** Stands for "no sector, wall or sprite" wherever an index is expected. */
export const NONE = -1;

/**
 * The rule for rows that do not exist. The original reads index −1 (no owner, a player outside the map) and gets
 * whatever lies before the array. Here such a read gives zero; typed arrays already drop such a write.
 */
export function readOrZero(column: Column, index: number): number {
  return index >= 0 && index < column.length ? column[index] : 0;
}

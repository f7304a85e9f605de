/** Converts between a file's packed little-endian records and columns. The schema gives the order and widths. */
import type { ByteReader } from "./byte_reader.ts";
import { type Columns, createColumns, type Schema } from "./columns.ts";

export function recordBytes(schema: Schema): number {
  return Object.values(schema).reduce((total, type) => total + type.BYTES_PER_ELEMENT, 0);
}

export function readRecords<S extends Schema>(reader: ByteReader, schema: S, count: number, what: string): Columns<S> {
  const stride = recordBytes(schema);
  const view = reader.view(stride * count, what);
  // One type of array keeps the loop quick, and `set` narrows.
  const columns = createColumns(schema, count), values = new Int32Array(count);
  let field = 0;
  for (const name in schema) {
    const column = columns[name], size = column.BYTES_PER_ELEMENT;
    for (let row = 0, at = field; row < count; row++, at += stride) {
      values[row] = size === 4 ? view.getInt32(at, true) : size === 2 ? view.getInt16(at, true) : view.getInt8(at);
    }
    column.set(values);
    field += size;
  }
  return columns;
}

export function writeRecords<S extends Schema>(schema: S, columns: Columns<S>, count: number): Uint8Array {
  const stride = recordBytes(schema);
  const bytes = new Uint8Array(stride * count);
  let field = 0;
  for (const name in schema) {
    const values = new Int32Array(columns[name]), size = columns[name].BYTES_PER_ELEMENT;
    for (let row = 0; row < count; row++) {
      for (let byte = 0; byte < size; byte++) bytes[row * stride + field + byte] = values[row] >> (8 * byte);
    }
    field += size;
  }
  return bytes;
}

/** One record, as its fields by name. */
export function readRecord<S extends Schema>(reader: ByteReader, schema: S, what: string): Record<keyof S, number> {
  const columns = Object.entries(readRecords(reader, schema, 1, what));
  return Object.fromEntries(columns.map(([name, [value]]) => [name, value])) as Record<keyof S, number>;
}

export function writeRecord<S extends Schema>(schema: S, fields: Readonly<Record<keyof S, number>>): Uint8Array {
  const columns = createColumns(schema, 1);
  for (const name in schema) columns[name][0] = fields[name];
  return writeRecords(schema, columns, 1);
}

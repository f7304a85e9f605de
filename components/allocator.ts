/** Hands out the parts of a world's one buffer. */
import { type Columns, type Schema, tableBytes, viewColumns } from "../engine/formats/columns.ts";
import type { Fields, RecordSchema, RecordType } from "./record.ts";
import { compact } from "./compact.ts";

export interface Allocator {
  table<S extends Schema>(schema: S, rows: number): Columns<S>;
  record<S extends RecordSchema>(type: RecordType<S>): Fields<S>;
}

export interface Layout {
  readonly buffer: ArrayBuffer;
  /** Every table and record in the buffer, and nothing else. */
  readonly parts: object;
}

/** Runs `describe` once to learn the size of the buffer, and again to get views of it. */
export function layOut<T extends object>(describe: (allocate: Allocator) => T): T & Layout {
  let size = 0;
  const reserve = (bytes: number): number => (size += bytes) - bytes;
  describe({
    table: (schema, rows) => (reserve(tableBytes(schema, rows)), {} as never),
    record: (type) => (reserve(type.bytes), {} as never),
  });
  const buffer = new ArrayBuffer(size);
  size = 0;
  const views = describe({
    table: (schema, rows) => compact(viewColumns(schema, rows, buffer, reserve(tableBytes(schema, rows)))),
    record: (type) => type.create(buffer, reserve(type.bytes)),
  });
  return { ...views, buffer, parts: views };
}

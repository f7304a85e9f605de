/** The world's buffer as named fields and columns, so that a save outlives the buffer's layout. */
import { namesIn } from "../../components/record.ts";
import type { State } from "../../components/state.ts";
import { joinBytes } from "../../engine/formats/byte_writer.ts";
import type { Column, ColumnType } from "../../engine/formats/columns.ts";
import type { Json, SaveReader } from "./container.ts";

const COLUMN_TYPES: ReadonlyMap<string, ColumnType> = new Map(
  Object.entries({ i8: Int8Array, u8: Uint8Array, i16: Int16Array, u16: Uint16Array, i32: Int32Array }),
);

/** Most sprite slots have never been used, so a column's last run of equal values is stored once, as `rest`. */
interface StoredColumn {
  readonly type: string;
  /** Where its bytes start in the section of columns. */
  readonly offset: number;
  readonly rows: number;
  readonly rest: number;
}

/** A field's value, or where to find a column, by a path such as "players.0.armour" or "sprite.x". */
export type Directory = Record<string, number | StoredColumn>;

type Holder = Record<string, number | boolean | Column | object>;

/** Every field and column, with the record or table that holds it. */
function* leaves(part: object, prefix: string = ""): Generator<[path: string, holder: Holder, name: string]> {
  for (const name of namesIn(part)) {
    const value = (part as Holder)[name];
    if (typeof value === "object" && !ArrayBuffer.isView(value)) yield* leaves(value, `${prefix}${name}.`);
    else yield [prefix + name, part as Holder, name];
  }
}

/** It compares bytes, since a loop that meets every type of column is several times slower. */
function bytesBeforeLastRun(column: Column): Uint8Array {
  const bytes = new Uint8Array(column.buffer, column.byteOffset, column.byteLength), width = column.BYTES_PER_ELEMENT;
  let end = bytes.length - width;
  while (end > 0 && bytes[end - 1] === bytes[end - 1 + width]) end--;
  return bytes.subarray(0, Math.ceil(end / width) * width);
}

export function storeState(state: State): { directory: Directory; columns: Uint8Array } {
  const directory: Directory = {}, pieces: Uint8Array[] = [];
  let offset = 0;
  for (const [path, holder, name] of leaves(state.parts)) {
    if (typeof holder[name] !== "object") {
      directory[path] = Number(holder[name]);
      continue;
    }
    const column = holder[name] as Column, rest = column.at(-1) ?? 0;
    const [type] = [...COLUMN_TYPES].find(([, kind]) => column instanceof kind)!;
    const piece = bytesBeforeLastRun(column);
    directory[path] = { type, offset, rows: piece.length / column.BYTES_PER_ELEMENT, rest };
    pieces.push(piece);
    offset += piece.length;
  }
  return { directory, columns: joinBytes(pieces) };
}

function fillColumn(save: SaveReader, column: Column, path: string, stored: Json, columns: Uint8Array): void {
  const type = COLUMN_TYPES.get(stored.type as string) ?? save.fail(`${path} has an unknown type`);
  const size = save.integer(stored.rows, `the length of ${path}`, 0, column.length) * type.BYTES_PER_ELEMENT;
  const offset = save.integer(stored.offset, `the offset of ${path}`, 0, columns.length - size);
  column.fill(save.integer(stored.rest, `the last value of ${path}`));
  // The copy is aligned, which its place in the file need not be.
  column.set(new type(new Uint8Array(columns.subarray(offset, offset + size)).buffer));
}

/** What the save lacks keeps the value that it has in a new state. What the state has no place for is left out. */
export function fillState(save: SaveReader, state: State, directory: Json, columns: Uint8Array): void {
  for (const [path, holder, name] of leaves(state.parts)) {
    const stored = directory[path];
    if (stored === undefined) continue;
    if (typeof holder[name] !== "object") holder[name] = save.integer(stored, path);
    else fillColumn(save, holder[name] as Column, path, save.object(stored, path), columns);
  }
}

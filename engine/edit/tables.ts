/** A map's three tables, whatever columns they have. An edit never writes to a map: it makes another. */
import type { Column, ColumnType } from "../formats/columns.ts";
import { InputError } from "../formats/input_error.ts";
import type { MapFile } from "../formats/map.ts";
import { ABSENT_VALUES, MAP_LAYOUTS, MAP_LIMITS, MAP_TABLES, type MapTable } from "../formats/map_layouts.ts";

export type Row = Record<string, number>;

/** Indices, by table. To a move, a wall stands for the corner at which it starts. */
export type Selection = { readonly [Table in MapTable]?: readonly number[] };

export const columnsOf = (map: MapFile, table: MapTable): Readonly<Record<string, Column>> => map[table];
const countOf = (map: MapFile, table: MapTable): number => map[`${table}Count`];
export const exists = (map: MapFile, table: MapTable, index: number): boolean =>
  Number.isInteger(index) && index >= 0 && index < countOf(map, table);

export function refuse(reason: string): never {
  throw new InputError("The map is unchanged", reason);
}

export function checkSelection(map: MapFile, selection: Selection): void {
  for (const table of MAP_TABLES) {
    for (const index of selection[table] ?? []) if (!exists(map, table, index)) refuse(`there is no ${table} ${index}`);
  }
}

export function newColumn(like: Column, length: number): Column {
  return new (like.constructor as ColumnType)(length);
}

export function store(column: Column, index: number, value: number, name: string): void {
  column[index] = value;
  if (column[index] !== value) refuse(`${name} cannot hold ${value}`);
}

export function rowsOf(map: MapFile, table: MapTable): Row[] {
  const rows = Array.from({ length: countOf(map, table) }, (): Row => ({}));
  for (const [name, column] of Object.entries(columnsOf(map, table))) {
    rows.forEach((row, index) => row[name] = column[index]);
  }
  return rows;
}

/** Replaces a table. A value that a row leaves out is blank. */
export function withRows(map: MapFile, table: MapTable, rows: readonly Row[]): MapFile {
  // Some tools overfill a version. Such a map goes on as it began.
  const own = MAP_LAYOUTS[map.version].limits[`${table}s`];
  const limit = countOf(map, table) > own ? MAP_LIMITS[`${table}s`] : own;
  if (rows.length > limit) refuse(`a version ${map.version} map holds at most ${limit} ${table}s`);
  const columns = Object.entries(columnsOf(map, table)).map(([name, like]) => {
    const column = newColumn(like, rows.length);
    rows.forEach((row, index) => store(column, index, row[name] ?? ABSENT_VALUES[name] ?? 0, name));
    return [name, column];
  });
  return { ...map, [table]: Object.fromEntries(columns), [`${table}Count`]: rows.length };
}

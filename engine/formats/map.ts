/** MAP files, read and written byte for byte. Nothing here judges the contents: see map_repair.ts. */
import { ByteReader } from "./byte_reader.ts";
import { integerBytes, joinBytes } from "./byte_writer.ts";
import { type Column, type Columns, createColumns, type Schema } from "./columns.ts";
import { describeKind, wrongKind } from "./file_kind.ts";
import { InputError } from "./input_error.ts";
import { ABSENT_VALUES, MAP_LAYOUTS, MAP_LIMITS, MAP_TABLES, type MapTable, TABLE_SCHEMAS } from "./map_layouts.ts";
import type { BuildMap } from "./map_schema.ts";
import { readRecord, readRecords, writeRecord, writeRecords } from "./records.ts";

export const STACKED_ROOMS_VERSION = 9;
/** A first word above this is no version number at all. */
const LARGEST_PLAUSIBLE_VERSION = 20;

const START_SCHEMA = { x: Int32Array, y: Int32Array, z: Int32Array, angle: Int16Array, sector: Int16Array } as const;

/**
 * The tables of versions 4 and 5 have more columns than their schemas name. Whatever adds, moves or removes rows
 * must treat every column of the table alike (`Object.entries(map.wall)`), or those fields are saved as blanks.
 */
export interface MapFile extends BuildMap {
  /** Whatever follows the last sprite: version 5's extra records, version 9's extra data, or padding. */
  readonly trailer: Uint8Array;
}

export function checkMapVersion(version: number, name: string): void {
  if (!MAP_LAYOUTS[version]) throw new InputError(name, `map version ${version} is not supported; versions 4 to 9 are`);
}

function readVersion(reader: ByteReader, bytes: Uint8Array, name: string): number {
  const version = describeKind(bytes) ? Infinity : reader.uint32("the version");
  if (version > LARGEST_PLAUSIBLE_VERSION) {
    throw new InputError(name, wrongKind(bytes, "a Build map", "it does not start with a version number"));
  }
  checkMapVersion(version, name);
  return version;
}

/** A table of this schema, with the values of `source` wherever that has the column. */
function recast(source: Readonly<Record<string, Column>>, schema: Schema, rows: number): Columns<Schema> {
  const table = createColumns(schema, rows);
  for (const name in schema) {
    if (name in source) table[name].set(source[name].subarray(0, rows));
    else table[name].fill(ABSENT_VALUES[name] ?? 0);
  }
  return table;
}

export function readMap(bytes: Uint8Array, name: string): MapFile {
  const reader = new ByteReader(bytes, name);
  function readCount(table: MapTable): number {
    const count = reader.uint16(`the count of ${table}s`), limit = MAP_LIMITS[`${table}s`];
    if (count > limit) throw new InputError(name, `it claims ${count} ${table}s; the limit is ${limit}`);
    return count;
  }
  const version = readVersion(reader, bytes, name), layout = MAP_LAYOUTS[version];
  const start = readRecord(reader, START_SCHEMA, "the start position");
  const headerCounts = layout.countsFirst ? MAP_TABLES.map(readCount) : [];
  const tables = MAP_TABLES.flatMap((table, index) => {
    const count = headerCounts[index] ?? readCount(table);
    const records = readRecords(reader, layout[table], count, `its ${count} ${table}s`);
    const columns = recast(records, { ...layout[table], ...TABLE_SCHEMAS[table] }, count);
    return [[`${table}Count`, count], [table, columns]];
  });
  return { version, start, ...Object.fromEntries(tables), trailer: reader.take(reader.remaining, "the trailer") };
}

/** Writes the map in its own version, leaving out what that has no room for. `convertMap` tells what that is. */
export function writeMap(map: BuildMap & Partial<MapFile>): Uint8Array<ArrayBuffer> {
  checkMapVersion(map.version, "the map");
  const layout = MAP_LAYOUTS[map.version];
  const counts = MAP_TABLES.map((table) => integerBytes(map[`${table}Count`], 2));
  const records = MAP_TABLES.map((table) => {
    const schema = layout[table], count = map[`${table}Count`];
    return writeRecords(schema, recast(map[table], schema, count), count);
  });
  return joinBytes([
    integerBytes(map.version, 4),
    writeRecord(START_SCHEMA, map.start),
    ...layout.countsFirst ? [...counts, ...records] : counts.flatMap((count, index) => [count, records[index]]),
    map.trailer ?? new Uint8Array(),
  ]);
}

/** MAP files, read and written byte for byte. Nothing here judges the contents: see map_repair.ts. */
import { ByteReader, integerBytes, joinBytes } from "./byte_reader.ts";
import { type Columns, createColumns, type Schema } from "./columns.ts";
import { describeKind, wrongKind } from "./file_kind.ts";
import { InputError } from "./input_error.ts";
import { type BuildMap, type Placement, SECTOR_SCHEMA, SPRITE_SCHEMA, WALL_SCHEMA } from "./map_schema.ts";
import { readRecords, writeRecords } from "./records.ts";

/** The limits of version 8. Version 7 files are held to them too, since some tools overfill those. */
export const MAP_LIMITS = { sectors: 4096, walls: 16384, sprites: 16384 } as const;

export const STACKED_ROOMS_VERSION = 9;
const OLDEST_VERSION = 7;
/** A first word above this is no version number at all. */
const LARGEST_PLAUSIBLE_VERSION = 20;

const START_SCHEMA = { x: Int32Array, y: Int32Array, z: Int32Array, angle: Int16Array, sector: Int16Array } as const;

export interface MapFile extends BuildMap {
  /** Whatever follows the last sprite. */
  readonly trailer: Uint8Array;
}

function readVersion(reader: ByteReader, bytes: Uint8Array, name: string): number {
  const version = describeKind(bytes) ? Infinity : reader.uint32("the version");
  if (version > LARGEST_PLAUSIBLE_VERSION) {
    throw new InputError(name, wrongKind(bytes, "a Build map", "it does not start with a version number"));
  }
  if (version < OLDEST_VERSION || version > STACKED_ROOMS_VERSION) {
    throw new InputError(name, `map version ${version} is not supported; versions 7, 8 and 9 are`);
  }
  return version;
}

function readStart(reader: ByteReader): Placement {
  const { x, y, z, angle, sector } = readRecords(reader, START_SCHEMA, 1, "the start position");
  return { x: x[0], y: y[0], z: z[0], angle: angle[0], sector: sector[0] };
}

export function readMap(bytes: Uint8Array, name: string): MapFile {
  const reader = new ByteReader(bytes, name);
  function readTable<S extends Schema>(schema: S, table: keyof typeof MAP_LIMITS): [number, Columns<S>] {
    const count = reader.uint16(`the count of ${table}`);
    if (count > MAP_LIMITS[table]) {
      throw new InputError(name, `it claims ${count} ${table}; the limit is ${MAP_LIMITS[table]}`);
    }
    return [count, readRecords(reader, schema, count, `its ${count} ${table}`)];
  }
  const version = readVersion(reader, bytes, name);
  const start = readStart(reader);
  const [sectorCount, sector] = readTable(SECTOR_SCHEMA, "sectors");
  const [wallCount, wall] = readTable(WALL_SCHEMA, "walls");
  const [spriteCount, sprite] = readTable(SPRITE_SCHEMA, "sprites");
  const trailer = reader.take(reader.remaining, "the trailer");
  return { version, start, sectorCount, wallCount, spriteCount, sector, wall, sprite, trailer };
}

export function writeMap(map: BuildMap & Partial<MapFile>): Uint8Array<ArrayBuffer> {
  const start = createColumns(START_SCHEMA, 1);
  for (const field of Object.keys(START_SCHEMA) as (keyof Placement)[]) start[field][0] = map.start[field];
  return joinBytes([
    integerBytes(map.version, 4),
    writeRecords(START_SCHEMA, start, 1),
    integerBytes(map.sectorCount, 2),
    writeRecords(SECTOR_SCHEMA, map.sector, map.sectorCount),
    integerBytes(map.wallCount, 2),
    writeRecords(WALL_SCHEMA, map.wall, map.wallCount),
    integerBytes(map.spriteCount, 2),
    writeRecords(SPRITE_SCHEMA, map.sprite, map.spriteCount),
    map.trailer ?? new Uint8Array(),
  ]);
}

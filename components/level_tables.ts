/** The machinery of a level that is not kept in sprites: moving planes, light cyclers, animated walls, mirrors. */
import type { Columns } from "../engine/formats/columns.ts";
import type { Allocator } from "./allocator.ts";
import { defineRecord, type Fields } from "./record.ts";

/** How many rows of each table are in use. */
const COUNT_SCHEMA = { mirrors: 0 };
const COUNT_RECORD = defineRecord(COUNT_SCHEMA);

const MIRROR_SCHEMA = {
  wall: Int16Array,
  /** The empty room behind the glass. */
  sector: Int16Array,
} as const;

export interface LevelTables {
  readonly counts: Fields<typeof COUNT_SCHEMA>;
  readonly mirrors: Columns<typeof MIRROR_SCHEMA>;
}

export function allocateLevelTables(allocate: Allocator, sectorCount: number, _wallCount: number): LevelTables {
  return {
    counts: allocate.record(COUNT_RECORD),
    mirrors: allocate.table(MIRROR_SCHEMA, sectorCount),
  };
}

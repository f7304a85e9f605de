/** The machinery of a level that is not kept in sprites: moving planes, light cyclers, animated walls, mirrors. */
import { type Columns, NONE } from "../engine/formats/columns.ts";
import type { Allocator } from "./allocator.ts";
import { defineRecord, type Fields } from "./record.ts";

/** How many rows of each table are in use. */
const COUNT_SCHEMA = { mirrors: 0, motions: 0, cyclers: 0, animatedWalls: 0, shapePoints: 0 };
const COUNT_RECORD = defineRecord(COUNT_SCHEMA);

const SHARED_SCHEMA = {
  /** The first sector under open sky, whose ceiling a blast hole copies. */
  skySector: NONE,
  /** Whether sideways electric bolts flicker: see systems/standables/bolt.ts. */
  boltFlicker: false,
};
const SHARED_RECORD = defineRecord(SHARED_SCHEMA);

const MIRROR_SCHEMA = {
  wall: Int16Array,
  /** The empty room behind the glass. */
  sector: Int16Array,
} as const;

/** Floors, ceilings and wall corners that are on their way somewhere. */
const MOTION_SCHEMA = {
  /** The door or lift that the moving part belongs to. */
  sector: Int16Array,
  /** Which column moves, and which row of it. */
  part: Uint8Array,
  index: Int16Array,
  goal: Int32Array,
  /** Signed, for each count of the 120 Hz clock. */
  speed: Int32Array,
} as const;

/** A door that is asked to move while this many parts are moving stays where it is. */
export const MAX_MOTIONS = 63;

const CYCLER_SCHEMA = {
  sector: Int16Array,
  /** An angle. */
  phase: Int16Array,
  /** Unsigned, as in the original: a cycler with a negative shade stays at that shade and never pulses. */
  brightest: Uint8Array,
  darkest: Int8Array,
  channel: Int16Array,
  on: Uint8Array,
} as const;

const ANIMATED_WALL_SCHEMA = {
  wall: Int16Array,
  /** For a screen, the picture to go back to, or NONE for endless static. For a force field, its age. */
  memory: Int32Array,
} as const;

/** The corners of moving sectors, measured from their effectors. */
const SHAPE_SCHEMA = { x: Int32Array, y: Int32Array } as const;

/** The original's limits, which no map may be refused within, however small it is. */
const LEAST_CYCLERS = 256;
const LEAST_SHAPE_POINTS = 2048;

export interface LevelTables {
  readonly counts: Fields<typeof COUNT_SCHEMA>;
  readonly shared: Fields<typeof SHARED_SCHEMA>;
  readonly mirrors: Columns<typeof MIRROR_SCHEMA>;
  readonly motions: Columns<typeof MOTION_SCHEMA>;
  readonly cyclers: Columns<typeof CYCLER_SCHEMA>;
  readonly animatedWalls: Columns<typeof ANIMATED_WALL_SCHEMA>;
  readonly shapes: Columns<typeof SHAPE_SCHEMA>;
}

export function allocateLevelTables(allocate: Allocator, sectorCount: number, wallCount: number): LevelTables {
  return {
    counts: allocate.record(COUNT_RECORD),
    shared: allocate.record(SHARED_RECORD),
    mirrors: allocate.table(MIRROR_SCHEMA, sectorCount),
    motions: allocate.table(MOTION_SCHEMA, MAX_MOTIONS),
    cyclers: allocate.table(CYCLER_SCHEMA, Math.max(sectorCount, LEAST_CYCLERS)),
    animatedWalls: allocate.table(ANIMATED_WALL_SCHEMA, wallCount + 1),
    shapes: allocate.table(SHAPE_SCHEMA, Math.max(wallCount, LEAST_SHAPE_POINTS)),
  };
}

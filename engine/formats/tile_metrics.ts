/** What is known of each tile apart from its pixels. The simulation needs it too: a sprite's size is its tile's. */
import { type Columns, createColumns } from "./columns.ts";

/** Tile numbers are 0 to `TILE_LIMIT − 1`: every non-negative value that a map's 16-bit tile field can hold. */
export const TILE_LIMIT = 32768;

export const TileAnimation = { None: 0, Oscillate: 1, Forward: 2, Backward: 3 } as const;

const TILE_METRICS_SCHEMA = {
  width: Int16Array,
  height: Int16Array,
  offsetX: Int8Array,
  offsetY: Int8Array,
  /** How many tiles after this one belong to its animation. */
  frames: Uint8Array,
  animation: Uint8Array,
  /** A frame lasts 2 to this power counts of the 120 Hz clock. */
  speed: Uint8Array,
} as const;

export type TileMetrics = Columns<typeof TILE_METRICS_SCHEMA>;

export function createTileMetrics(): TileMetrics {
  return createColumns(TILE_METRICS_SCHEMA, TILE_LIMIT);
}

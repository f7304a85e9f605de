/**
 * Before slopes, a floor or ceiling could be a field of square pillars. A 64×64 tile, repeated over the map from its
 * origin, gives their heights: they rise from a floor, and hang from a ceiling.
 */
import type { Tiles } from "../formats/art.ts";
import { NONE } from "../formats/columns.ts";
import type { TileMetrics } from "../formats/tile_metrics.ts";

const HEIGHTMAP_SIDE = 64;
/** A pillar's width, in map units. */
export const CELL_SIZE = 16;
const Z_PER_LEVEL = 256;

/** Where a tile's heights start among the pixels. NONE if it is no 64×64 picture, and the surface is then level. */
export function findHeights(tiles: TileMetrics & Partial<Tiles>, tile: number): number {
  return tiles.start && tiles.width[tile] === HEIGHTMAP_SIDE && tiles.height[tile] === HEIGHTMAP_SIDE
    ? tiles.start[tile]
    : NONE;
}

/** Which column or row of the tile a map coordinate falls in. */
export function cellOf(coordinate: number): number {
  return Math.floor(coordinate / CELL_SIZE) & (HEIGHTMAP_SIDE - 1);
}

/** How far, in z units, the pillar at a point stands out from its surface. */
export function pillarAt(tiles: TileMetrics & Partial<Tiles>, tile: number, x: number, y: number): number {
  const start = findHeights(tiles, tile);
  return start === NONE ? 0 : tiles.pixels![start + cellOf(x) * HEIGHTMAP_SIDE + cellOf(y)] * Z_PER_LEVEL;
}

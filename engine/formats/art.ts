/** ART files: runs of numbered tiles, in palette indices. */
import { int8 } from "../math/fixed.ts";
import { ByteReader } from "./byte_reader.ts";
import { integerBytes, joinBytes } from "./byte_writer.ts";
import { describeKind, startsWith, wrongKind } from "./file_kind.ts";
import { type Files, type Report, reportingErrors } from "./files.ts";
import { InputError } from "./input_error.ts";
import { createTileMetrics, TILE_LIMIT, type TileMetrics } from "./tile_metrics.ts";

/** The palette index that sprites and masked walls leave undrawn. */
export const TRANSPARENT = 255;

export type Tiles = TileMetrics & {
  /** Every tile, column by column: texel (x, y) is `pixels[start[tile] + x * height[tile] + y]`. */
  readonly pixels: Uint8Array<ArrayBuffer>;
  readonly start: Int32Array;
};

/** One tile on its own. Metrics that are left out are 0. */
export type ArtTile = Partial<Record<keyof TileMetrics, number>> & {
  readonly width: number;
  readonly height: number;
  /** Column by column. */
  readonly pixels: Uint8Array;
};

interface ArtFile {
  readonly firstTile: number;
  readonly tiles: readonly ArtTile[];
}

const VERSION = 1;
const PREFIX = "BUILDART";
const ART_NAME = /^TILES\d{3}\.ART$/;
const PIXEL_LIMIT = 2 ** 30;
const BLANK_TILE: ArtTile = { width: 0, height: 0, pixels: new Uint8Array() };

/** Where each metric sits in a tile's attribute word. */
const ATTRIBUTES = [
  { name: "frames", shift: 0, mask: 63 },
  { name: "animation", shift: 6, mask: 3 },
  { name: "offsetX", shift: 8, mask: 255 },
  { name: "offsetY", shift: 16, mask: 255 },
  { name: "speed", shift: 24, mask: 15 },
] as const;

/** Tells the names that `loadTiles` reads, in upper case. */
export function isArtName(name: string): boolean {
  return ART_NAME.test(name);
}

export function readArt(bytes: Uint8Array, name: string): ArtFile {
  const reader = new ByteReader(bytes, name);
  const hasPrefix = startsWith(bytes, PREFIX);
  if (hasPrefix) reader.take(PREFIX.length, "the prefix");
  if ((!hasPrefix && describeKind(bytes)) || reader.uint32("the version") !== VERSION) {
    throw new InputError(name, wrongKind(bytes, "an ART file", `its version is not ${VERSION}`));
  }
  reader.uint32("the unused count");
  const firstTile = reader.uint32("the first tile's number"), lastTile = reader.uint32("the last tile's number");
  const count = lastTile - firstTile + 1;
  if (count < 0 || lastTile >= TILE_LIMIT) {
    throw new InputError(name, `it claims tiles ${firstTile} to ${lastTile}; tiles run from 0 to ${TILE_LIMIT - 1}`);
  }
  const widths = reader.view(2 * count, "the widths"), heights = reader.view(2 * count, "the heights");
  const words = reader.view(4 * count, "the attributes");
  const tiles = Array.from({ length: count }, (_, index): ArtTile => {
    const width = widths.getInt16(2 * index, true), height = heights.getInt16(2 * index, true);
    if (width < 0 || height < 0) throw new InputError(name, `tile ${firstTile + index} is ${width} by ${height}`);
    const tile: ArtTile = { width, height, pixels: reader.take(width * height, `tile ${firstTile + index}`) };
    const word = words.getInt32(4 * index, true);
    for (const { name, shift, mask } of ATTRIBUTES) tile[name] = int8((word >> shift) & mask);
    return tile;
  });
  return { firstTile, tiles };
}

/** A hole in `tiles` is written as a tile with no size. */
export function writeArt(firstTile: number, tiles: readonly (ArtTile | undefined)[]): Uint8Array<ArrayBuffer> {
  const run = Array.from(tiles, (tile) => tile ?? BLANK_TILE);
  const attributes = (tile: ArtTile): number =>
    ATTRIBUTES.reduce((word, { name, shift, mask }) => word | (((tile[name] ?? 0) & mask) << shift), 0);
  return joinBytes([
    ...[VERSION, run.length, firstTile, firstTile + run.length - 1].map((value) => integerBytes(value, 4)),
    ...run.map((tile) => integerBytes(tile.width, 2)),
    ...run.map((tile) => integerBytes(tile.height, 2)),
    ...run.map((tile) => integerBytes(attributes(tile), 4)),
    ...run.map((tile) => tile.pixels),
  ]);
}

/** Gathers tiles, indexed by number, into one table. */
export function packTiles(byNumber: readonly (ArtTile | undefined)[]): Tiles {
  const metrics = createTileMetrics(), start = new Int32Array(TILE_LIMIT);
  const parts: Uint8Array[] = [];
  let size = 0;
  byNumber.forEach((tile, number) => {
    if (!tile) return;
    for (const name of Object.keys(metrics) as (keyof TileMetrics)[]) metrics[name][number] = tile[name] ?? 0;
    start[number] = size;
    size += tile.pixels.length;
    parts.push(tile.pixels);
  });
  return { ...metrics, start, pixels: joinBytes(parts) };
}

/** Reads every TILESnnn.ART, in order. One that is unusable is reported, and the rest are loaded. */
export function loadTiles(files: Files, report: Report): Tiles {
  const byNumber: ArtTile[] = [];
  let size = 0;
  for (const name of files.names().filter(isArtName).sort()) {
    const bytes = reportingErrors(report, () => files.read(name));
    size += bytes?.length ?? 0;
    if (size > PIXEL_LIMIT) throw new InputError(name, `the art adds up to more than ${PIXEL_LIMIT} bytes, the limit`);
    const art = bytes && reportingErrors(report, () => readArt(bytes, name));
    art?.tiles.forEach((tile, index) => byNumber[art.firstTile + index] = tile);
  }
  return packTiles(byNumber);
}

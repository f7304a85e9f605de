/** Every byte that a rasterizer looks up, in one array: tiles, shade tables and blend tables. */
import type { Tiles } from "../../formats/art.ts";
import { COLOR_COUNT, type Palette } from "../../formats/palette.ts";
import { TileAnimation } from "../../formats/tile_metrics.ts";
import { powerOfTwoAbove } from "./powers.ts";

/** The most texels in a tile that shows a live picture. */
export const LIVE_TEXEL_LIMIT = 512 * 512;

const BLEND_BYTES = COLOR_COUNT * COLOR_COUNT;

/** Where the fixed parts start. */
export const AtlasPart = {
  /** Room for a scene's live tile, which a rasterizer copies here before it draws. */
  Live: 0,
  /** Each index in order: one texel of any plain colour, and the shade table that changes nothing. */
  Ramp: LIVE_TEXEL_LIMIT,
  Blend: LIVE_TEXEL_LIMIT + COLOR_COUNT,
  ReverseBlend: LIVE_TEXEL_LIMIT + COLOR_COUNT + BLEND_BYTES,
  Shades: LIVE_TEXEL_LIMIT + COLOR_COUNT + 2 * BLEND_BYTES,
} as const;

/**
 * A wall's texture repeats at a power of two, so a column of another height runs on into the next. The last runs on
 * into this many more bytes, which are a copy of the first.
 */
function overrun(width: number, height: number): number {
  return width > 0 && height > 0 ? powerOfTwoAbove(height) - height : 0;
}

/** The atlas is a whole number of rows of this length, so that a GPU can hold it as a texture. */
export const ATLAS_ROW_BYTES = 8192;

export class Atlas {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Where the shade table of each palette swap starts. A swap that does not exist changes nothing. */
  readonly shadeTables: Int32Array = new Int32Array(COLOR_COUNT).fill(AtlasPart.Shades);
  readonly darkestShade: number;
  private readonly starts: Int32Array;

  constructor(readonly tiles: Tiles, readonly palette: Palette) {
    const { shades, swaps, blend } = palette;
    this.darkestShade = palette.shadeCount - 1;
    let size = AtlasPart.Shades + (1 + swaps.size) * shades.length;
    this.starts = tiles.start.map((_, tile) => {
      const start = size;
      size += tiles.width[tile] * tiles.height[tile] + overrun(tiles.width[tile], tiles.height[tile]);
      return start;
    });
    const bytes = this.bytes = new Uint8Array(Math.ceil(size / ATLAS_ROW_BYTES) * ATLAS_ROW_BYTES);
    for (let behind = 0; behind < COLOR_COUNT; behind++) {
      bytes[AtlasPart.Ramp + behind] = behind;
      for (let front = 0; front < COLOR_COUNT; front++) {
        bytes[AtlasPart.ReverseBlend + behind * COLOR_COUNT + front] = blend[front * COLOR_COUNT + behind];
      }
    }
    bytes.set(blend, AtlasPart.Blend);
    bytes.set(shades, AtlasPart.Shades);
    let table = AtlasPart.Shades;
    for (const [id, swap] of swaps) {
      this.shadeTables[id] = table += shades.length;
      bytes.set(shades.map((_, at) => shades[at - at % COLOR_COUNT + swap[at % COLOR_COUNT]]), table);
    }
    this.starts.forEach((start, tile) => {
      if (!this.hasPixels(tile)) return;
      const width = tiles.width[tile], height = tiles.height[tile], from = tiles.start[tile];
      bytes.set(tiles.pixels.subarray(from, from + width * height), start);
      bytes.copyWithin(start + width * height, start, start + overrun(width, height));
    });
  }

  texelsOf(tile: number): number {
    return this.starts[tile];
  }

  hasPixels(tile: number): boolean {
    return tile >= 0 && tile < this.tiles.width.length && this.tiles.width[tile] > 0 && this.tiles.height[tile] > 0;
  }

  /** The frame of a tile's animation that shows at `clock`, which counts 120 to the second. */
  animate(tile: number, clock: number): number {
    if (tile < 0 || tile >= this.tiles.frames.length) return 0;
    const frames = this.tiles.frames[tile];
    if (frames === 0) return tile;
    const step = clock >> this.tiles.speed[tile];
    switch (this.tiles.animation[tile]) {
      case TileAnimation.Oscillate:
        return tile + frames - Math.abs(step % (2 * frames) - frames);
      case TileAnimation.Forward:
        return tile + step % (frames + 1);
      case TileAnimation.Backward:
        return tile - step % (frames + 1);
      default:
        return tile;
    }
  }
}

/** One frame, ready for either rasterizer: trapezoids in drawing order, and the surfaces that fill them. */
import { NONE } from "../../formats/columns.ts";
import { InputError } from "../../formats/input_error.ts";
import { BRIGHTEST_CHANNEL, COLOR_COUNT } from "../../formats/palette.ts";
import { type Atlas, AtlasPart } from "./atlas.ts";
import { SurfaceWord, TrapezoidWord, WordTable } from "./layout.ts";
import type { Gradient, Paint } from "./paint.ts";
import { Pool } from "./pool.ts";

/** The longest side of a picture, in pixels. */
export const SIZE_LIMIT = 8192;

/** The screen that overlay positions and the camera's horizon are measured on. It was shown at 4:3. */
export const CLASSIC_WIDTH = 320;
export const CLASSIC_HEIGHT = 200;
/** How much taller than wide a classic pixel is. */
export const CLASSIC_PIXEL_ASPECT = 1.2;

/** Texel coordinates and shades are often whole numbers. A nudge makes those round the same way in every rasterizer. */
const TEXEL_BIAS = 1 / 1024;
const FOG_BIAS = 1 + 1 / 65536;

/**
 * Adding this and taking it away rounds to a millionth of a pixel. Sums of such numbers are exact, so an edge gives
 * the same pixels whether it is followed along columns or along rows.
 */
const EDGE_GRID = 3 * 2 ** 31;

/** A line on the screen: row `y + slope * (column − x)`. Trapezoids that share an edge leave no gap. */
export class Edge {
  x = 0;
  y = 0;
  slope = 0;
}

export class Scene {
  width = 0;
  height = 0;
  /** A pixel's height over its width on the display. */
  pixelAspect = 1;
  /** Pixels to a classic pixel, when the classic screen is made as large as fits. */
  unitX = 1;
  unitY = 1;
  /** The row that a level gaze falls on. It is above the middle when a status bar covers the bottom. */
  middleRow = 0;
  /** 120 to the second. It chooses the frames of animated tiles. */
  clock = 0;
  /** Red, green, blue and 255 for each palette index. */
  readonly colors: Uint8Array<ArrayBuffer> = new Uint8Array(4 * COLOR_COUNT).fill(255);

  readonly trapezoids: WordTable = new WordTable(TrapezoidWord.Count);
  readonly surfaces: WordTable = new WordTable(SurfaceWord.Count);
  readonly edges: Pool<Edge> = new Pool(() => new Edge());

  /** A tile that shows `liveTexels` in place of its art, or NONE. */
  liveTile: number = NONE;
  liveTexels: Uint8Array<ArrayBuffer> = new Uint8Array();
  readonly atlas: Atlas;

  /** What `colors` was last made from. */
  private shown = { colors: new Uint8Array() as Uint8Array, red: 0, green: 0, blue: 0, fade: 0 };
  /** The edges of the trapezoid that was added last. */
  private lastTop: Edge = new Edge();
  private lastBottom: Edge = new Edge();

  constructor(atlas: Atlas) {
    this.atlas = atlas;
    this.setColors(atlas.palette.colors);
  }

  /** Empties the scene. */
  begin(width: number, height: number, pixelAspect: number = 1): void {
    if (width !== (width | 0) || height !== (height | 0) || Math.min(width, height) < 1) refuseSize(width, height);
    if (Math.max(width, height) > SIZE_LIMIT) refuseSize(width, height);
    this.width = width | 0;
    this.height = height | 0;
    this.pixelAspect = pixelAspect;
    const stretch = CLASSIC_PIXEL_ASPECT / pixelAspect;
    this.unitY = Math.min(height / CLASSIC_HEIGHT, stretch * width / CLASSIC_WIDTH);
    this.unitX = this.unitY / stretch;
    this.middleRow = height >> 1;
    this.trapezoids.count = this.surfaces.count = this.edges.count = 0;
  }

  /** Shows a palette (0 to 63 a channel), moved `fade` 64ths of the way to a colour. */
  setColors(colors: Uint8Array, red: number = 0, green: number = 0, blue: number = 0, fade: number = 0): void {
    const { shown } = this;
    if (
      colors === shown.colors && red === shown.red && green === shown.green && blue === shown.blue &&
      fade === shown.fade
    ) return;
    this.shown = { colors, red, green, blue, fade };
    for (let index = 0; index < COLOR_COUNT; index++) {
      this.colors[4 * index] = fadedChannel(colors[3 * index], red, fade);
      this.colors[4 * index + 1] = fadedChannel(colors[3 * index + 1], green, fade);
      this.colors[4 * index + 2] = fadedChannel(colors[3 * index + 2], blue, fade);
    }
  }

  /** A level edge. */
  addRow(row: number): Edge {
    const edge = this.edges.take();
    edge.x = edge.slope = 0;
    edge.y = row;
    return edge;
  }

  /** The number that the next surface will get. Trapezoids may use it first, so that hidden surfaces cost nothing. */
  get nextSurface(): number {
    return this.surfaces.count;
  }

  /** Points a paint at the whole of a tile, which must have pixels, and sets its lighting with no fog. */
  useTile(paint: Paint, tile: number, shade: number, palette: number): void {
    const { atlas } = this;
    paint.texels = tile === this.liveTile ? AtlasPart.Live : atlas.texelsOf(tile);
    paint.width = atlas.tiles.width[tile];
    paint.height = paint.stride = atlas.tiles.height[tile];
    paint.shadeTable = atlas.shadeTables[palette & 255];
    paint.shade = shade;
    paint.fog = 0;
    paint.entity = NONE;
  }

  addSurface(paint: Paint): number {
    const at = this.surfaces.add(), { ints, floats } = this.surfaces;
    floats[at + SurfaceWord.Nearness] = paint.nearness.atOrigin;
    floats[at + SurfaceWord.Nearness + 1] = paint.nearness.perColumn;
    floats[at + SurfaceWord.Nearness + 2] = paint.nearness.perRow;
    writeBiased(floats, at + SurfaceWord.U, paint.u, paint.nearness);
    writeBiased(floats, at + SurfaceWord.V, paint.v, paint.nearness);
    floats[at + SurfaceWord.OriginX] = paint.originX;
    floats[at + SurfaceWord.OriginY] = paint.originY;
    floats[at + SurfaceWord.Fog] = paint.fog * FOG_BIAS;
    ints[at + SurfaceWord.Texels] = paint.texels;
    ints[at + SurfaceWord.Stride] = paint.stride;
    ints[at + SurfaceWord.Width] = paint.width;
    ints[at + SurfaceWord.Height] = paint.height;
    ints[at + SurfaceWord.ShadeTable] = paint.shadeTable;
    ints[at + SurfaceWord.Shade] = paint.shade;
    ints[at + SurfaceWord.Flags] = paint.flags;
    ints[at + SurfaceWord.Entity] = paint.entity;
    return this.surfaces.count - 1;
  }

  /** A trapezoid that carries on where the last one ended only widens it. */
  addTrapezoid(left: number, right: number, top: Edge, bottom: Edge, surface: number): void {
    const { trapezoids } = this;
    if (top === this.lastTop && bottom === this.lastBottom && trapezoids.count > 0) {
      const last = (trapezoids.count - 1) * TrapezoidWord.Count, { ints } = trapezoids;
      if (ints[last + TrapezoidWord.Columns] >> 16 === left && ints[last + TrapezoidWord.Surface] === surface) {
        ints[last + TrapezoidWord.Columns] += (right - left) << 16;
        return;
      }
    }
    const at = trapezoids.add(), { ints, floats } = trapezoids;
    ints[at + TrapezoidWord.Columns] = left | right << 16;
    ints[at + TrapezoidWord.Surface] = surface;
    writeEdge(floats, at + TrapezoidWord.Top, this.lastTop = top);
    writeEdge(floats, at + TrapezoidWord.Bottom, this.lastBottom = bottom);
  }
}

function refuseSize(width: number, height: number): never {
  throw new InputError(`${width}x${height}`, `each side of a picture is a whole number from 1 to ${SIZE_LIMIT}`);
}

function fadedChannel(from: number, to: number, fade: number): number {
  const level = Math.max(0, Math.min(BRIGHTEST_CHANNEL, from + (((to - from) * fade) >> 6)));
  return level << 2 | level >> 4;
}

function writeBiased(floats: Float32Array, at: number, gradient: Gradient, nearness: Gradient): void {
  floats[at] = gradient.atOrigin + TEXEL_BIAS * nearness.atOrigin;
  floats[at + 1] = gradient.perColumn + TEXEL_BIAS * nearness.perColumn;
  floats[at + 2] = gradient.perRow + TEXEL_BIAS * nearness.perRow;
}

function writeEdge(floats: Float32Array, at: number, edge: Edge): void {
  floats[at] = edge.x;
  floats[at + 1] = edge.y + EDGE_GRID - EDGE_GRID;
  floats[at + 2] = edge.slope + EDGE_GRID - EDGE_GRID;
}

/** How a scene's two tables are packed into 32-bit words. `rasterize.wgsl` declares the same layout as structs. */

/** A range of columns between two edges. A pixel is inside if `left <= x < right` and `top(x) <= y < bottom(x)`. */
export const TrapezoidWord = {
  /** `left | right << 16` */
  Columns: 0,
  Surface: 1,
  /** Three floats each: see `Edge`. */
  Top: 2,
  Bottom: 5,
  Count: 8,
} as const;

/** The fields of `Paint`. Words before `Texels` are floats, and a gradient takes three. */
export const SurfaceWord = {
  Nearness: 0,
  OriginX: 3,
  U: 4,
  OriginY: 7,
  V: 8,
  Fog: 11,
  Texels: 12,
  Stride: 13,
  Width: 14,
  Height: 15,
  ShadeTable: 16,
  Shade: 17,
  Flags: 18,
  Entity: 19,
  Count: 20,
} as const;

/** A growing list of records of `width` words, each of which may be read as an integer or a float. */
export class WordTable {
  count = 0;
  ints: Int32Array<ArrayBuffer>;
  floats: Float32Array<ArrayBuffer>;

  constructor(readonly width: number) {
    this.ints = new Int32Array(256 * width);
    this.floats = new Float32Array(this.ints.buffer);
  }

  /** Makes room for `count` records. `ints` and `floats` may be new arrays afterwards. */
  reserve(count: number): void {
    if (count * this.width <= this.ints.length) return;
    const larger = new Int32Array(2 * count * this.width);
    larger.set(this.ints);
    this.ints = larger;
    this.floats = new Float32Array(larger.buffer);
  }

  /** Adds a record and gives the position of its first word. */
  add(): number {
    this.reserve(this.count + 1);
    return this.count++ * this.width;
  }
}

/** What a rasterizer makes of a scene. */

/** Each array has one entry a pixel, row by row. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  /** Palette indices. */
  readonly indices: Uint8Array<ArrayBuffer>;
  /** Map units along the direction of view, or `SKY_DEPTH`. */
  readonly depth?: Float32Array<ArrayBuffer>;
  /** The sprite seen at each pixel, or NONE. */
  readonly entities?: Int16Array<ArrayBuffer>;
}

export interface RasterizerOptions {
  /** Also make `depth` and `entities`. The overlay and shadows leave no mark in them. */
  readonly depthAndEntities?: boolean;
}

/** Looks a frame up in a scene's `colors`. `rgba` may be the data of an `ImageData`. */
export function toRgba(frame: Frame, colors: Uint8Array, rgba: Uint8Array | Uint8ClampedArray): void {
  const { indices } = frame;
  const palette = new Int32Array(colors.buffer, colors.byteOffset, colors.length / 4);
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, indices.length);
  for (let pixel = 0; pixel < indices.length; pixel++) pixels[pixel] = palette[indices[pixel]];
}

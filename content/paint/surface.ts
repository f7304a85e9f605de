/** The canvas for flat art. Every pixel has a colour and a height; light and shadow come from the heights at the end. */
import { TRANSPARENT } from "../../engine/formats/art.ts";
import { blueOf, GLOW, greenOf, nearest, nearestGlowing, redOf } from "../palette/colours.ts";
import { clamp, cloudField, hash } from "./noise.ts";
import type { Painter, Picture } from "./picture.ts";

/** As a colour, cuts a hole. */
export const CLEAR = -1;

const Coat = { None: 0, Lit: 1, Glowing: 2 } as const;

/** How far a ledge throws its shadow, in pixels down and to the right. */
const SHADOW_REACH = 2;

/** Drawing wraps round the edges, so whatever is painted tiles. Heights are in pixels. */
export class Surface {
  private readonly channels: Float32Array;
  private readonly coat: Uint8Array;
  private readonly relief: Float32Array;
  /** Changes with each use of noise, so that two layers never line up. */
  private layer = 0;

  constructor(readonly width: number, readonly height: number) {
    this.channels = new Float32Array(width * height * 3);
    this.coat = new Uint8Array(width * height);
    this.relief = new Float32Array(width * height);
  }

  private at(x: number, y: number): number {
    const { width, height } = this;
    if (x >= 0 && x < width && y >= 0 && y < height) return y * width + x;
    return (y % height + height) % height * width + (x % width + width) % width;
  }

  /** Sets one pixel, by its index in rows. */
  put(pixel: number, colour: number, level: number): void {
    this.coat[pixel] = colour === CLEAR ? Coat.None : colour & GLOW ? Coat.Glowing : Coat.Lit;
    this.relief[pixel] = level;
    this.channels[pixel * 3] = redOf(colour);
    this.channels[pixel * 3 + 1] = greenOf(colour);
    this.channels[pixel * 3 + 2] = blueOf(colour);
  }

  dot(x: number, y: number, colour: number, level = 0): void {
    this.put(this.at(Math.floor(x), Math.floor(y)), colour, level);
  }

  private scale(pixel: number, gain: number): void {
    if (this.coat[pixel] === Coat.Glowing) return;
    for (let channel = pixel * 3; channel < pixel * 3 + 3; channel++) this.channels[channel] *= gain;
  }

  private blend(pixel: number, colour: number, share: number): void {
    if (share <= 0 || this.coat[pixel] === Coat.Glowing) return;
    const { channels } = this;
    channels[pixel * 3] += (redOf(colour) - channels[pixel * 3]) * share;
    channels[pixel * 3 + 1] += (greenOf(colour) - channels[pixel * 3 + 1]) * share;
    channels[pixel * 3 + 2] += (blueOf(colour) - channels[pixel * 3 + 2]) * share;
  }

  fill(colour: number): this {
    for (let pixel = 0; pixel < this.coat.length; pixel++) this.put(pixel, colour, 0);
    return this;
  }

  /** Colours every pixel by a rule. */
  shade(rule: (x: number, y: number) => number): this {
    for (let y = 0, pixel = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) this.put(pixel++, rule(x, y), 0);
    }
    return this;
  }

  /** A rectangle at height `level`, whose edges fall away by one over each of `bevel` pixels. */
  slab(left: number, top: number, width: number, height: number, colour: number, level = 1, bevel = 0): this {
    const x0 = Math.round(left), y0 = Math.round(top);
    const across = Math.round(left + width) - x0, down = Math.round(top + height) - y0;
    for (let y = 0; y < down; y++) {
      for (let x = 0; x < across; x++) {
        const inset = Math.min(x, y, across - 1 - x, down - 1 - y);
        this.put(this.at(x0 + x, y0 + y), colour, inset < bevel ? level - (bevel - inset) * 0.7 : level);
      }
    }
    return this;
  }

  /** A rod with round ends, lying on height `level` and bulging by `bulge` times its radius. */
  rod(x0: number, y0: number, x1: number, y1: number, radius: number, colour: number, level = 1, bulge = 1): this {
    const dx = x1 - x0, dy = y1 - y0, length = dx * dx + dy * dy || 1;
    for (let y = Math.floor(Math.min(y0, y1) - radius); y <= Math.max(y0, y1) + radius; y++) {
      for (let x = Math.floor(Math.min(x0, x1) - radius); x <= Math.max(x0, x1) + radius; x++) {
        const along = clamp(((x + 0.5 - x0) * dx + (y + 0.5 - y0) * dy) / length);
        const offX = x + 0.5 - x0 - dx * along, offY = y + 0.5 - y0 - dy * along;
        const depth = radius * radius - offX * offX - offY * offY;
        if (depth >= 0) this.put(this.at(x, y), colour, level + Math.sqrt(depth) * bulge);
      }
    }
    return this;
  }

  disc(x: number, y: number, radius: number, colour: number, level = 1, bulge = 0): this {
    return this.rod(x, y, x, y, radius, colour, level, bulge);
  }

  /** Light spilling from a rectangle onto whatever lies within `reach` of it. */
  halo(left: number, top: number, width: number, height: number, reach: number, colour: number): this {
    for (let y = 0, pixel = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++, pixel++) {
        const dx = Math.max(left - x, x + 1 - left - width, 0), dy = Math.max(top - y, y + 1 - top - height, 0);
        const near = 1 - Math.sqrt(dx * dx + dy * dy) / reach;
        if (near > 0) this.blend(pixel, colour, near * near * 0.7);
      }
    }
    return this;
  }

  /** A fresh layer of wrapping noise, by rows. */
  private clouds(cellX: number, cellY: number): Float32Array {
    const { width, height } = this, field = cloudField(width, height, cellX, cellY);
    const shift = Math.floor(hash(++this.layer, this.channels[0]) * height) * width;
    const shifted = new Float32Array(field.length);
    shifted.set(field.subarray(shift));
    shifted.set(field.subarray(0, shift), field.length - shift);
    return shifted;
  }

  /** Varies the brightness in patches. */
  mottle(cellX: number, amount: number, cellY = cellX): this {
    const clouds = this.clouds(cellX, cellY);
    for (let pixel = 0; pixel < clouds.length; pixel++) this.scale(pixel, 1 + clouds[pixel] * amount);
    return this;
  }

  /** Dents the surface. */
  roughen(cellX: number, depth: number, cellY = cellX): this {
    const clouds = this.clouds(cellX, cellY);
    for (let pixel = 0; pixel < clouds.length; pixel++) this.relief[pixel] += clouds[pixel] * depth;
    return this;
  }

  /** Patches of rust, moss or soot over about `cover` of the surface, most of all in the hollows. */
  stain(colour: number, cover: number, strength: number, cellX = 24, cellY = cellX): this {
    const clouds = this.clouds(cellX, cellY);
    for (let pixel = 0; pixel < clouds.length; pixel++) {
      const excess = clouds[pixel] + (cover - 0.5) * 0.7 - clamp(this.relief[pixel], -1, 1) * 0.04;
      this.blend(pixel, colour, clamp(excess * 5) * strength);
    }
    return this;
  }

  /** What rain leaves on a wall. */
  streak(colour: number, strength: number): this {
    return this.stain(colour, 0.4, strength, 6, 64);
  }

  grain(amount: number): this {
    const layer = ++this.layer;
    for (let pixel = 0; pixel < this.coat.length; pixel++) this.scale(pixel, 1 + (hash(pixel, layer) - 0.5) * amount);
    return this;
  }

  /** Hairline cracks that wander downwards. */
  crack(count: number, length: number): this {
    for (let crack = 0; crack < count; crack++) {
      const seed = ++this.layer, lean = hash(seed, 7) - 0.5;
      let x = hash(seed, 1) * this.width, y = hash(seed, 2) * this.height;
      for (let step = 0; step < length; step++, y += 0.8) {
        x += (hash(step >> 1, seed) - 0.5) * 2 + lean;
        const pixel = this.at(Math.floor(x), Math.floor(y));
        this.relief[pixel] -= 0.6;
        this.scale(pixel, 0.74);
      }
    }
    return this;
  }

  /** Lights the relief from the upper left and reduces the result to the palette. */
  toPicture(): Picture {
    const { width, height, relief, channels, coat } = this;
    const pixels = new Uint8Array(width * height);
    for (let y = 0, pixel = 0; y < height; y++) {
      const above = this.at(0, y - 1), below = this.at(0, y + 1), casting = this.at(0, y - SHADOW_REACH);
      for (let x = 0; x < width; x++, pixel++) {
        const red = channels[pixel * 3], green = channels[pixel * 3 + 1], blue = channels[pixel * 3 + 2];
        if (coat[pixel] !== Coat.Lit) {
          pixels[x * height + y] = coat[pixel] === Coat.None ? TRANSPARENT : nearestGlowing(red, green, blue);
          continue;
        }
        const left = x === 0 ? width - 1 : x - 1, right = x === width - 1 ? 0 : x + 1, row = pixel - x;
        const level = relief[pixel];
        const lit = Math.max(0, level - relief[above + x]) + Math.max(0, level - relief[row + left]) * 0.6;
        const turned = Math.max(0, level - relief[below + x]) + Math.max(0, level - relief[row + right]) * 0.6;
        const shadow = clamp(relief[casting + left] - level - 0.5, 0, 2) * 0.17;
        const light = 1 + Math.min(lit * 0.3, 0.5) - Math.min(turned * 0.26, 0.42) - shadow;
        const dither = ((x ^ y) & 1) * 2 - 1;
        pixels[x * height + y] = nearest(red * light + dither, green * light + dither, blue * light + dither);
      }
    }
    return { width, height, pixels };
  }
}

/** Makes a painter of a routine that works on a fresh, clear surface. */
export function painted(paint: (surface: Surface, width: number, height: number, frame: number) => void): Painter {
  return (width, height, frame) => {
    const surface = new Surface(width, height);
    paint(surface, width, height, frame);
    return surface.toPicture();
  };
}

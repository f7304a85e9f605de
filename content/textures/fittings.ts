/** Details that many textures share. */
import { GLOW, mix, tone } from "../palette/colours.ts";
import { hash } from "../paint/noise.ts";
import type { Surface } from "../paint/surface.ts";

export const RUST = 0x6a3418;
export const SOOT = 0x16140f;
export const MOSS = 0x36441e;
export const STEEL = 0x5c6878;
export const DARK_STEEL = 0x2e3640;
export const HAZARD_YELLOW = 0xd4a81c;

export const Lamp = {
  warm: GLOW | 0xfce878,
  white: GLOW | 0xfffcec,
  amber: GLOW | 0xfcb430,
  orange: GLOW | 0xfc7414,
  ice: GLOW | 0xc4f0fc,
  cyan: GLOW | 0x58dcf4,
  sea: GLOW | 0x1c94c4,
  deep: GLOW | 0x145074,
  lime: GLOW | 0xb4fc64,
  green: GLOW | 0x44d030,
  red: GLOW | 0xfc3038,
  pink: GLOW | 0xe858e0,
} as const;

/** The size nearest to `wanted` that goes into `span` a whole number of times. */
export const evenly = (span: number, wanted: number): number => span / Math.max(1, Math.round(span / wanted));

/** Visits a grid of cells of about the given size. `chance` is a number from 0 to 1 that belongs to the cell. */
export function eachCell(
  s: Surface,
  [cellX, cellY]: readonly [number, number],
  visit: (x: number, y: number, width: number, height: number, chance: number, row: number) => void,
): void {
  const width = evenly(s.width, cellX), height = evenly(s.height, cellY);
  for (let row = 0; row * height < s.height - 0.5; row++) {
    for (let column = 0; column * width < s.width - 0.5; column++) {
      visit(column * width, row * height, width, height, hash(column, row, cellX + cellY), row);
    }
  }
}

function rivets(s: Surface, x: number, y: number, width: number, height: number, colour: number): void {
  for (const across of [x + 4, x + width - 4]) {
    for (const down of [y + 4, y + height - 4]) s.disc(Math.round(across), Math.round(down), 1.3, colour, 2.6, 0.6);
  }
}

/** A bevelled plate with a rivet in each corner. */
export function plate(s: Surface, x: number, y: number, width: number, height: number, colour: number): void {
  s.slab(x, y, width, height, tone(colour, 0.4), 0).slab(x, y, width - 1, height - 1, colour, 2, 1);
  if (Math.min(width, height) >= 14) rivets(s, x, y, width - 1, height - 1, tone(colour, 1.15));
}

export function louvres(s: Surface, x: number, y: number, width: number, height: number, colour: number): void {
  s.slab(x, y, width, height, 0x0c0e10, -1);
  for (let top = y + 1; top < y + height - 2; top += 4) s.slab(x + 1, top, width - 2, 2, colour, 1);
}

export function hazardStripes(s: Surface, x: number, y: number, width: number, height: number, level = 2): void {
  for (let down = Math.round(y); down < y + height; down++) {
    for (let across = Math.round(x); across < x + width; across++) {
      s.dot(across, down, (across + down) & 8 ? HAZARD_YELLOW : 0x24221e, level);
    }
  }
}

/** A lamp with a white-hot middle, in a dark housing, and the light that it spills. */
export function lamp(s: Surface, x: number, y: number, width: number, height: number, colour: number): void {
  s.slab(x - 1, y - 1, width + 2, height + 2, 0x202428, 3).halo(x, y, width, height, 11, colour & ~GLOW);
  s.slab(x, y, width, height, colour, 3);
  if (Math.min(width, height) > 2) s.slab(x + 1, y + 1, width - 2, height - 2, GLOW | mix(colour, 0xffffff, 0.62), 3);
}

/** The wear of painted metal by the sea. */
export function weather(s: Surface, age: number): void {
  s.mottle(24, 0.3).stain(RUST, 0.12 + age * 0.3, 0.75, 14, 20).streak(mix(SOOT, RUST, 0.4), 0.16 + age * 0.25);
  s.grain(0.07);
}

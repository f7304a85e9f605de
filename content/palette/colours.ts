/** The 256 colours, and the search for the nearest one. Colours are written 0xRRGGBB. */

import { TRANSPARENT } from "../../engine/formats/art.ts";

/** Indices from here up keep their brightness in the dark. */
export const FIRST_GLOWING = 240;

/** Each ramp is a number of tones spread along key colours. Shadows lean blue and highlights lean warm. */
const RAMPS = {
  grey: [24, 0x000000, 0x2c2c2e, 0x66666a, 0xaeaeac, 0xffffff],
  steel: [20, 0x05070c, 0x1f2833, 0x46566a, 0x8a9db0, 0xd8e6f0],
  concrete: [20, 0x0a0806, 0x332e28, 0x6a6256, 0xa89e8a, 0xece4d0],
  wood: [18, 0x0c0604, 0x382214, 0x6e4828, 0xa87848, 0xdcb680],
  brick: [16, 0x120504, 0x481c14, 0x843c28, 0xb86844, 0xe8a478],
  sand: [14, 0x161006, 0x4e3e1c, 0x8c743c, 0xc8ac68, 0xf4e2a8],
  olive: [14, 0x080b05, 0x262e18, 0x4a5630, 0x7a8650, 0xb4bc84],
  green: [12, 0x031004, 0x104014, 0x2a7c20, 0x62bc34, 0xc0f478],
  teal: [18, 0x020a0c, 0x0e2e32, 0x225e60, 0x4c9c98, 0xb0ece0],
  blue: [16, 0x030618, 0x0e2058, 0x2048a4, 0x4884e0, 0xa8d4ff],
  violet: [16, 0x08050f, 0x241a3c, 0x483868, 0x7c6498, 0xc4acd8],
  red: [12, 0x1c0203, 0x58080a, 0x9c1414, 0xd83024, 0xff8468],
  orange: [14, 0x241002, 0x6c3006, 0xb85a0e, 0xf08c28, 0xffd088],
  yellow: [12, 0x241c02, 0x64500a, 0xac8c12, 0xe4c424, 0xfff890],
  dusk: [14, 0x1a0a12, 0x542838, 0x985060, 0xd88478, 0xffc8a8],
} as const;

export type RampName = keyof typeof RAMPS;

// deno-fmt-ignore
const GLOWING = [
  0x8c1404, 0xd43408, 0xfc7414, 0xfcb430, 0xfce878, 0xfffcec, 0xc4f0fc, 0x58dcf4,
  0x1c94c4, 0x145074, 0xb4fc64, 0x44d030, 0x187420, 0xfc3038, 0xe858e0,
];

export const redOf = (colour: number): number => (colour >> 16) & 255;
export const greenOf = (colour: number): number => (colour >> 8) & 255;
export const blueOf = (colour: number): number => colour & 255;

const toByte = (value: number): number => value <= 0 ? 0 : value >= 255 ? 255 : value | 0;

const rgb = (red: number, green: number, blue: number): number =>
  (toByte(red) << 16) | (toByte(green) << 8) | toByte(blue);

export function mix(from: number, to: number, share: number): number {
  const rest = 1 - share;
  return rgb(
    redOf(from) * rest + redOf(to) * share,
    greenOf(from) * rest + greenOf(to) * share,
    blueOf(from) * rest + blueOf(to) * share,
  );
}

export const tone = (colour: number, gain: number): number =>
  rgb(redOf(colour) * gain, greenOf(colour) * gain, blueOf(colour) * gain);

/** The colour at `position`, from 0 to 1, along evenly spaced keys. */
export function gradient(keys: readonly number[], position: number): number {
  const scaled = Math.min(Math.max(position, 0), 0.9999) * (keys.length - 1);
  const key = Math.floor(scaled);
  return mix(keys[key], keys[key + 1], scaled - key);
}

export const brightnessOf = (colour: number): number =>
  (redOf(colour) * 0.3 + greenOf(colour) * 0.55 + blueOf(colour) * 0.15) / 255;

export const COLOURS: readonly number[] = [
  ...Object.values(RAMPS).flatMap(([tones, ...keys]) =>
    Array.from({ length: tones }, (_, step) => gradient(keys, step / (tones - 1)))
  ),
  ...GLOWING,
  0x000000,
];

/** Where a ramp lies in the palette. */
export function rampSpan(name: RampName): { first: number; tones: number } {
  const before = Object.values(RAMPS).slice(0, Object.keys(RAMPS).indexOf(name));
  return { first: before.reduce((total, [tones]) => total + tones, 0), tones: RAMPS[name][0] };
}

const CHANNELS = Int32Array.from(COLOURS.flatMap((colour) => [redOf(colour), greenOf(colour), blueOf(colour)]));

/** An error in hue counts for more than one in brightness, so that a surface stays in its ramp as it darkens. */
function search(red: number, green: number, blue: number, first: number, end: number): number {
  let best = first;
  let least = 0x7fffffff;
  for (let index = first; index < end; index++) {
    const r = CHANNELS[index * 3] - red, g = CHANNELS[index * 3 + 1] - green, b = CHANNELS[index * 3 + 2] - blue;
    const error = 2 * r * r + 3 * g * g + b * b + 2 * (r - g) * (r - g) + (b - g) * (b - g);
    if (error < least) {
      least = error;
      best = index;
    }
  }
  return best;
}

/** Answers found so far, by six bits of each channel, stored plus one. */
const found = new Uint8Array(1 << 18);

/** The nearest colour that darkens with distance. Channels run from 0 to 255 and are clamped. */
export function nearest(red: number, green: number, blue: number): number {
  const r = toByte(red) >> 2, g = toByte(green) >> 2, b = toByte(blue) >> 2;
  const key = (r << 12) | (g << 6) | b;
  if (found[key] === 0) found[key] = search(r * 4 + 1, g * 4 + 1, b * 4 + 1, 0, FIRST_GLOWING) + 1;
  return found[key] - 1;
}

export const nearestTo = (colour: number): number => nearest(redOf(colour), greenOf(colour), blueOf(colour));

export const nearestGlowing = (red: number, green: number, blue: number): number =>
  search(toByte(red), toByte(green), toByte(blue), FIRST_GLOWING, TRANSPARENT);

/** Added to a colour, makes it shine by its own light. */
export const GLOW = 0x1000000;

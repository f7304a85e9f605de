/** Fire, smoke, sparks and shots. */
import { GLOW, gradient } from "../palette/colours.ts";
import { billow, clamp, hash } from "../paint/noise.ts";
import type { Painter } from "../paint/picture.ts";
import { CLEAR, painted } from "../paint/surface.ts";

/** From the cool rim to the hot middle. */
export const HEAT = {
  fire: [0x8c1404, 0xd43408, 0xfc7414, 0xfcb430, 0xfce878, 0xfffcec],
  ice: [0x145074, 0x1c94c4, 0x58dcf4, 0xc4f0fc, 0xfffcec],
  venom: [0x187420, 0x44d030, 0xb4fc64, 0xfffcec],
} as const;

type Heat = readonly number[];

const burning = (keys: Heat, heat: number): number => heat > 0 ? GLOW | gradient(keys, heat) : CLEAR;

/** Colours pixels by their place from −1 to 1 across and down the tile. */
const field = (rule: (u: number, v: number, frame: number) => number): Painter =>
  painted((s, width, height, frame) =>
    s.shade((x, y) => rule((x + 0.5) / width * 2 - 1, (y + 0.5) / height * 2 - 1, frame))
  );

const radius = (u: number, v: number): number => Math.sqrt(u * u + v * v);

export const star = (keys: Heat, points: number): Painter =>
  field((u, v, frame) => {
    const ray = Math.abs(Math.sin(Math.atan2(v, u) * points / 2 + frame * 0.9)) ** 3;
    return burning(
      keys,
      (1 - radius(u, v) / (0.48 + ray * 0.3 + billow(u * 26 + frame * 31, v * 26) * (0.3 + ray * 0.7))) * 1.3,
    );
  });

export const flash: Painter = star(HEAT.fire.slice(2), 9);

export const orb = (keys: Heat): Painter =>
  field((u, v, frame) => burning(keys, (0.85 - radius(u, v) + billow(u * 18 + frame * 17, v * 18) * 0.45) * 1.4));

/** A fireball that swells, turns to smoke and thins out over `frames`. */
export const explosion = (keys: Heat, frames: number): Painter =>
  field((u, v, frame) => {
    const age = frame / frames, out = radius(u, v), spread = 26 - age * 9;
    const puff = billow(u * spread + 40, v * spread + frame * 1.2), body = 0.82 - out + puff * 0.55;
    if (body < 0 || puff + 0.55 < age * age * 0.75) return CLEAR;
    const heat = body * 1.25 + puff * 0.9 + 0.42 - age * 1.55;
    if (heat > 0) return burning(keys, heat);
    return gradient(
      [0x141210, 0x38322c, 0x6a6256],
      0.45 + (puff - billow(u * spread + 38, v * spread + frame * 1.2 - 2)) * 3.5,
    );
  });

/** Loops in `frames`. */
export const flame = (frames: number): Painter =>
  field((u, v, frame) => {
    const rise = (1 - v) / 2, lick = billow(u * 14, v * 16 + frame * 128 / frames);
    const girth = Math.sqrt(clamp((1 - v) * 4)) * (1 - rise * 0.75);
    return burning(HEAT.fire, 1.05 - Math.abs(u + lick * rise) / (girth + 0.01) - rise * 0.55 + lick * (0.4 + rise));
  });

export const vapour = (keys: Heat, frames: number): Painter =>
  field((u, v, frame) => {
    const puff = billow(u * 14 + frame * 5, v * 14 + frame * 9), thick = 0.85 - radius(u, v) + puff * 0.8;
    return thick > 0 && puff + 0.5 > frame / frames * 0.5 ? gradient(keys, thick * 0.6 + 0.2 - v * 0.25) : CLEAR;
  });

/** Streaks that fly out from a point, and then fall. */
export const sparks = (keys: Heat, frames: number): Painter =>
  painted((s, width, height, frame) => {
    const age = (frame + 1) / frames;
    for (let spark = 0; spark < 11; spark++) {
      const reach = 0.25 + hash(spark) * 0.22,
        x = Math.sin(spark * 2.4) * width * reach,
        y = Math.cos(spark * 2.4) * height * reach;
      const tail = frame / frames * 0.9;
      s.rod(
        width / 2 + x * tail,
        height / 2 + y * tail,
        width / 2 + x,
        height / 2 + y,
        0.65,
        burning(keys, 1.25 - age),
      );
    }
    if (frame < 2) s.disc(width / 2, height / 2, height / 4, burning(keys, 1));
  });

export const splash: Painter = painted((s, width, height, frame) => {
  for (let drop = 0; drop < 22; drop++) {
    const out = hash(drop, 1) * 2 - 1, top = height * (1 - hash(drop, 2) * (0.95 - Math.abs(out) * 0.5));
    const foot = Math.min(height - 2, top + height / (frame + 1.5));
    s.rod(
      width / 2 + out * width * 0.3,
      foot,
      width / 2 + out * width * 0.44,
      top,
      0.9,
      gradient([0x4c9c98, 0xe0f8f8], hash(drop)),
    );
  }
});

export const ripple = (keys: Heat): Painter => field((u, v) => burning(keys, 0.9 - Math.abs(radius(u, v) - 0.8) * 6));

export const bubble: Painter = field((u, v) => {
  const out = radius(u, v);
  return radius(u + 0.35, v + 0.35) < 0.18
    ? 0xffffff
    : out < 0.95 && out > 0.72
    ? gradient([0xb0ece0, 0x225e60], (u + v + 2) / 4)
    : CLEAR;
});

/** A bolt of electricity along the long way of the tile. */
export const arc: Painter = painted((s, width, height, frame) => {
  const upright = height > width, [long, short] = upright ? [height, width] : [width, height];
  for (const [thickness, heat] of [[1.9, 0.3], [0.7, 1]]) {
    for (let along = 0; along < long - 8; along += 8) {
      const [from, to] = [along, along + 8].map((at) => short * (0.15 + hash(at, frame) * 0.7));
      if (upright) s.rod(from, along, to, along + 8, thickness, burning(HEAT.ice, heat));
      else s.rod(along, from, along + 8, to, thickness, burning(HEAT.ice, heat));
    }
  }
});

export const beam = (keys: Heat): Painter => field((_u, v) => burning(keys, 0.7 - Math.abs(v)));

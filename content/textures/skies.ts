/**
 * Skies. Eight tiles make the horizon, in an order that the engine picks, so all the tiles of one sky share a backdrop
 * that wraps and keep their landmarks away from the edges. The horizon lies at half height.
 */
import { GLOW, gradient, mix, tone } from "../palette/colours.ts";
import { billow, clamp, cloudField, hash } from "../paint/noise.ts";
import type { Painter } from "../paint/picture.ts";
import { painted, type Surface } from "../paint/surface.ts";

interface Weather {
  /** From the zenith down to the horizon. */
  readonly air: readonly number[];
  /** The lit and the shaded side of a cloud. */
  readonly cloud: readonly [number, number];
  readonly cover: number;
  readonly stars: number;
  /** From the horizon down. */
  readonly sea: readonly number[];
}

/** Rows from the horizon to where the air reaches its zenith colour. */
const AIR_DEPTH = 125;

/** Rows below the horizon in which the sea still shines. */
const SEA_DEPTH = 24;

function backdrop(s: Surface, { air, cloud, cover, stars, sea }: Weather, frame: number): void {
  const { width, height } = s, horizon = height / 2;
  const shared = cloudField(width, height, 64, 14), swell = cloudField(width, height, 16, 1);
  const ownShare = Array.from({ length: width }, (_, x) => Math.sin(Math.PI * x / width) ** 2);
  const density = (x: number, y: number): number => {
    const own = ownShare[x];
    const row = (y + 53 * (frame + 1)) % height;
    return shared[y * width + x] * (1 - own) + shared[row * width + x] * own + cover - 0.5;
  };
  s.shade((x, y) => {
    if (y > horizon + SEA_DEPTH) return sea[sea.length - 1];
    const dither = (hash(x, y) - 0.5) * 0.018;
    if (y >= horizon) {
      return gradient(sea, (y - horizon) / SEA_DEPTH + swell[y * width + x] * 0.5);
    }
    const low = 1 - (horizon - y) / AIR_DEPTH, thickness = density(x, y);
    const clear = hash(x, y, frame) < stars * (1 - low)
      ? tone(0xd8e6f0, 0.4 + hash(y, x))
      : gradient(air, low + dither);
    if (thickness <= 0) return clear;
    const underside = clamp(0.4 + (thickness - density(x, y + 2)) * 6 + dither * 3) * clamp(0.35 + low);
    return mix(clear, mix(cloud[1], cloud[0], underside), clamp(thickness * 8) * 0.85);
  });
}

function headland(s: Surface, frame: number, colour: number, rise: number): void {
  for (let x = 0; x < s.width; x++) {
    const tall = 4 +
      Math.sin(Math.PI * x / s.width) ** 2 * rise * hash(frame, rise) * (0.9 + billow(x * 0.6, frame * 23) * 1.3);
    s.slab(x, s.height / 2 - tall, 1, tall, colour, 0);
  }
}

/** The girders of a dock crane, each from one point to another. */
const CRANE = [[0, 52, 2, 0], [12, 52, 9, 0], [-30, 8, 26, 8], [5, -9, -28, 8], [5, -9, 24, 8], [1, 28, 10, 10]];

function skyline(s: Surface, frame: number): void {
  const horizon = s.height / 2, ink = 0x241a3c;
  for (let x = 2; x < s.width - 14; x += 9) {
    const tall = 6 + hash(x, frame) ** 3 * 40, wide = 7 + hash(frame, x) * 6;
    s.slab(x, horizon - tall, wide, tall, hash(x, frame, 2) < 0.5 ? ink : 0x342850, 0);
    for (let pane = 0; pane < tall / 3; pane++) {
      s.dot(
        x + 1 + 2 * Math.floor(hash(pane, x) * 3),
        horizon - 2 - 3 * Math.floor(hash(x, pane) * (tall - 3) / 3),
        0xf0b050,
      );
    }
  }
  if (frame % 2 === 0) return;
  const x = 30 + frame * 14, top = horizon - 52;
  for (const [x0, y0, x1, y1] of CRANE) s.rod(x + x0, top + y0, x + x1, top + y1, 0.9, ink, 0, 0);
  s.slab(x - 20, top + 8, 1, 18, ink, 0).dot(x + 5, top - 10, 0xff4030);
}

function moon(s: Surface, radius: number, rise: number, keys: readonly number[]): void {
  const centreX = s.width / 2, centreY = s.height / 2 - rise;
  s.halo(centreX, centreY, 1, 1, Math.min(radius * 3, centreX), keys[1]);
  for (let y = -radius; y < radius; y++) {
    for (let x = -radius; x < radius; x++) {
      const depth = 1 - (x * x + y * y * 1.3) / radius ** 2;
      if (depth <= 0) continue;
      const light = Math.sqrt(depth) * 0.6 + (0.5 - x / radius) * 0.35 + billow(x * 1.5, y * 2) * 0.45;
      s.dot(centreX + x, centreY + y, gradient(keys, light));
    }
  }
}

function sun(s: Surface): void {
  const x = s.width / 2, y = s.height / 2 - 22;
  s.halo(x, y, 1, 1, 46, 0xffa858).disc(x, y, 15, 0xffd088, 0).disc(x, y, 13.5, GLOW | 0xfce878, 0)
    .disc(x, y, 11, GLOW | 0xfffcec, 0);
}

const DUSK: Weather = {
  air: [0x241a3c, 0x483868, 0x985060, 0xe08c68, 0xffd088],
  cloud: [0xffb888, 0x3c2848],
  cover: 0.5,
  stars: 0.002,
  sea: [0xd88478, 0x985060, 0x483868, 0x2c445c, 0x1c5458],
};
const NIGHT: Weather = {
  air: [0x05070c, 0x0a1420, 0x0e2e32, 0x2c6868],
  cloud: [0x68889c, 0x101820],
  cover: 0.42,
  stars: 0.012,
  sea: [0x225e60, 0x0e2e32],
};
const SPACE: Weather = {
  air: [0x000000, 0x05040c, 0x140e28],
  cloud: [0x483868, 0x140c24],
  cover: 0.4,
  stars: 0.03,
  sea: [0x05040c, 0x000000],
};
const DAY: Weather = {
  air: [0x46566a, 0x6c88a8, 0xa0b8cc, 0xece4d0],
  cloud: [0xffffff, 0x8a9db0],
  cover: 0.54,
  stars: 0,
  sea: [0x8a9db0, 0x4c8890, 0x225e60],
};
const EMBER: Weather = {
  air: [0x1a0a12, 0x401c28, 0x843c28, 0xe09048],
  cloud: [0xe08848, 0x24141c],
  cover: 0.52,
  stars: 0,
  sea: [0xb86844, 0x542838, 0x143c40],
};

/** The engine shows this tile of the dusk sky once, a little north of west. */
const SUNSET_FRAME = 4;

export const SKIES = {
  dusk: painted((s, _width, _height, frame) => {
    backdrop(s, DUSK, frame);
    if (frame === SUNSET_FRAME) sun(s);
    headland(s, frame, 0x7c4860, frame === SUNSET_FRAME ? 4 : 30);
    if (frame !== SUNSET_FRAME) skyline(s, frame);
  }),
  night: painted((s, _width, _height, frame) => {
    backdrop(s, NIGHT, frame);
    if (frame === 1) moon(s, 20, 66, [0x1f2833, 0x5c8890, 0xd8e6f0]);
    headland(s, frame, 0x0a1418, 34);
  }),
  space: painted((s, _width, _height, frame) => {
    backdrop(s, SPACE, frame);
    if (frame === 1) moon(s, 52, 50, [0x030618, 0x14386c, 0x4c9c98, 0xd8e6f0]);
    if (frame === 4) moon(s, 14, 70, [0x120504, 0x843c28, 0xe8a478]);
  }),
  day: painted((s, _width, _height, frame) => backdrop(s, DAY, frame)),
  ember: painted((s, _width, _height, frame) => {
    backdrop(s, EMBER, frame);
    headland(s, frame, 0x200806, 22);
  }),
} satisfies Record<string, Painter>;

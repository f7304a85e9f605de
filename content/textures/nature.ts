/** Rock, earth and liquids. */
import { GLOW, gradient, mix, tone } from "../palette/colours.ts";
import { cellField, clamp, cloudField } from "../paint/noise.ts";
import type { Painter } from "../paint/picture.ts";
import { painted } from "../paint/surface.ts";
import { MOSS, SOOT } from "./fittings.ts";

const rock = (first: number, second: number, growth: number, [cellX, cellY] = [36, 20]): Painter =>
  painted((s, width, height) => {
    const [border, label] = cellField(width, height, cellX, cellY), warp = cloudField(width, height, 12);
    for (let pixel = 0; pixel < border.length; pixel++) {
      const from = (pixel + Math.round(warp[pixel] * 7) * width + border.length * 4) % border.length;
      const colour = tone(mix(first, second, label[from]), 0.66 + clamp(border[from] / 1.5) * 0.34);
      s.put(pixel, colour, Math.min(border[from], 3) * 0.7 + label[from] * 2);
    }
    s.roughen(12, 4, 6).mottle(32, 0.35).stain(growth, 0.3, 0.5).grain(0.14);
  });

const ground = (first: number, second: number, coarseness: number): Painter =>
  painted((s) =>
    s.fill(first).stain(second, 0.5, 0.8, 20).roughen(4, coarseness * 4).mottle(8, 0.25).grain(coarseness)
  );

/** Two fields of ripples slide past each other; three frames make a loop. */
const liquid = (keys: readonly number[], glowAbove: number): Painter =>
  painted((s, width, height, frame) => {
    const swell = cloudField(width, height, 32, 20), chop = cloudField(width, height, 12, 8);
    s.shade((x, y) => {
      const pixel = y * width + x, phase = frame * Math.PI * 2 / 3;
      const crest = 1 - Math.abs(Math.sin(swell[pixel] * 7 + Math.sin(phase + chop[pixel] * 9) * 0.45));
      const level = 0.25 + crest * crest * 0.5 + chop[pixel] * 0.4;
      return gradient(keys, level) | (level > glowAbove ? GLOW : 0);
    });
  });

export const NATURE = {
  greyRock: rock(0x6c6c6c, 0x505258, MOSS),
  brownRock: rock(0x80603c, 0x60442c, 0x403020),
  redRock: rock(0x8c4c30, 0x683420, SOOT),
  seaCliff: rock(0x4c5460, 0x384048, 0x24443c, [24, 44]),
  pebbles: rock(0x847c6c, 0x585450, SOOT, [9, 8]),
  coral: rock(0x583c68, 0x28504c, 0x842c3c, [13, 13]),
  kelp: rock(0x3c5428, 0x243c2c, 0x141c10, [9, 40]),
  dirt: ground(0x604830, 0x483420, 0.25),
  sand: ground(0xb09868, 0x988050, 0.14),
  grass: ground(0x48602c, 0x344820, 0.42),
  water: liquid([0x0a2830, 0x164c54, 0x2c7478, 0x78bcb8], 2),
  slime: liquid([0x0c300c, 0x20641c, 0x44b030, 0xb4fc64], 0.55),
  lava: liquid([0x280804, 0x8c1404, 0xfc7414, 0xfce878], 0.27),
  inkSlick: liquid([0x140c24, 0x38245c, 0x7c50a0, 0xe858e0], 0.78),
} satisfies Record<string, Painter>;

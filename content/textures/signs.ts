/** Signs, neon and posters. */
import { GLOW, gradient, tone } from "../palette/colours.ts";
import { drawGlyph, drawText } from "../paint/lettering.ts";
import type { Painter } from "../paint/picture.ts";
import { painted, type Surface } from "../paint/surface.ts";
import { HAZARD_YELLOW, Lamp, plate, SOOT, weather } from "./fittings.ts";

/** Writes across a wide tile and down a tall one, cutting the words short if the letters would be too small to read. */
function inscribe(s: Surface, words: string, colour: number): void {
  const { width, height } = s, margin = Math.min(5, Math.floor(Math.min(width, height) / 5));
  const room = { left: margin, top: margin, width: width - margin * 2, height: height - margin * 2 };
  if (height > width * 1.8) {
    const letters = [...words.split(" ")[0]], step = Math.floor(room.height / letters.length);
    const pen = { colour, weight: step > 12 ? 2 : 1, level: 2 };
    letters.forEach((letter, row) =>
      drawGlyph(s, letter, { ...room, top: margin + row * step, height: step - 2 }, pen)
    );
    return;
  }
  const lines = height * 2.2 > width && room.height >= 14 ? words.split(" ") : [words];
  const step = room.height / lines.length;
  lines.forEach((line, row) => {
    const box = { ...room, top: margin + row * step, height: step - (lines.length > 1 ? 2 : 0) };
    drawText(s, line.slice(0, Math.max(1, Math.floor(room.width / 4))), box, { colour, level: 2 });
  });
}

const sign = (words: string, ground: number, ink: number): Painter =>
  painted((s, width, height) => {
    s.fill(tone(ground, 0.6)).slab(1, 1, width - 2, height - 2, ground, 2);
    inscribe(s, words, ink);
    weather(s, 0.15);
  });

const neon = (words: string, colour: number): Painter =>
  painted((s, width, height) => {
    plate(s, 0, 0, width, height, 0x1c1c24);
    s.halo(width / 4, height / 2, width / 2, 1, Math.max(width, height) / 2, tone(colour & ~GLOW, 0.45));
    inscribe(s, words, colour);
  });

/** A travel poster: a sun over a striped sea. */
const poster = (word: string, sky: readonly number[], sea: number): Painter =>
  painted((s, width, height) => {
    s.shade((_x, y) => gradient(sky, Math.floor(y / height * 12) / 7));
    s.disc(width * 0.6, height * 0.52, Math.min(width, height) * 0.22, 0xf8e8b0, 0);
    for (let y = height * 0.58; y < height; y += 3) s.slab(0, y, width, 3, tone(sea, y % 6 < 3 ? 1 : 0.8), 0);
    s.slab(width * 0.2, height * 0.26, width * 0.08, height * 0.34, SOOT, 0)
      .disc(width * 0.24, height * 0.25, 2, 0xfff0c0, 0);
    drawText(s, word, { left: 4, top: height * 0.72, width: width - 8, height: height * 0.18 }, { colour: 0xf0e8d0 });
    for (const x of [0, width - 2]) s.slab(x, 0, 2, height, 0xc8c0a8, 0);
    for (const y of [0, height - 2]) s.slab(0, y, width, 2, 0xc8c0a8, 0);
    s.mottle(16, 0.2).streak(0x403020, 0.2).grain(0.06);
  });

/** Lettering with no board behind it, for the side of a container. */
const stencil = (word: string): Painter =>
  painted((s, width, height) => {
    drawText(s, word, { left: 0, top: 0, width, height }, { colour: 0xc8c4b8 });
    weather(s, 0.2);
  });

export const SIGNS = {
  keldaMark: stencil("KELDA"),
  norvikMark: stencil("NORVIK"),
  ostraMark: stencil("OSTRA"),
  exitSign: neon("EXIT", Lamp.green),
  barSign: neon("BAR", Lamp.pink),
  openSign: neon("OPEN", Lamp.cyan),
  cannerySign: neon("GULL CANNERY", Lamp.amber),
  harbourSign: sign("PORT MERROW", 0x1c4c58, 0xe8e0c8),
  customsSign: sign("CUSTOMS", 0x203868, 0xe8e0c8),
  pumpSign: sign("PUMP HOUSE", 0x285c38, 0xe8e0c8),
  tramSign: sign("TRAM LINE", 0x842018, 0xe8e0c8),
  dangerSign: sign("KEEP OUT", HAZARD_YELLOW, SOOT),
  notice: sign("NO ENTRY", 0xc0bcb0, 0x9c1414),
  numberPlate: sign("07", 0x303840, 0xd8d0b8),
  sunsetPoster: poster("MERROW", [0x483868, 0xd88478, 0xf0a848], 0x225e60),
  ferryPoster: poster("SAIL", [0x2048a4, 0x78b8e0, 0xd8e6f0], 0x18346c),
} satisfies Record<string, Painter>;

/** Brick, stone, concrete, tile and timber. */
import { mix, tone } from "../palette/colours.ts";
import { hash } from "../paint/noise.ts";
import type { Painter } from "../paint/picture.ts";
import { painted, type Surface } from "../paint/surface.ts";
import { eachCell, evenly, MOSS, RUST, SOOT } from "./fittings.ts";

export function layCourses(
  s: Surface,
  size: [number, number],
  colours: [number, number],
  mortar: number,
  bevel = 0,
): void {
  s.fill(mortar);
  eachCell(s, size, (x, y, width, height, chance, row) => {
    const colour = tone(mix(colours[0], colours[1], chance), 0.86 + (chance * 37 % 1) * 0.28);
    s.slab(x + (row & 1) * width / 2, y, width - 1, height - 1, colour, 0.6 + bevel + (chance * 11 % 1) * 0.4, bevel);
  });
}

const brick = (first: number, second: number, mortar: number, growth = SOOT): Painter =>
  painted((s) => {
    layCourses(s, [16, 8], [first, second], mortar);
    s.roughen(4, 0.6).mottle(40, 0.35).stain(growth, 0.3, 0.28, 32).streak(SOOT, 0.22).grain(0.14);
  });

const blocks = (first: number, second: number, growth: number, size: [number, number] = [32, 16]): Painter =>
  painted((s) => {
    layCourses(s, size, [first, second], tone(first, 0.45), 1);
    s.roughen(8, 1.7).mottle(12, 0.3).stain(growth, 0.35, 0.55, 28).streak(SOOT, 0.25).crack(3, 14).grain(0.12);
  });

function pour(s: Surface, colour: number): Surface {
  return s.fill(colour).mottle(32, 0.26).mottle(6, 0.13).roughen(3, 0.4);
}

const concrete = (colour: number): Painter => painted((s) => pour(s, colour).crack(2, 22).grain(0.1));

/** Cast in forms, which leave seams and tie holes. */
const formwork = (colour: number, band?: number): Painter =>
  painted((s, width, height) => {
    s.fill(tone(colour, 0.55));
    eachCell(s, [64, 64], (x, y, across, down, chance) => {
      s.slab(x, y, across - 1, down - 1, tone(colour, 0.93 + chance * 0.14), 1);
      for (const u of [0.17, 0.83]) for (const v of [0.2, 0.8]) s.disc(x + across * u, y + down * v, 1.5, 0x38342e, 0);
    });
    if (band) s.slab(0, height * 0.6, width, height * 0.14, band, 1).slab(0, height * 0.77, width, 2, band, 1);
    s.stain(colour, 0.28, 0.8, 8).mottle(32, 0.28).mottle(5, 0.12).roughen(3, 0.35).streak(SOOT, 0.26);
    s.crack(2, 26).grain(0.08);
  });

const tiles = (first: number, second: number, size: number, chequered = false): Painter =>
  painted((s) => {
    s.fill(tone(mix(first, second, 0.5), 0.5));
    eachCell(s, [size, size], (x, y, width, height, chance, row) => {
      const share = chequered ? (row + Math.round(x / width)) & 1 : chance;
      s.slab(x, y, width - 1, height - 1, tone(mix(first, second, share), chance < 0.05 ? 0.75 : 1), 0.55);
    });
    s.mottle(24, 0.22).stain(0x40382a, 0.3, 0.35).crack(2, 12).grain(0.06);
  });

const planks = (colour: number, upright: boolean): Painter =>
  painted((s) => {
    s.fill(tone(colour, 0.3));
    eachCell(s, upright ? [11, 128] : [64, 11], (x, y, width, height, chance, row) => {
      const left = upright ? x : x + Math.floor(hash(row) * 4) * 16;
      s.slab(left, y, width - 1, height - 1, tone(colour, 0.8 + chance * 0.4), 0.8);
      s.dot(left + 3, y + 3, SOOT);
      s.dot(left + width - 5, y + height - 5, SOOT);
    });
    (upright ? s.mottle(2, 0.45, 32) : s.mottle(32, 0.45, 2)).mottle(32, 0.25).stain(SOOT, 0.25, 0.3).grain(0.07);
  });

const plaster = (colour: number, dado: number): Painter =>
  painted((s, width, height) => {
    s.fill(colour).slab(0, height * 0.66, width, height * 0.34, dado, 0.4);
    s.slab(0, height * 0.64, width, 3, tone(dado, 0.7), 1.5).slab(0, height - 5, width, 5, tone(dado, 0.45), 1.5);
    s.mottle(32, 0.2).stain(tone(colour, 0.8), 0.14, 0.6, 12).streak(0x40301c, 0.2).crack(2, 24).grain(0.05);
  });

const carpet = (colour: number, figure: number): Painter =>
  painted((s, width) => {
    const repeat = evenly(width, 16);
    s.shade((x, y) => {
      const diamond = Math.abs(x % repeat - repeat / 2) + Math.abs(y % repeat - repeat / 2);
      return diamond === 6 || diamond < 2 ? figure : colour;
    }).mottle(24, 0.3).grain(0.22);
  });

export const MASONRY = {
  redBrick: brick(0x8c4028, 0x64301f, 0x4c443a),
  brownBrick: brick(0x8c6440, 0x704c30, 0x38302a),
  greyBrick: brick(0x6c6c6c, 0x505458, 0x2c2c2c),
  paleBrick: brick(0xb09c70, 0x947c54, 0x5c5444),
  sewerBrick: brick(0x54503c, 0x3c4034, 0x1c2018, MOSS),
  quayStone: blocks(0x787064, 0x5c5a56, MOSS),
  sandstone: blocks(0xa88c58, 0x8c7044, 0x5c4424),
  darkStone: blocks(0x464c56, 0x363a40, 0x1c3434),
  cobbles: blocks(0x686460, 0x54504a, SOOT, [16, 11]),
  flagstones: blocks(0x847c6c, 0x6c685e, 0x443c30, [64, 32]),
  concrete: concrete(0x847e72),
  darkConcrete: concrete(0x505050),
  stucco: concrete(0xb0a080),
  formwork: formwork(0x8c867a),
  bandedConcrete: formwork(0x8c867a, 0xb85a14),
  tealConcrete: formwork(0x7c8084, 0x286468),
  pavement: tiles(0x7c786e, 0x6c6860, 32),
  whiteTile: tiles(0xc4c8c0, 0xacb4b0, 8),
  tealTile: tiles(0x3c8480, 0x2a6466, 8),
  chequerTile: tiles(0xb0a890, 0x384048, 16, true),
  terracotta: tiles(0x9c5434, 0x7c4028, 16),
  ceilingTile: tiles(0x9c9890, 0x8c8880, 32),
  decking: planks(0x7c6040, false),
  parquet: planks(0x8c5428, false),
  boards: planks(0x6c4a2c, true),
  paintedBoards: planks(0x3c6464, true),
  officeWall: plaster(0xb4a88c, 0x2c5858),
  hotelWall: plaster(0xa88c54, 0x5c2420),
  redCarpet: carpet(0x601818, 0x8c5428),
  blueCarpet: carpet(0x242c48, 0x405068),
  asphalt: painted((s) => pour(s, 0x44444a).stain(SOOT, 0.3, 0.4, 32).crack(3, 30).grain(0.3)),
  roadLine: painted((s, width, height) => {
    pour(s, 0x44444a).slab(width / 2 - 3, height / 8, 6, height * 0.6, 0xc0a030, 0).stain(0x44444a, 0.35, 0.9, 5);
    s.grain(0.3);
  }),
  sleepers: painted((s, width, height) => {
    s.fill(0x504a44).roughen(3, 3).grain(0.5);
    eachCell(
      s,
      [width, 16],
      (_x, y, _w, _h, luck) => s.slab(10, y + 4, width - 20, 8, tone(0x503824, 0.8 + luck / 2), 2),
    );
    for (const x of [width * 0.22, width * 0.78]) {
      s.slab(x - 4, 0, 8, height, RUST, 3).slab(x - 1, 0, 3, height, 0xa0a8b0, 4);
    }
    s.mottle(16, 0.3).grain(0.1);
  }),
} satisfies Record<string, Painter>;

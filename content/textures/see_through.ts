/** Fences, glass, fields and the marks that shots leave: art with holes in it. */
import { gradient, tone } from "../palette/colours.ts";
import { billow, hash } from "../paint/noise.ts";
import type { Painter } from "../paint/picture.ts";
import { CLEAR, painted } from "../paint/surface.ts";
import { eachCell, HAZARD_YELLOW, Lamp, louvres, plate, SOOT, STEEL, weather } from "./fittings.ts";

/** A ragged blot. `keys` run from its middle to its rim. */
const blot = (keys: readonly number[], raggedness: number): Painter =>
  painted((s, width, height) =>
    s.shade((x, y) => {
      const out = Math.hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.5) * 2.3;
      const edge = out + billow(x * 48 / width + width, y * 48 / height) * raggedness;
      return edge < 1 ? gradient(keys, edge) : CLEAR;
    })
  );

export const SEE_THROUGH = {
  chainLink: painted((s, width) => {
    s.shade((x, y) => (x + y) % 8 === 0 ? 0x98a0a4 : (x - y) % 8 === 0 ? 0x60686c : CLEAR);
    s.slab(0, 0, width, 3, STEEL, 2).slab(0, 0, 3, s.height, STEEL, 2);
    weather(s, 0.5);
  }),
  bars: painted((s, width, height) => {
    eachCell(s, [11, height], (x) => s.rod(x + 5, 0, x + 5, height, 1.7, 0x545c64));
    eachCell(s, [width, 64], (_x, y) => s.slab(0, y + 6, width, 4, 0x485058, 3));
    weather(s, 0.6);
  }),
  railing: painted((s, width, height) => {
    for (const y of [3, height / 2]) s.rod(0, y, width, y, 2.2, HAZARD_YELLOW);
    eachCell(s, [64, height], (x) => s.slab(x + 30, 2, 4, height - 2, HAZARD_YELLOW, 4, 1));
    weather(s, 0.5);
  }),
  glass: painted((s, width, height) => {
    s.shade((x, y) => tone(0x6c9ca8, (x + y) % 64 < 7 || (x + y) % 64 === 11 ? 1.35 : 1)).mottle(32, 0.2);
    s.slab(0, 0, width, 1, 0x304048).slab(0, 0, 1, height, 0x304048);
  }),
  stainedGlass: painted((s) => {
    s.fill(SOOT);
    eachCell(s, [10, 16], (x, y, width, height, chance, row) => {
      s.slab(x + row % 2 * 5, y, width - 1, height - 1, gradient([0x2048a4, 0x4c9c98, 0xe4c424, 0xd83024], chance), 0);
    });
    s.mottle(6, 0.5);
  }),
  forceField: painted((s, _width, _height, frame) =>
    s.shade((x, y) => {
      const band = (y + Math.round(billow(x * 2, y * 2 + frame * 9) * 9) + 64) % 8;
      return [Lamp.cyan, Lamp.sea, Lamp.deep][band] ?? CLEAR;
    })
  ),
  grille: painted((s, width, height, broken) => {
    plate(s, 0, 0, width, height, STEEL);
    louvres(s, 6, 6, width - 12, height - 12, STEEL);
    weather(s, 0.4);
    for (let y = 9; y < height - 8; y += 4) s.slab(7, y, width - 14, broken ? 4 : 1, CLEAR);
  }),
  fan: painted((s, width, height, frame) => {
    const x = width / 2, y = height / 2, radius = Math.min(x, y);
    s.disc(x, y, radius, STEEL, 2).disc(x, y, radius - 3, CLEAR);
    for (let blade = 0; blade < 4; blade++) {
      const angle = (blade + frame / 4) * Math.PI / 2, reach = radius * 0.62;
      s.rod(x, y, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, radius / 5, 0x707880, 1, 0.4);
    }
    weather(s.disc(x, y, radius / 4, 0x384048, 4, 0.6), 0.4);
  }),
  fracture: painted((s, width, height) => {
    for (let branch = 0; branch < 7; branch++) {
      let x = width / 2, y = height / 2;
      for (let step = 0; step < 6; step++) {
        const angle = branch * 0.9 + (hash(branch, step) - 0.5) * 1.5;
        const toX = x + Math.cos(angle) * width / 13, toY = y + Math.sin(angle) * height / 13;
        s.rod(x, y + 1, toX, toY + 1, 0.6, 0xb0a898).rod(x, y, toX, toY, 1.5 - step / 6, 0x080604, 0, 0);
        [x, y] = [toX, toY];
      }
    }
  }),
  footprint: painted((s, width, height) => {
    for (let y = 3; y < height - 2; y += 3) {
      s.slab(3, y, width - 6, Math.abs(y / height - 0.62) < 0.08 ? 0 : 2, 0x28501c, 0);
    }
  }),
  bulletHole: blot([0x000000, 0x080808, 0x282420, 0x70685c], 0.7),
  scorch: blot([0x000000, 0x0c0a08, 0x282018], 0.9),
  puddle: blot([0x4c9c2c, 0x307c20, 0x184814], 0.7),
  oilSplat: blot([0x101c1c, 0x183030, 0x0c1414], 1.7),
} satisfies Record<string, Painter>;

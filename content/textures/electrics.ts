/** Lamps, screens and machinery. */
import { GLOW } from "../palette/colours.ts";
import { drawTiny } from "../paint/lettering.ts";
import { hash } from "../paint/noise.ts";
import type { Painter } from "../paint/picture.ts";
import { painted, type Surface } from "../paint/surface.ts";
import { DARK_STEEL, eachCell, Lamp, lamp, louvres, plate, SOOT, STEEL, weather } from "./fittings.ts";

/** A tube that runs the long way of the tile. Frame 1 is the same fitting, shot out. */
const tubeLight = (colour: number): Painter =>
  painted((s, width, height, broken) => {
    plate(s, 0, 0, width, height, STEEL);
    weather(s, 0.2);
    const [insetX, insetY] = width > height ? [4, height * 0.28] : [width * 0.28, 4];
    if (broken) s.slab(insetX, insetY, width - insetX * 2, height - insetY * 2, 0x303434, 0).stain(SOOT, 0.6, 0.8, 8);
    else lamp(s, insetX, insetY, width - insetX * 2, height - insetY * 2, colour);
  });

const lightPanel = (colour: number): Painter =>
  painted((s) => {
    eachCell(s, [64, 64], (x, y, width, height) => {
      plate(s, x, y, width, height, 0x787c80);
      for (const left of [0.2, 0.58]) lamp(s, x + width * left, y + height * 0.14, width * 0.2, height * 0.7, colour);
    });
  });

const stripWall = (colour: number, light: number): Painter =>
  painted((s, width, height) => {
    eachCell(s, [64, 43], (x, y, across, down) => plate(s, x, y, across, down, colour));
    weather(s, 0.2);
    eachCell(s, [64, height], (x, _y, across) => lamp(s, x + across * 0.16, height * 0.3, across * 0.68, 4, light));
    louvres(s, 0, height * 0.84, width, height * 0.12, colour);
  });

/** Fills a rectangle with a trace, a bar chart, a sweep or lines of figures. */
function display(s: Surface, [left, top, width, height]: readonly number[], kind: number, frame: number): void {
  s.slab(left - 1, top - 1, width + 2, height + 2, 0x101418, 0).slab(left, top, width, height, 0x0c2428, 0);
  const charts = [
    (): void => {
      for (let x = 0; x < width; x += 0.25) {
        s.dot(left + x, top + height * (0.5 + Math.sin(x / 3 + frame * 2) * Math.sin(x / 11) * 0.38), Lamp.lime);
      }
    },
    (): void => {
      for (let x = 2; x < width - 3; x += 4) {
        const tall = Math.round((0.2 + hash(x, frame, kind) * 0.7) * height);
        s.slab(left + x, top + height - tall, 3, tall - 1, Lamp.sea, 0)
          .slab(left + x, top + height - tall, 3, 1, Lamp.ice, 0);
      }
    },
    (): void => {
      const x = left + width / 2, y = top + height / 2, radius = Math.min(width, height) / 2 - 1;
      for (const ring of [1, 0.55]) {
        s.disc(x, y, radius * ring, GLOW | 0x187420, 0).disc(x, y, radius * ring - 1, 0x0c2814, 0);
      }
      s.rod(x, y, x + Math.cos(frame * 2 + 1) * radius, y + Math.sin(frame * 2 + 1) * radius, 0.6, Lamp.lime, 0, 0);
    },
    (): void => {
      for (let y = 2; y < height - 5; y += 6) {
        const figures = `${hash(y, frame, kind)}`.slice(2, 2 + Math.floor((width - 3) / 4 * (0.5 + hash(y) / 2)));
        drawTiny(s, figures, left + 2, top + y, Lamp.amber);
      }
    },
  ];
  charts[kind % charts.length]();
}

const monitor = (kind: number): Painter =>
  painted((s, width, height, frame) => {
    plate(s, 0, 0, width, height, 0x484c54);
    weather(s, 0.05);
    display(s, [6, 6, width - 13, height * 0.82 - 10], kind + frame, frame);
    for (let x = 10; x < width - 12; x += 7) s.slab(x, height * 0.86, 4, 2, x % 3 ? 0x202020 : Lamp.green, 3);
  });

const consoles = (colour: number): Painter =>
  painted((s, _width, _height, frame) => {
    eachCell(s, [32, 32], (x, y, width, height, chance, row) => {
      plate(s, x, y, width, height, colour);
      if (row % 4 === 3) return louvres(s, x + 6, y + 6, width - 13, height - 13, colour);
      if (chance < 0.5) return display(s, [x + 5, y + 5, width - 11, height - 12], Math.floor(chance * 40), frame);
      for (let key = 0; key < 12; key++) {
        const lit = [Lamp.red, Lamp.amber, Lamp.green][Math.floor(hash(key, x + y, frame) * 8)];
        s.slab(x + 6 + key % 4 * 5, y + 8 + (key >> 2) * 6, 3, 3, lit ?? 0x9c9c94, 3);
      }
    });
    s.mottle(24, 0.25).grain(0.06);
  });

export const ELECTRICS = {
  whiteTube: tubeLight(Lamp.ice),
  warmTube: tubeLight(Lamp.warm),
  redTube: tubeLight(Lamp.red),
  ceilingLight: lightPanel(Lamp.warm),
  coldLight: lightPanel(Lamp.ice),
  cyanStripWall: stripWall(0x404c5c, Lamp.cyan),
  amberStripWall: stripWall(0x5c5448, Lamp.amber),
  monitor: monitor(0),
  radar: monitor(2),
  consoles: consoles(0x58606c),
  darkConsoles: consoles(DARK_STEEL),
  smashedScreen: painted((s, width, height) => {
    plate(s, 0, 0, width, height, 0x484c54);
    s.slab(6, 6, width - 13, height - 16, 0x283438, 0).crack(12, 24).stain(SOOT, 0.55, 0.85, 12).grain(0.1);
  }),
  static: painted((s) => s.fill(0x707880).grain(1.8).mottle(64, 0.6, 4)),
  furnace: painted((s) => {
    eachCell(s, [64, 128], (x, y, width, height) => {
      plate(s, x, y, width, height, 0x443c38);
      for (let slot = 0; slot < 5; slot++) {
        lamp(s, x + width * (0.17 + slot * 0.14), y + height * 0.45, 4, height * 0.3, Lamp.orange);
      }
      s.disc(x + width / 2, y + height / 5, 8, 0x9c8040, 4).disc(x + width / 2, y + height / 5, 6, 0xd0c8b0, 3);
      s.rod(x + width / 2, y + height / 5, x + width / 2 + 3, y + height / 5 - 3, 0.6, 0xa01010, 3);
    });
    weather(s, 0.5);
  }),
} satisfies Record<string, Painter>;

/** Plating, floors, pipework and cargo. */
import { tone } from "../palette/colours.ts";
import { drawText } from "../paint/lettering.ts";
import { hash } from "../paint/noise.ts";
import type { Painter } from "../paint/picture.ts";
import { painted, type Surface } from "../paint/surface.ts";
import { DARK_STEEL, eachCell, hazardStripes, Lamp, lamp, louvres, plate, SOOT, STEEL, weather } from "./fittings.ts";

const plating = (colour: number, size: [number, number], age: number): Painter =>
  painted((s) => {
    eachCell(s, size, (x, y, width, height, chance, row) => {
      plate(
        s,
        x + (size[0] > size[1] ? (row & 1) * width / 2 : 0),
        y,
        width,
        height,
        tone(colour, 0.88 + chance * 0.24),
      );
    });
    weather(s, age);
  });

function corrugate(s: Surface, colour: number, pitch: number): void {
  eachCell(s, [pitch, s.height], (x, _y, width, height) => {
    [1.22, 1.02, 0.62, 0.82].forEach((gain, quarter) => {
      s.slab(x + width * quarter / 4, 0, width / 4, height, tone(colour, gain), 0);
    });
  });
}

const sheeting = (colour: number, age: number): Painter =>
  painted((s, width) => {
    corrugate(s, colour, 8);
    s.slab(0, 0, width, 2, tone(colour, 0.8), 2);
    weather(s, age);
  });

const container = (colour: number): Painter =>
  painted((s, width, height) => {
    corrugate(s, colour, 12);
    s.slab(0, 0, width, 7, colour, 3, 1).slab(0, height - 8, width, 8, tone(colour, 0.7), 3, 1);
    weather(s, 0.5);
  });

/** Wall modules: each bay has a vent, a hatch or a row of lamps. */
const panelling = (colour: number, light: number): Painter =>
  painted((s) => {
    eachCell(s, [32, 64], (x, y, width, height, chance, row) => {
      plate(s, x, y, width, height, tone(colour, row & 1 ? 0.78 : 1));
      if (width < 20 || height < 30) return;
      if (chance < 0.35) louvres(s, x + 7, y + height * 0.2, width - 15, height * 0.35, colour);
      else s.slab(x + 7, y + 9, width - 15, height - 24, tone(colour, 0.82), chance < 0.7 ? 1 : 3, 1);
      if (chance > 0.6) {
        s.slab(x + 9, y + height - 11, 5, 2, light, 2).slab(x + 16, y + height - 11, 2, 2, Lamp.amber, 2);
      }
    });
    weather(s, 0.1);
  });

const pipework = (colours: readonly number[]): Painter =>
  painted((s) => {
    s.fill(0x1c2024);
    eachCell(s, [16, s.height], (x, _y, width, height, chance) => {
      const radius = width * (0.28 + chance * 0.17), colour = colours[Math.round(x / width) % colours.length];
      for (let across = -radius; across < radius; across++) {
        const light = 0.45 + 0.85 * Math.cos((across / radius + 0.35) * 1.15) ** 2;
        s.slab(x + width / 2 + across, 0, 1, height, tone(colour, light), 2);
        s.slab(x + width / 2 + across * 1.2, chance * height, 2, 5, tone(STEEL, light), 4);
      }
    });
    weather(s, 0.4);
  });

const treadPlate = (colour: number): Painter =>
  painted((s) => {
    eachCell(s, [64, 64], (x, y, width, height) => plate(s, x, y, width, height, colour));
    eachCell(s, [8, 8], (x, y, _width, _height, _chance, row) => {
      const lean = (row + x / 8) & 1 ? 1.5 : -1.5;
      s.rod(x + 4 - lean, y + 2.5, x + 4 + lean, y + 5.5, 0.7, tone(colour, 1.12), 2.5, 0.4);
    });
    s.mottle(24, 0.4).stain(0x543420, 0.28, 0.55).grain(0.08);
  });

const crate = (colour: number, label: string): Painter =>
  painted((s, width, height) => {
    s.fill(tone(colour, 0.35));
    eachCell(s, [width, 9], (x, y, across, down, luck) =>
      s.slab(x, y, across, down - 1, tone(colour, 0.72 + luck / 5), 0.6));
    drawText(s, label, { left: 9, top: height * 0.38, width: width - 18, height: height / 4 }, {
      colour: SOOT,
      level: 0.6,
    });
    for (const x of [0, width - 7]) {
      s.slab(x, 0, 7, height, colour, 2.5, 1);
    }
    for (const y of [0, height - 7]) {
      plate(s, 0, y, width, 7, tone(colour, 1.1));
    }
    s.mottle(24, 0.35, 2).mottle(24, 0.25).grain(0.08);
  });

export const METAL = {
  steelPlate: plating(STEEL, [64, 64], 0.2),
  darkPlate: plating(DARK_STEEL, [32, 32], 0.1),
  hullPlate: plating(0x2c5c60, [64, 32], 0.6),
  rustyPlate: plating(0x744428, [64, 32], 0.9),
  whitePlate: plating(0xa8aca8, [64, 64], 0.15),
  redPlate: plating(0x842420, [64, 32], 0.4),
  brassPlate: plating(0x8c743c, [32, 64], 0.2),
  tinSheet: sheeting(0x788088, 0.7),
  greenSheet: sheeting(0x486448, 0.6),
  redContainer: container(0x943020),
  blueContainer: container(0x28507c),
  ochreContainer: container(0xb07c20),
  greyPanels: panelling(0x68727c, Lamp.cyan),
  olivePanels: panelling(0x586040, Lamp.green),
  palePanels: panelling(0xa09c90, Lamp.red),
  darkPanels: panelling(0x384454, Lamp.cyan),
  pipes: pipework([0x687078, 0x8c5030, 0x386464, 0x687078]),
  copperPipes: pipework([0xa05c30, 0x8c743c]),
  treadPlate: treadPlate(0x60666c),
  rustyTread: treadPlate(0x645040),
  woodCrate: crate(0x9c7444, "FRAGILE"),
  armyCrate: crate(0x5c6840, "LOT 12"),
  floorGrate: painted((s) => {
    s.fill(0x707880);
    eachCell(s, [8, 16], (x, y, width, height) => s.slab(x + 2, y + 2, width - 3, height - 3, 0x14181a, -1));
    weather(s, 0.5);
  }),
  vent: painted((s) => {
    eachCell(s, [64, 64], (x, y, width, height) => {
      plate(s, x, y, width, height, STEEL);
      louvres(s, x + width / 8, y + height / 8, width * 0.74, height * 0.74, STEEL);
    });
    weather(s, 0.3);
  }),
  hazard: painted((s, width, height) => {
    hazardStripes(s, 0, 0, width, height, 0);
    s.stain(0x505458, 0.25, 0.9, 6).mottle(16, 0.35).grain(0.1);
  }),
  girder: painted((s) => {
    eachCell(s, [32, 32], (x, y, width, height) => {
      s.slab(x, y, width, height, 0x402418, 0).rod(x + 3, y + 3, x + width - 3, y + height - 3, 2.2, 0x844424, 1, 0.4);
      s.slab(x, y, 4, height, 0x94502c, 3).slab(x + width - 4, y, 4, height, 0x94502c, 3)
        .disc(x + 2, y + 8, 1, 0xb87040, 4);
    });
    weather(s, 0.5);
  }),
  trim: painted((s, width) => {
    eachCell(s, [32, 16], (x, y, across, down) => plate(s, x, y, across, down, 0x4c545c));
    s.slab(0, 0, width, 1, 0x889098, 2);
    weather(s, 0.3);
  }),
  lockers: painted((s) => {
    eachCell(s, [21, 128], (x, y, width, height, chance) => {
      s.slab(x, y, width, height, SOOT, 0)
        .slab(x, y + 1, width - 1, height - 4, tone(0x486c78, 0.85 + chance / 3), 2, 1);
      louvres(s, x + 4, y + height * 0.1, width - 9, 14, 0x486c78);
      s.slab(x + width - 6, y + height / 2, 2, 8, 0xb0b0b0, 4);
    });
    weather(s, 0.25);
  }),
  shelves: painted((s) => {
    s.fill(0x18140f);
    eachCell(s, [6, 26], (x, y, width, height, chance) => {
      const colour = [0x843020, 0x30546c, 0xa08c54, 0x486040, 0x8c8880][Math.floor(hash(x, y) * 5)];
      if (chance > 0.15) {
        s.slab(x, y + 3 + chance * 7, width - 1, height, colour, 1).slab(x + 1, y + 15, 3, 2, 0xc0b898, 1);
      }
    });
    eachCell(
      s,
      [64, 26],
      (x, y, width, height) => s.slab(x, y - 1, width, 4, 0x6c4828, 3).slab(x, y, 3, height, 0x6c4828, 3),
    );
    s.mottle(16, 0.3).grain(0.08);
  }),
  vending: painted((s, width, height) => {
    plate(s, 0, 0, width, height, 0x1c5c64);
    lamp(s, 6, 6, width - 13, height / 8, Lamp.cyan);
    drawText(s, "BRINE", { left: 7, top: 8, width: width - 15, height: height / 8 - 4 }, {
      colour: Lamp.deep,
      level: 3,
    });
    s.slab(6, height * 0.24, width * 0.6, height / 2, 0x10181c, 0).slab(8, height * 0.82, width / 2, 10, SOOT, -1);
    for (let can = 0; can < 16; can++) {
      const colour = [0xd06020, 0xc0c8c0, 0x58a838][can % 3];
      s.slab(8 + can % 4 * width * 0.14, height * (0.27 + (can >> 2) * 0.12), width * 0.1, height * 0.08, colour, 1, 1);
      if (can < 5) s.slab(width * 0.78, height * (0.28 + can * 0.07), 7, 3, Lamp.amber, 3);
    }
    weather(s, 0.1);
  }),
} satisfies Record<string, Painter>;

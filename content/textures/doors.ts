/** Doors and shutters. */
import { tone } from "../palette/colours.ts";
import { drawText } from "../paint/lettering.ts";
import type { Painter } from "../paint/picture.ts";
import { painted } from "../paint/surface.ts";
import { DARK_STEEL, eachCell, hazardStripes, Lamp, lamp, louvres, plate, STEEL, weather } from "./fittings.ts";

const blastDoor = (colour: number, light: number, mark: string): Painter =>
  painted((s, width, height) => {
    plate(s, 0, 0, width, height, DARK_STEEL);
    for (const left of [5, width / 2]) {
      plate(s, left, 5, width / 2 - 5, height * 0.5, colour);
      plate(s, left, height * 0.5 + 11, width / 2 - 5, height * 0.34 - 11, tone(colour, 0.8));
      louvres(s, left + 9, height * 0.64, width / 2 - 24, height * 0.14, colour);
    }
    const box = { left: width * 0.2, top: height * 0.16, width: width * 0.6, height: height * 0.27 };
    drawText(s, mark, box, { colour: 0xd8d4c4, level: 2 });
    hazardStripes(s, 5, height * 0.86, width - 10, height * 0.11);
    weather(s, 0.35);
    lamp(s, width * 0.3, height * 0.5 + 6, width * 0.4, 3, light);
  });

const hatch = (colour: number): Painter =>
  painted((s, width, height) => {
    const middle = width / 2, radius = Math.min(width, height) * 0.2;
    plate(s, 0, 0, width, height, DARK_STEEL);
    s.slab(4, 4, width - 8, height - 7, colour, 4, 2);
    s.disc(middle, height * 0.25, radius + 3, 0x9c8040, 5, 0.3).disc(middle, height * 0.25, radius, 0x183c48, 3, 0.5);
    s.disc(middle, height * 0.62, radius, 0xa02818, 7).disc(middle, height * 0.62, radius - 2.5, tone(colour, 0.6), 4);
    s.rod(middle - radius + 1, height * 0.62, middle + radius - 1, height * 0.62, 1.2, 0xa02818, 6);
    s.rod(middle, height * 0.62 - radius + 1, middle, height * 0.62 + radius - 1, 1.2, 0xa02818, 6);
    for (const top of [0.15, 0.8]) s.slab(1, height * top, 10, 7, STEEL, 6, 1);
    weather(s, 0.5);
  });

const panelDoor = (colour: number): Painter =>
  painted((s, width, height) => {
    s.fill(tone(colour, 0.5)).slab(2, 2, width - 4, height - 2, colour, 2);
    for (const left of [0.15, 0.55]) {
      for (const [top, tall] of [[0.08, 0.4], [0.58, 0.33]]) {
        s.slab(width * left, height * top, width * 0.3, height * tall, tone(colour, 0.7), 0);
        s.slab(width * left + 2, height * top + 2, width * 0.3 - 4, height * tall - 4, colour, 1.6, 2);
      }
    }
    s.mottle(2, 0.35, 32).mottle(24, 0.2).disc(width * 0.88, height * 0.53, 2.5, 0xd0b050, 4, 1).grain(0.06);
  });

export const DOORS = {
  blastDoor: blastDoor(0x687480, Lamp.green, "04"),
  orangeDoor: blastDoor(0xa85818, Lamp.amber, "17"),
  blueDoor: blastDoor(0x284c94, Lamp.cyan, "B"),
  redDoor: blastDoor(0x8c2018, Lamp.red, "R"),
  yellowDoor: blastDoor(0xa88c1c, Lamp.warm, "Y"),
  exitDoor: blastDoor(0x386440, Lamp.green, "OUT"),
  hatch: hatch(0x386468),
  greyHatch: hatch(0x787c7c),
  woodDoor: panelDoor(0x74482a),
  shutter: painted((s, width, height) => {
    eachCell(
      s,
      [width, 6],
      (x, y, across, down) => s.slab(x, y, across, down, 0x404448, 0).slab(x, y, across, down - 1, 0x80888c),
    );
    hazardStripes(s, 0, height - 10, width, 10);
    weather(s, 0.6);
  }),
} satisfies Record<string, Painter>;

/** Whole storeys of buildings and the sides of vehicles: walls with windows in them. */
import { mix, tone } from "../palette/colours.ts";
import { drawText } from "../paint/lettering.ts";
import { hash } from "../paint/noise.ts";
import type { Painter } from "../paint/picture.ts";
import { painted, type Surface } from "../paint/surface.ts";
import { eachCell, Lamp, plate, SOOT, weather } from "./fittings.ts";
import { layCourses } from "./masonry.ts";

const DRESSED_STONE = 0x948c7c;

/** A grid of panes. Lit ones are brightest at the top, and dark ones show the sky. */
function glazing(
  s: Surface,
  [left, top, width, height]: readonly number[],
  columns: number,
  rows: number,
  lit: boolean,
): void {
  s.slab(left, top, width, height, 0x20201e, -1);
  const across = (width - 1) / columns, down = (height - 1) / rows;
  for (let pane = 0; pane < columns * rows; pane++) {
    const luck = hash(pane, left, rows), row = Math.floor(pane / columns);
    const dark = mix(0x50607c, 0x141c28, Math.min(1, row / rows + luck * 0.3)),
      bright = row / rows + luck / 2 < 0.5 ? Lamp.warm : Lamp.amber;
    s.slab(
      left + 1 + pane % columns * across,
      top + 1 + row * down,
      across - 1,
      down - 1,
      lit && luck < 0.9 ? bright : dark,
      -1,
    );
  }
}

/** Every other window is lit, starting from the first or the second. */
const storey = (first: number, second: number, firstLit: number): Painter =>
  painted((s, width) => {
    layCourses(s, [10, 5], [first, second], tone(first, 0.55));
    s.mottle(40, 0.3).grain(0.12).slab(0, 0, width, 4, DRESSED_STONE, 3)
      .slab(0, 4, width, 2, tone(DRESSED_STONE, 0.7), 2);
    eachCell(s, [64, 128], (x, y, across, down) => {
      const left = x + across * 0.25, top = y + down * 0.28, wide = across / 2, tall = down * 0.42;
      s.slab(left - 2, top - 5, wide + 4, 5, DRESSED_STONE, 2)
        .slab(left - 3, top + tall, wide + 6, 3, DRESSED_STONE, 3);
      glazing(s, [left, top, wide, tall], 3, 4, Math.round(x / across) % 2 === firstLit);
    });
    s.streak(SOOT, 0.3);
  });

/** Tall round-headed windows between pilasters. */
const arcade = (first: number, second: number, lit: boolean): Painter =>
  painted((s, width, height) => {
    layCourses(s, [21, 8], [first, second], tone(first, 0.55));
    s.mottle(32, 0.3).grain(0.1);
    eachCell(s, [64, height], (x, _y, across) => {
      const middle = x + across / 2, radius = across / 5, spring = height * 0.3;
      s.disc(middle, spring, radius + 4, tone(first, 1.15), 2)
        .disc(middle, spring, radius, lit ? Lamp.warm : 0x50607c, -1);
      s.slab(middle - radius - 4, spring, radius * 2 + 8, height * 0.38 + 3, tone(first, 1.15), 2)
        .slab(middle - 0.5, spring - radius, 1, radius, SOOT, -1);
      glazing(s, [middle - radius, spring, radius * 2, height * 0.38], 2, 4, lit);
      s.slab(x - 4, 0, 8, height, tone(first, 1.08), 3, 1);
    });
    s.slab(0, 0, width, 7, tone(first, 1.12), 5, 2).slab(0, height - 14, width, 14, tone(second, 0.75), 4, 1);
    s.mottle(6, 0.15).streak(SOOT, 0.3);
  });

const tramSide = (colour: number, number: string): Painter =>
  painted((s, width, height) => {
    plate(s, 0, 0, width, height * 0.52, 0xb8b098);
    plate(s, 0, height * 0.52, width, height * 0.34, colour);
    s.slab(0, height * 0.86, width, height * 0.14, SOOT, -2).slab(0, height * 0.55, width, 2, 0xc8a848, 2);
    eachCell(s, [43, height], (x, _y, across) =>
      glazing(s, [x + 5, height * 0.12, across - 10, height * 0.34], 1, 2, false));
    for (const x of [0.25, 0.75]) {
      s.disc(width * x, height * 0.92, height * 0.075, 0x50545c, 1, 0.4);
    }
    drawText(s, number, { left: 0, top: height * 0.63, width, height: height * 0.14 }, { colour: 0xe0d0a0, level: 2 });
    weather(s, 0.3);
  });

const deckhouse: Painter = painted((s, width, height) => {
  eachCell(s, [64, height], (x, y, across, down) => {
    plate(s, x, y, across, down, 0xb0b0a4);
    s.disc(x + across / 2, down * 0.36, 13, 0x9c8040, 3, 0.2).disc(x + across / 2, down * 0.36, 10, 0x183c48, 1, 0.6);
  });
  s.slab(0, 0, width, 9, 0x842820, 4, 1).slab(0, height * 0.78, width, height * 0.22, 0x2c4450, 2);
  weather(s, 0.5);
});

export const FRONTS = {
  deckhouse,
  warehouseFront: storey(0x844028, 0x602c1e, 0),
  tenementFront: storey(0x74706c, 0x585858, 1),
  stationFront: arcade(0xa08c64, 0x8c7850, true),
  millFront: arcade(0x7c4c34, 0x64382a, false),
  redTram: tramSide(0x842820, "12"),
  greenTram: tramSide(0x2c5c48, "7"),
} satisfies Record<string, Painter>;

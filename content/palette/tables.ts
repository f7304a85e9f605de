/** The tables that darken, blend and recolour the palette. */
import { TRANSPARENT } from "../../engine/formats/art.ts";
import { type BasePalette, COLOR_COUNT, type Lookup } from "../../engine/formats/palette.ts";
import {
  blueOf,
  brightnessOf,
  COLOURS,
  FIRST_GLOWING,
  gradient,
  greenOf,
  mix,
  nearestGlowing,
  nearestTo,
  type RampName,
  rampSpan,
  redOf,
  tone,
} from "./colours.ts";

const SHADES = 32;

/** Things fade towards this, so that shadows are cool rather than grey. */
const NIGHT = 0x020308;

const sixBit = (change: (colour: number) => number): Uint8Array =>
  Uint8Array.from(
    COLOURS.map(change).flatMap((colour) => [redOf(colour) >> 2, greenOf(colour) >> 2, blueOf(colour) >> 2]),
  );

const unchanged = (colour: number): number => colour;

export function basePalette(): BasePalette {
  const shades = new Uint8Array(SHADES * COLOR_COUNT).map((_, entry) => {
    const index = entry % COLOR_COUNT, shade = Math.floor(entry / COLOR_COUNT);
    return shade === 0 || index >= FIRST_GLOWING ? index : nearestTo(mix(COLOURS[index], NIGHT, shade / (SHADES - 1)));
  });
  const blend = new Uint8Array(COLOR_COUNT * COLOR_COUNT).map((_, entry) =>
    nearestTo(mix(COLOURS[entry >> 8], COLOURS[entry & 255], 2 / 3))
  );
  return { colors: sixBit(unchanged), shadeCount: SHADES, shades, blend };
}

const swap = (change: (index: number) => number): Uint8Array =>
  new Uint8Array(COLOR_COUNT).map((_, index) => index === TRANSPARENT ? index : change(index));

/** Everything as seen under a coloured lamp. */
const tint = (...keys: number[]): Uint8Array =>
  swap((index) => {
    const colour = gradient([0x000000, ...keys], brightnessOf(COLOURS[index]) * 1.15);
    return index >= FIRST_GLOWING ? nearestGlowing(redOf(colour), greenOf(colour), blueOf(colour)) : nearestTo(colour);
  });

/** Repaints the blue ramp alone: uniforms, keys and card readers. */
function livery(name: RampName): Uint8Array {
  const from = rampSpan("blue"), to = rampSpan(name);
  return swap((index) => {
    const step = index - from.first;
    return step < 0 || step >= from.tones ? index : to.first + Math.floor(step * to.tones / from.tones);
  });
}

/** By the numbers that Duke maps use for them. */
const LIVERIES: Readonly<Record<number, RampName>> = {
  3: "blue",
  5: "grey",
  9: "blue",
  10: "red",
  11: "green",
  12: "grey",
  13: "steel",
  14: "olive",
  15: "wood",
  16: "violet",
  17: "green",
  18: "concrete",
  19: "red",
  20: "steel",
  21: "red",
  22: "teal",
  23: "yellow",
  24: "olive",
  25: "orange",
};

export function lookup(): Lookup {
  const swaps = new Map([
    [1, tint(0x1c4090, 0x5c94e4, 0xc4e4ff)],
    [2, tint(0x901410, 0xe03c24, 0xff9468)],
    [4, swap(() => 0)],
    [6, tint(0x34a024, 0x84e048, 0xc0f478)],
    [7, tint(0x6c4c14, 0xcc9c28, 0xfff090)],
    [8, tint(0x1c6018, 0x50ac30, 0xc0f478)],
    ...Object.entries(LIVERIES).map(([id, ramp]) => [Number(id), livery(ramp)] as const),
  ]);
  const under = (liquid: number): Uint8Array =>
    sixBit((colour) => mix(colour, tone(liquid, 0.15 + brightnessOf(colour) * 1.4), 0.62));
  const plain = sixBit(unchanged);
  return {
    swaps,
    extraColors: { water: under(0x3c98c8), slime: under(0x58c030), title: plain, logo: plain, ending: plain },
  };
}

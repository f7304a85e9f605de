/** The automap's colours, as the nearest that a game's palette has. */
import { TRANSPARENT } from "../../../../engine/formats/art.ts";
import type { Palette } from "../../../../engine/formats/palette.ts";

/** Red, green and blue, 0 to 63. */
const WANTED = {
  paper: [0, 0, 0],
  wall: [50, 50, 50],
  obstacle: [52, 18, 44],
  target: [16, 44, 56],
} as const;

export type Inks = Readonly<Record<keyof typeof WANTED, number>>;

function nearestIndex({ colors }: Palette, wanted: readonly number[]): number {
  const errors = Array.from(
    { length: TRANSPARENT },
    (_, index) => Math.hypot(...wanted.map((level, channel) => level - colors[3 * index + channel])),
  );
  return errors.indexOf(Math.min(...errors));
}

export function chooseInks(palette: Palette): Inks {
  return Object.fromEntries(
    Object.entries(WANTED).map(([name, wanted]) => [name, nearestIndex(palette, wanted)]),
  ) as Inks;
}

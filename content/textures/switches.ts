/** Switches. Frame 0 is off and shows red; frame 1 is on and shows green. */
import { drawText } from "../paint/lettering.ts";
import type { Painter } from "../paint/picture.ts";
import { painted, type Surface } from "../paint/surface.ts";
import { DARK_STEEL, hazardStripes, Lamp, lamp, plate, SOOT, STEEL, weather } from "./fittings.ts";

const stateLamp = (on: number): number => on ? Lamp.green : Lamp.red;

function housing(s: Surface, colour: number): void {
  plate(s, 0, 0, s.width, s.height, colour);
  weather(s, 0.1);
}

export const lever: Painter = painted((s, width, height, on) => {
  housing(s, 0x8c7c40);
  const handle = height * (on ? 0.8 : 0.38);
  s.slab(width / 2 - 2, height * 0.34, 4, height / 2, SOOT, 0)
    .rod(width / 2, height * 0.58, width / 2, handle, 1.4, 0xc0c4c8, 3);
  s.rod(width * 0.32, handle, width * 0.68, handle, 2.4, 0xb02418, 4);
  lamp(s, width * 0.3, height * 0.12, width * 0.4, 3, stateLamp(on));
});

export const pushButton: Painter = painted((s, width, height, on) => {
  housing(s, STEEL);
  const radius = Math.min(width, height) * 0.3;
  s.disc(width / 2, height / 2, radius + 2, 0xb0b4b8, 3, 0.3)
    .halo(width / 2, height / 2, 1, 1, radius * 2, stateLamp(on));
  s.disc(width / 2, height / 2, radius - 1, stateLamp(on), 3).disc(width / 2 - 2, height / 2 - 2, 1.5, Lamp.white, 3);
});

/** Four positions. */
export const dial: Painter = painted((s, width, height, position) => {
  housing(s, DARK_STEEL);
  const x = width / 2, y = height / 2, angle = position * Math.PI / 2;
  s.disc(x, y, x * 0.62, 0xa0a4a8, 3, 0.2)
    .rod(x, y, x + Math.sin(angle) * x * 0.6, y - Math.cos(angle) * y * 0.6, 1.6, Lamp.amber, 5);
});

/** Its band is in the blue ramp, which palette swaps turn to the colour of the key that it wants. */
export const cardReader: Painter = painted((s, width, height, on) => {
  housing(s, STEEL);
  s.slab(3, 3, width - 7, height - 7, 0x2858c0, 3, 1).slab(width * 0.16, height * 0.4, width * 0.42, 5, 0x080808, 0);
  lamp(s, width * 0.7, height * 0.32, width * 0.14, height * 0.32, stateLamp(on));
});

/** Ends a level: the cover opens over frames 1 and 2, and frame 3 is pressed. */
export const beaconButton: Painter = painted((s, width, height, frame) => {
  const side = Math.min(width, height), left = (width - side) / 2, x = width / 2, y = height * 0.58;
  hazardStripes(s, left, 0, side, height, 1);
  plate(s, left + 8, 8, side - 16, height - 16, DARK_STEEL);
  weather(s, 0.2);
  drawText(s, "BEACON", { left: left + 14, top: 13, width: side - 28, height: 11 }, { colour: Lamp.warm, level: 2 });
  s.disc(x, y, side * 0.25, 0xa0a8b0, 4, 0.3).halo(x, y, 1, 1, side / 2, stateLamp(frame >> 1));
  s.disc(x, y, side * 0.19, frame === 3 ? Lamp.lime : stateLamp(frame >> 1), 4).disc(x - 6, y - 6, 3, Lamp.white, 4);
});

/** The status bars' two kinds of figures. */
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";

const LARGE_DIGITS = 2472;
const LARGE_SHADE = -16;

/** Ten digits, a colon and a slash. */
export const TINY_DIGITS = 3010;
export const TINY_COLON = TINY_DIGITS + 10;
export const TINY_SLASH = TINY_DIGITS + 11;
export const TINY_WIDTH = 4;

export function digitCount(value: number): number {
  let count = 1;
  for (let rest = value; rest > 9; rest = Math.trunc(rest / 10)) count++;
  return count;
}

/** `place` 0 is the units. */
function digitAt(value: number, place: number): number {
  return place === 0 ? value % 10 : digitAt((value / 10) | 0, place - 1);
}

/** Draws a figure centred on `x`, with its top at `y`. Less than nothing shows as 0. */
export function drawLargeNumber(overlay: Overlay, value: number, x: number, y: number, flags: number): void {
  const { width } = overlay.scene.atlas.tiles, shown = Math.max(0, value), count = digitCount(shown);
  let total = 0;
  for (let place = 0; place < count; place++) total += width[LARGE_DIGITS + digitAt(shown, place)] + 1;
  for (let place = count - 1, left = x - (total >> 1); place >= 0; place--) {
    const tile = LARGE_DIGITS + digitAt(shown, place);
    overlay.tile(tile, left, y, LARGE_SHADE, 0, flags | OverlayFlag.TopLeft);
    left += width[tile] + 1;
  }
}

/** Draws a figure whose last digit is at `x`. */
export function drawTinyNumber(
  overlay: Overlay,
  value: number,
  x: number,
  y: number,
  shade: number,
  flags: number,
): void {
  const shown = Math.max(0, value);
  for (let place = digitCount(shown) - 1; place >= 0; place--) {
    overlay.tile(TINY_DIGITS + digitAt(shown, place), x - place * TINY_WIDTH, y, shade, 0, flags);
  }
}

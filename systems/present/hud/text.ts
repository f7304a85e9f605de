/** Words in the game's two fonts. Each is a run of tiles in ASCII order, from `!`. */
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import { CLASSIC_WIDTH } from "../../../engine/render/scene/scene.ts";

const MESSAGE_FONT = 2822;
const SMALL_FONT = 3072;

const FIRST_CODE = "!".charCodeAt(0);
const LAST_CODE = "~".charCodeAt(0);
const ZERO = "0".charCodeAt(0);
const LOWER_A = "a".charCodeAt(0);
const TO_UPPER_CASE = "A".charCodeAt(0) - LOWER_A;

/** In classic pixels. Digits share one width, so that a changing number stays put. */
const BLANK_WIDTH = 5;
const DIGIT_WIDTH = 8;
const SMALL_WIDTH = 4;

/** Anything else leaves a blank. */
function isPrintable(code: number): boolean {
  return code >= FIRST_CODE && code <= LAST_CODE;
}

function messageAdvance(overlay: Overlay, code: number): number {
  if (!isPrintable(code)) return BLANK_WIDTH;
  if (code >= ZERO && code <= ZERO + 9) return DIGIT_WIDTH;
  return overlay.scene.atlas.tiles.width[MESSAGE_FONT + code - FIRST_CODE];
}

/** Draws a line in the middle of the picture, smaller if it would not fit. `y` is its top. */
export function drawCentredText(overlay: Overlay, text: string, y: number, flags: number): void {
  let width = 0;
  for (let at = 0; at < text.length; at++) width += messageAdvance(overlay, text.charCodeAt(at));
  const zoom = Math.min(1, (CLASSIC_WIDTH + 2 * overlay.marginX) / width);
  let x = CLASSIC_WIDTH / 2 - (width >> 1) * zoom;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isPrintable(code)) {
      overlay.tile(MESSAGE_FONT + code - FIRST_CODE, x, y, 0, 0, flags | OverlayFlag.TopLeft, zoom);
    }
    x += messageAdvance(overlay, code) * zoom;
  }
}

/** Draws a line in capitals, from its top left corner. */
export function drawSmallText(
  overlay: Overlay,
  text: string,
  left: number,
  top: number,
  palette: number,
  flags: number,
  lengthLimit: number = text.length,
): void {
  for (let at = 0, x = left; at < Math.min(text.length, lengthLimit); at++) {
    const given = text.charCodeAt(at), code = given >= LOWER_A && given < LOWER_A + 26 ? given + TO_UPPER_CASE : given;
    if (isPrintable(code)) {
      overlay.tile(SMALL_FONT + code - FIRST_CODE, x, top, 0, palette, flags | OverlayFlag.TopLeft);
    }
    x += isPrintable(code) ? SMALL_WIDTH : BLANK_WIDTH;
  }
}

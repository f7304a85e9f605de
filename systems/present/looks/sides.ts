/** Which of a sprite's pictures shows from where it is seen. */
import { SpriteFlag } from "../../../engine/formats/map_flags.ts";
import { ANGLE_MASK, HALF_TURN } from "../../../engine/math/angle.ts";
import type { ShownSprite } from "../../../engine/render/mod.ts";

/** Half of an eighth of a turn, so that the first picture is centred on the front. */
const HALF_SIDE = 128;
/** A twelfth of a turn, rounded down. */
const TWELFTH = 170;

/**
 * The picture to show, counted from the front view, of a sprite drawn from `count` sides. `gaze` is the direction it
 * is seen in. Art covers one flank only; the other is shown by flipping the sprite, which this does.
 */
export function turnToSide(shown: ShownSprite, count: number, gaze: number): number {
  const around = (shown.angle + HALF_TURN + HALF_SIDE - gaze) & ANGLE_MASK;
  switch (count) {
    case 2:
      return (around >> 8) & 1;
    case 3:
    case 4:
      return mirrored(shown, (around >> 7) & 7, 3, 7);
    case 5:
      return mirrored(shown, around >> 8, 4, 8);
    case 7:
      return mirrored(shown, around / TWELFTH | 0, 6, 12);
    case 8:
      return mirrored(shown, around >> 8, 8, 8);
    default:
      return 0;
  }
}

function mirrored(shown: ShownSprite, side: number, lastDrawn: number, all: number): number {
  shown.flags = side > lastDrawn ? shown.flags | SpriteFlag.FlipX : shown.flags & ~SpriteFlag.FlipX;
  return side > lastDrawn ? all - side : side;
}

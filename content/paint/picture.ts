/** Finished pictures: palette indices by columns, as ART files hold them. */
import { TRANSPARENT } from "../../engine/formats/art.ts";

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** A picture, and the pixel of it that stands on a given point: a creature's feet, or a place on the screen. */
export interface AnchoredPicture extends Picture {
  readonly anchorX: number;
  readonly anchorY: number;
}

/** Paints at whatever size a tile asks for. `frame` counts through an animation or the states of a switch. */
export type Painter = (width: number, height: number, frame: number) => Picture;

export const blankPicture = (width: number, height: number): Picture => ({
  width,
  height,
  pixels: new Uint8Array(width * height).fill(TRANSPARENT),
});

/** Copies the opaque pixels of `source` onto `target`, with its top left corner at the given place. */
export function paste(target: Picture, source: Picture, left: number, top: number): Picture {
  for (let x = Math.max(0, -left); x < Math.min(source.width, target.width - left); x++) {
    for (let y = Math.max(0, -top); y < Math.min(source.height, target.height - top); y++) {
      const index = source.pixels[x * source.height + y];
      if (index !== TRANSPARENT) target.pixels[(x + left) * target.height + y + top] = index;
    }
  }
  return target;
}

/** Shrinks a picture if it must, and stands it at the bottom centre of a tile of the given size. */
export function fitted(source: Picture, width: number, height: number): Picture {
  const scale = Math.min(1, width / source.width, height / source.height);
  const small = blankPicture(Math.ceil(source.width * scale), Math.ceil(source.height * scale));
  for (let x = 0; x < small.width; x++) {
    const column = Math.floor(x / scale) * source.height;
    for (let y = 0; y < small.height; y++) small.pixels[x * small.height + y] = source.pixels[column + (y / scale | 0)];
  }
  return paste(blankPicture(width, height), small, (width - small.width) >> 1, height - small.height);
}

/** Lays one picture over another, anchor on anchor. */
export function overlaid(back: AnchoredPicture, front: AnchoredPicture): AnchoredPicture {
  const anchorX = Math.max(back.anchorX, front.anchorX), anchorY = Math.max(back.anchorY, front.anchorY);
  const both = blankPicture(
    anchorX + Math.max(back.width - back.anchorX, front.width - front.anchorX),
    anchorY + Math.max(back.height - back.anchorY, front.height - front.anchorY),
  );
  for (const layer of [back, front]) paste(both, layer, anchorX - layer.anchorX, anchorY - layer.anchorY);
  return { ...both, anchorX, anchorY };
}

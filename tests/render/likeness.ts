/** The measure by which a picture is held to a reference frame. */
import type { Frame } from "../../engine/render/mod.ts";

const FIRST_BRIGHT = 240;

function isLike(a: number, b: number) {
  if (a === b) return true;
  if (a >= FIRST_BRIGHT || b >= FIRST_BRIGHT) return false;
  return (a >> 4 === b >> 4 && Math.abs(a - b) <= 1) || ((a & 15) <= 1 && (b & 15) <= 1);
}

/** Whether a reference pixel has a like pixel in ours, at the same place or one step away. */
export function matches(reference: Frame, ours: Frame, x: number, y: number) {
  const { width, height } = reference, wanted = reference.indices[y * width + x];
  if (ours.indices[y * width + x] === wanted) return true;
  for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
      if (isLike(wanted, ours.indices[row * width + column])) return true;
    }
  }
  return false;
}

/** The share of the reference's pixels that match. */
export function likeness(reference: Frame, ours: Frame) {
  let count = 0;
  for (let y = 0; y < reference.height; y++) {
    for (let x = 0; x < reference.width; x++) if (matches(reference, ours, x, y)) count++;
  }
  return count / reference.indices.length;
}

/** The share of pixels with the very same index. */
export function agreement(one: Frame, other: Frame) {
  let count = 0;
  for (let pixel = 0; pixel < one.indices.length; pixel++) if (one.indices[pixel] === other.indices[pixel]) count++;
  return count / one.indices.length;
}

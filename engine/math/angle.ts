/** Angles run clockwise from east, 2,048 to a turn. Sines and cosines are scaled by 2^14. */
import { dotShift, mulDivide } from "./fixed.ts";

export const FULL_TURN = 2048;
export const HALF_TURN = 1024;
export const QUARTER_TURN = 512;
export const EIGHTH_TURN = 256;
export const ANGLE_MASK = FULL_TURN - 1;

/** Shift a product with a sine or cosine by this to get back to plain units. */
export const UNIT_SHIFT = 14;

const SINES = Int16Array.from({ length: FULL_TURN }, (_, angle) => 16384 * Math.sin((angle * Math.PI) / HALF_TURN));

/** Gradients are looked up in steps of 1/160. */
const GRADIENT_STEPS = 160;

/** The angle of the gradient `(step + ½) / 160`, in 64ths of an angle unit. */
export function fineArctangent(step: number): number {
  return Math.trunc((65536 * Math.atan((step + 0.5) / GRADIENT_STEPS)) / Math.PI);
}

const ARCTANGENTS = Int16Array.from(
  { length: 2 * GRADIENT_STEPS + 1 },
  (_, index) => fineArctangent(index - GRADIENT_STEPS) >> 6,
);

export function sin(angle: number): number {
  return SINES[angle & ANGLE_MASK];
}

export function cos(angle: number): number {
  return SINES[(angle + QUARTER_TURN) & ANGLE_MASK];
}

/** The direction of a vector; 0 for the zero vector. */
export function angleOf(dx: number, dy: number): number {
  const west = dx < 0 ? HALF_TURN : 0, north = dy < 0 ? HALF_TURN : 0;
  if (dy === 0) return west;
  if (dx === 0) return QUARTER_TURN + north;
  if (dx === dy) return EIGHTH_TURN + north;
  if (dx + dy === 0) return QUARTER_TURN + EIGHTH_TURN + north;
  return Math.abs(dx) > Math.abs(dy)
    ? (ARCTANGENTS[GRADIENT_STEPS + mulDivide(GRADIENT_STEPS, dy, dx)] + west) & ANGLE_MASK
    : (ARCTANGENTS[GRADIENT_STEPS - mulDivide(GRADIENT_STEPS, dx, dy)] + QUARTER_TURN + north) & ANGLE_MASK;
}

function signedAngle(angle: number): number {
  return angle > HALF_TURN ? angle - FULL_TURN : angle;
}

/** The shorter turn from one heading to another, −1,024 to 1,024. */
export function angleDelta(from: number, to: number): number {
  const start = from & ANGLE_MASK, end = to & ANGLE_MASK;
  return Math.abs(end - start) < HALF_TURN ? end - start : signedAngle(end) - signedAngle(start);
}

/** The x of a point after turning it about a pivot. */
export function rotatedX(pivotX: number, pivotY: number, x: number, y: number, angle: number): number {
  return (pivotX + dotShift(x - pivotX, cos(angle), pivotY - y, sin(angle), UNIT_SHIFT)) | 0;
}

/** The y of a point after turning it about a pivot. */
export function rotatedY(pivotX: number, pivotY: number, x: number, y: number, angle: number): number {
  return (pivotY + dotShift(y - pivotY, cos(angle), x - pivotX, sin(angle), UNIT_SHIFT)) | 0;
}

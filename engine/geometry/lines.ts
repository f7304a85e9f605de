/** Tests on points, segments and squares in the plane. Products wrap at 32 bits, as they do in Build. */
import { cross, shiftDivide } from "../math/fixed.ts";

/** Whether a point is behind the line from 1 to 2. A wall's front is the side that its sector is on. */
export function isBehind(x: number, y: number, x1: number, y1: number, x2: number, y2: number): boolean {
  return Math.imul(x1 - x, y2 - y) < Math.imul(x2 - x, y1 - y);
}

/** Whether a segment's bounding box lies wholly outside a rectangle. */
export function missesBox(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  left: number,
  top: number,
  right: number,
  bottom: number,
): boolean {
  // The sign bit of `a & b` says that both are negative: one branch instead of eight that are hard to predict.
  const beyondX = ((x1 - left) & (x2 - left)) | ((right - x1) & (right - x2));
  const beyondY = ((y1 - top) & (y2 - top)) | ((bottom - y1) & (bottom - y2));
  return (beyondX | beyondY) < 0;
}

/** Whether (x, y) is on or in front of a line from the origin along (dx, dy). */
export function isInFront(x: number, y: number, dx: number, dy: number): boolean {
  return Math.imul(dx, y) >= Math.imul(dy, x);
}

/** Whether a square round (x, y) has a corner behind a line from the origin along (dx, dy). */
export function squareReachesBehind(x: number, y: number, radius: number, dx: number, dy: number): boolean {
  return Math.imul(dx, dx > 0 ? y - radius : y + radius) < Math.imul(dy, dy > 0 ? x + radius : x - radius);
}

export const Touch = { None: 0, FromFront: 1, FromBehind: 2 } as const;

/** Whether a square touches a segment, and on which side its centre is. */
export function squareTouch(
  x: number,
  y: number,
  radius: number,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
): number {
  if (missesBox(x1, y1, x2, y2, x - radius, y - radius, x + radius - 1, y + radius - 1)) return Touch.None;
  const dx = x2 - x1, dy = y2 - y1, offsetX = x - x1, offsetY = y - y1;
  if (isInFront(offsetX, offsetY, dx, dy)) {
    return squareReachesBehind(offsetX, offsetY, radius, dx, dy) ? Touch.FromFront : Touch.None;
  }
  return squareReachesBehind(offsetX, offsetY, 0 - radius, dx, dy) ? Touch.None : Touch.FromBehind;
}

/** What the two crossing functions give for a miss. */
export const NO_CROSSING = -(2 ** 31);

export const RAY_FRACTION_BITS = 16;
export const SEGMENT_FRACTION_BITS = 24;

/** Whether `part / whole` is at least 0 and below 1. */
function isProperFraction(part: number, whole: number): boolean {
  return whole > 0 ? part >= 0 && part < whole : part <= 0 && part > whole;
}

/** How many times (dx, dy) a ray from the origin goes before it crosses the segment from 1 to 2. */
export function rayCrossing(dx: number, dy: number, x1: number, y1: number, x2: number, y2: number): number {
  const whole = cross(dx, y1 - y2, dy, x1 - x2);
  if (!isProperFraction(cross(dx, y1, dy, x1), whole)) return NO_CROSSING;
  const part = cross(x1, y1 - y2, y1, x1 - x2);
  return (whole > 0 ? part < 0 : part > 0) ? NO_CROSSING : shiftDivide(part, whole, RAY_FRACTION_BITS);
}

/** The share of a segment from the origin to (dx, dy) that lies before it crosses the segment from 1 to 2. */
export function segmentCrossing(dx: number, dy: number, x1: number, y1: number, x2: number, y2: number): number {
  const whole = cross(dx, y1 - y2, dy, x1 - x2);
  if (!isProperFraction(cross(dx, y1, dy, x1), whole)) return NO_CROSSING;
  const part = cross(x1, y1 - y2, y1, x1 - x2);
  return isProperFraction(part, whole) ? shiftDivide(part, whole, SEGMENT_FRACTION_BITS) : NO_CROSSING;
}

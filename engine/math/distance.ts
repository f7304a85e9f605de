/** Build's approximations of length. Their errors are part of the game. */

const ROOT_INDEX_BITS = 12;
const ROOT_FRACTION_BITS = 10;

/** The root of `index + ½`, with 10 fraction bits of which the last is always 0. */
const ROOTS = Uint16Array.from(
  { length: 1 << ROOT_INDEX_BITS },
  (_, index) => Math.floor(Math.sqrt((index + 0.5) * 2 ** 18)) * 2,
);

/** The root of `n`, taken as unsigned, from its leading 11 or 12 bits. */
export function squareRoot(n: number): number {
  const droppedPairs = (33 - Math.clz32(n >>> ROOT_INDEX_BITS)) >> 1;
  return ROOTS[n >>> (droppedPairs * 2)] >> (ROOT_FRACTION_BITS - droppedPairs);
}

/** The length of a vector by `squareRoot`. The sum of squares wraps from 65,536 units on. */
export function vectorLength(dx: number, dy: number): number {
  return squareRoot((Math.imul(dx, dx) + Math.imul(dy, dy)) | 0);
}

export function manhattan(dx: number, dy: number): number {
  return (Math.abs(dx | 0) + Math.abs(dy | 0)) | 0;
}

/** Within about 4% of the true length. */
export function distance2d(dx: number, dy: number): number {
  const x = Math.abs(dx | 0), y = Math.abs(dy | 0);
  const major = x > y ? x : y, minor = x > y ? y : x;
  const rest = minor + (minor >> 1);
  return (major - (major >> 5) - (major >> 7) + (rest >> 2) + (rest >> 6)) | 0;
}

/** Within about 8% of the true length. `dz` is in map units: shift a difference of z by 4 first. */
export function distance3d(dx: number, dy: number, dz: number): number {
  const x = Math.abs(dx | 0), y = Math.abs(dy | 0), z = Math.abs(dz | 0);
  const major = Math.max(x, y, z);
  const rest = (x + y + z - major) | 0;
  return (major - (major >> 4) + (rest >> 2) + (rest >> 3)) | 0;
}

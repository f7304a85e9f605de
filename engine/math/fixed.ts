/** Integer arithmetic with the widths and rounding of 32-bit x86. Plain products wrap: use `Math.imul`. */

const TWO_TO_32 = 2 ** 32;
const LARGEST_EXACT = Number.MAX_SAFE_INTEGER;

/** Narrows to a signed 16-bit value. */
export function int16(value: number): number {
  return (value << 16) >> 16;
}

/** Narrows to a signed 8-bit value. */
export function int8(value: number): number {
  return (value << 24) >> 24;
}

/** −1, 0 or 1, and never the −0 that `Math.sign` can give. */
export function sign(value: number): number {
  return value > 0 ? 1 : value < 0 ? -1 : 0;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return value < lowest ? lowest : value > highest ? highest : value;
}

/** Division towards zero. A zero divisor, which stops DOS, gives 0. */
export function divide(numerator: number, divisor: number): number {
  return (numerator / divisor) | 0;
}

/**
 * Bits `shift` to `shift + 31` of a 64-bit integer, given as a rounded double and its exact low word.
 * The double is off by far less than 2^31, so taking the low word away leaves the high word to round to.
 */
function window64(rounded: number, low: number, shift: number): number {
  const high = Math.floor((rounded - (low >>> 0)) / TWO_TO_32 + 0.5);
  return shift === 32 ? high | 0 : (high << (32 - shift)) | (low >>> shift);
}

/** `(a * b) >> shift` with a 64-bit product; `shift` is 1 to 32. */
export function mulShift(a: number, b: number, shift: number): number {
  return window64(a * b, Math.imul(a, b), shift);
}

/** `(a * b + c * d) >> shift` with a 64-bit sum; `shift` is 1 to 32. */
export function dotShift(a: number, b: number, c: number, d: number, shift: number): number {
  return window64(a * b + c * d, (Math.imul(a, b) + Math.imul(c, d)) | 0, shift);
}

/** `a * b / divisor` with a 64-bit product, towards zero. A zero divisor gives 0. */
export function mulDivide(a: number, b: number, divisor: number): number {
  const product = a * b;
  return Math.abs(product) <= LARGEST_EXACT ? (product / divisor) | 0 : wideMulDivide(a, b, divisor);
}

function wideMulDivide(a: number, b: number, divisor: number): number {
  // A damaged save can bring a NaN here, on which BigInt would throw.
  if (divisor === 0 || Number.isNaN(a + b + divisor)) return 0;
  // Two roundings leave the quotient all but exact, so only one that lies next to a whole number is in doubt.
  const quotient = (a * b) / divisor, doubt = Math.abs(quotient) * 4 * Number.EPSILON;
  if (Math.trunc(quotient - doubt) === Math.trunc(quotient + doubt)) return quotient | 0;
  return Number(BigInt.asIntN(32, (BigInt(a) * BigInt(b)) / BigInt(divisor)));
}

/** `(a << shift) / divisor` with a 64-bit numerator, towards zero; `shift` is 0 to 30. */
export function shiftDivide(a: number, divisor: number, shift: number): number {
  return mulDivide(a, 1 << shift, divisor);
}

/** `a * b + c * d`, wrapped to 32 bits. */
export function dot(a: number, b: number, c: number, d: number): number {
  return (Math.imul(a, b) + Math.imul(c, d)) | 0;
}

/** `a * b − c * d`, wrapped to 32 bits. */
export function cross(a: number, b: number, c: number, d: number): number {
  return (Math.imul(a, b) - Math.imul(c, d)) | 0;
}

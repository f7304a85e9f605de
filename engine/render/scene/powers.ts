/** The exponent of the largest power of two that is at most `size`. */
export function floorLog2(size: number): number {
  return 31 - Math.clz32(size);
}

/** The smallest power of two that is at least `size`. */
export function powerOfTwoAbove(size: number): number {
  return 1 << floorLog2(2 * size - 1);
}

const MULTIPLIER = 27584621;

/** One step of Build's generator. The number drawn is the top half of the new seed: `seed >>> 16`. */
export function nextSeed(seed: number): number {
  return (Math.imul(seed, MULTIPLIER) + 1) | 0;
}

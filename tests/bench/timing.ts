/** Milliseconds for the quickest of some calls: the one that the rest of the machine disturbed least. */
export function bestTime(calls: number, work: () => unknown) {
  let best = Infinity;
  for (let call = 0; call < calls; call++) {
    const start = performance.now();
    work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

export function median(values: readonly number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

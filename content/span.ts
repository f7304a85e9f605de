/** One number of a tile or a sound, or a run of them from first to last. */
export type Span = number | readonly [first: number, last: number];

export function numbersIn(span: Span): number[] {
  const [first, last] = typeof span === "number" ? [span, span] : span;
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

/**
 * A coarse answer to "which of these things are here?". Things are taken in groups of 32, a bit each. The plane is cut
 * into strips along each axis, and a group has a word for each strip: the things that reach into it. The strips repeat
 * every 32,768 units and nothing is ever unmarked, so an answer may name too many, but never too few.
 */

const GROUP_SHIFT = 5;
const STRIP_SHIFT = 9;
const STRIP_COUNT = 64;
const LAST_STRIP = STRIP_COUNT - 1;
const GROUP_WORDS = 2 * STRIP_COUNT;

export function isInSameStrip(a: number, b: number): boolean {
  return (a ^ b) >> STRIP_SHIFT === 0;
}

export class Strips {
  private readonly words: Int32Array;

  /** A question about a point is then one about the square that reaches `span` east and south of it. */
  constructor(count: number, private readonly span: number) {
    this.words = new Int32Array((groupOf(count) + 1) * GROUP_WORDS);
  }

  /** Marks a thing as covering the box that has two points for corners. */
  mark(thing: number, x1: number, y1: number, x2: number, y2: number): void {
    const first = groupOf(thing) * GROUP_WORDS;
    this.markAxis(first, 1 << thing, x1, x2);
    this.markAxis(first + STRIP_COUNT, 1 << thing, y1, y2);
  }

  markEverywhere(thing: number): void {
    this.mark(thing, 0, 0, LAST_STRIP << STRIP_SHIFT, LAST_STRIP << STRIP_SHIFT);
  }

  private markAxis(first: number, bit: number, a: number, b: number): void {
    const from = (Math.min(a, b) - this.span) >> STRIP_SHIFT;
    const more = Math.min(((Math.max(a, b) >> STRIP_SHIFT) - from) >>> 0, LAST_STRIP);
    for (let strip = from; strip <= from + more; strip++) this.words[first + (strip & LAST_STRIP)] |= bit;
  }

  /** The things of a group that may be on the north-south line at x. */
  atX(group: number, x: number): number {
    return this.words[group * GROUP_WORDS | ((x >> STRIP_SHIFT) & LAST_STRIP)];
  }

  /** The things of a group that may be on the east-west line at y. */
  atY(group: number, y: number): number {
    return this.words[group * GROUP_WORDS | STRIP_COUNT | ((y >> STRIP_SHIFT) & LAST_STRIP)];
  }
}

export function groupOf(thing: number): number {
  return thing >> GROUP_SHIFT;
}

/** The bits of a group that stand for the things from `first` to `last`. */
export function bitsBetween(group: number, first: number, last: number): number {
  return (group === first >> GROUP_SHIFT ? -1 << first : -1) & (group === last >> GROUP_SHIFT ? ~(-2 << last) : -1);
}

/** The thing that the highest of a group's bits stands for. `bits ^ (1 << thing)` are the rest. */
export function lastIn(group: number, bits: number): number {
  return (group << GROUP_SHIFT) | (31 ^ Math.clz32(bits));
}

/** The same for the lowest. */
export function firstIn(group: number, bits: number): number {
  return (group << GROUP_SHIFT) | (31 ^ Math.clz32(bits & (0 - bits)));
}

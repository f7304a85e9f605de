/**
 * The part of the screen that is still to be painted: in each column, the rows between a top and a bottom edge.
 *
 * Build keeps two numbers a column. This keeps two edges for each *span* of columns, so the work depends on how many
 * edges are in view and not on how many pixels. Every area that is taken away can be handed to the scene as a
 * trapezoid, which is why the trapezoids of a view cover it exactly once.
 */
import { NONE } from "../../formats/columns.ts";
import type { Pool } from "./pool.ts";
import { Edge, type Scene, SIZE_LIMIT } from "./scene.ts";

/** Which edge moves, as the direction it moves in. */
export const Side = { Top: 1, Bottom: -1 } as const;
export type Side = typeof Side[keyof typeof Side];

/** Both edges of a span that has no rows left. */
export const CLOSED: Edge = new Edge();

/** A tilted view is built on a screen as wide as the picture's diagonal. */
const COLUMN_LIMIT = 2 * SIZE_LIMIT;

export class Span {
  left = 0;
  right = 0;
  top: Edge = CLOSED;
  bottom: Edge = CLOSED;
}

/** Whether `edge` lies beyond `other` in a column, in the direction of `side`. */
export function isPast(edge: Edge, other: Edge, side: Side, column: number): boolean {
  return side * (edge.y + edge.slope * (column - edge.x) - other.y - other.slope * (column - other.x)) > 0;
}

/** The first column after `left`, and at most `right`, at which the answer of `isPast` may change. */
export function nextCrossing(edge: Edge, other: Edge, left: number, right: number): number {
  const gap = edge.y + edge.slope * (left - edge.x) - other.y - other.slope * (left - other.x);
  const closing = other.slope - edge.slope;
  if (closing === 0 || gap * (gap - closing * (right - 1 - left)) > 0) return right;
  return Math.min(right, left + 1 + Math.floor(Math.abs(gap / closing))) | 0;
}

export class Opening {
  left = 0;
  right = 0;
  /** How many columns have rows left. */
  openColumns = 0;

  // A span is known by its first column, which has its bit set in `starts`.
  private readonly starts = new Int32Array(COLUMN_LIMIT / 32 + 1);
  private readonly ends = new Int32Array(COLUMN_LIMIT);
  private readonly tops: Edge[] = Array.from({ length: COLUMN_LIMIT }, () => CLOSED);
  private readonly bottoms: Edge[] = this.tops.slice();

  constructor(private readonly scene: Scene) {}

  /** Starts again with one span. The ranges given to the other methods must lie within it. */
  reset(left: number, right: number, top: Edge, bottom: Edge): void {
    for (let word = left >> 5; word <= right >> 5; word++) this.starts[word] = 0;
    this.left = left;
    this.right = right;
    this.openColumns = top === CLOSED ? 0 : right - left;
    this.startSpan(left, right, top, bottom);
  }

  /** Opens a range that is closed. */
  open(span: Span): void {
    this.openColumns += span.right - span.left;
    this.replace(this.spanAt(span.left), span.left, span.right, span.top, span.bottom);
  }

  isOpen(left: number, right: number): boolean {
    // Closed neighbours always merge, so a range that is wholly closed lies within one span.
    const span = this.spanAt(left);
    return this.tops[span] !== CLOSED || this.ends[span] < right;
  }

  /**
   * Moves one side in to `edge`, wherever that makes the opening smaller. What is taken away is painted with
   * `surface`, unless that is NONE. Tells whether anything was taken.
   */
  narrow(side: Side, left: number, right: number, edge: Edge, surface: number): boolean {
    let changed = false;
    for (let column = left, span = this.spanAt(left); column < right;) {
      if (column === this.ends[span]) span = column;
      let end = Math.min(right, this.ends[span]);
      const top = this.tops[span], bottom = this.bottoms[span];
      if (top !== CLOSED) {
        const near = side === Side.Top ? top : bottom, far = side === Side.Top ? bottom : top;
        end = nextCrossing(edge, near, column, end);
        if (isPast(edge, near, side, column)) {
          changed = true;
          end = nextCrossing(edge, far, column, end);
          if (!isPast(far, edge, side, column)) span = this.closeSpan(span, column, end, surface);
          else if (side === Side.Top) {
            if (surface !== NONE) this.scene.addTrapezoid(column, end, top, edge, surface);
            span = this.replace(span, column, end, edge, bottom);
          } else {
            if (surface !== NONE) this.scene.addTrapezoid(column, end, edge, bottom, surface);
            span = this.replace(span, column, end, top, edge);
          }
        }
      }
      column = end;
    }
    return changed;
  }

  /** Takes away all that is left of a range, as `narrow` does. */
  close(left: number, right: number, surface: number): boolean {
    let changed = false;
    for (let column = left, span = this.spanAt(left); column < right;) {
      if (column === this.ends[span]) span = column;
      const end = Math.min(right, this.ends[span]);
      if (this.tops[span] !== CLOSED) {
        changed = true;
        span = this.closeSpan(span, column, end, surface);
      }
      column = end;
    }
    return changed;
  }

  /** Copies out the spans of a range, the closed ones too. */
  record(left: number, right: number, spans: Pool<Span>): void {
    for (let span = this.spanAt(left); span < right; span = this.ends[span]) {
      const copy = spans.take();
      copy.left = Math.max(left, span);
      copy.right = Math.min(right, this.ends[span]);
      copy.top = this.tops[span];
      copy.bottom = this.bottoms[span];
    }
  }

  private spanAt(column: number): number {
    let word = column >> 5, bits = this.starts[word] & ~(-2 << (column & 31));
    while (bits === 0) bits = this.starts[--word];
    return (word << 5) + 31 - Math.clz32(bits);
  }

  private startSpan(left: number, right: number, top: Edge, bottom: Edge): void {
    this.starts[left >> 5] |= 1 << left;
    this.ends[left] = right;
    this.tops[left] = top;
    this.bottoms[left] = bottom;
  }

  private closeSpan(span: number, left: number, right: number, surface: number): number {
    if (surface !== NONE) this.scene.addTrapezoid(left, right, this.tops[span], this.bottoms[span], surface);
    this.openColumns -= right - left;
    return this.replace(span, left, right, CLOSED, CLOSED);
  }

  /** Gives part of a span new edges, and merges it with equal neighbours. Gives the span that then holds the part. */
  private replace(span: number, left: number, right: number, top: Edge, bottom: Edge): number {
    const { ends, tops, bottoms } = this;
    if (right < ends[span]) this.startSpan(right, ends[span], tops[span], bottoms[span]);
    else if (right < this.right && tops[right] === top && bottoms[right] === bottom) {
      this.starts[right >> 5] &= ~(1 << right);
      right = ends[right];
    }
    if (left > span) ends[span] = left;
    else if (left > this.left) {
      const before = this.spanAt(left - 1);
      if (tops[before] === top && bottoms[before] === bottom) {
        this.starts[left >> 5] &= ~(1 << left);
        ends[before] = right;
        return before;
      }
    }
    this.startSpan(left, right, top, bottom);
    return left;
  }
}

/** The walls that face the eye in the sectors reached so far, handed out nearest first. */
import { Pool } from "../scene/pool.ts";
import { Segment } from "./projection.ts";

export class WallSegment extends Segment {
  wall = 0;
  sector = 0;
  /** The wall on its right in the same run. */
  next: WallSegment | undefined = undefined;
}

/** Joined walls of one sector. None of them can hide another, so they are put in order as one. */
export class Run {
  left = 0;
  right = 0;
  first: WallSegment = new WallSegment();
  last: WallSegment = this.first;
  /** The last search that ruled it out. */
  search = 0;
}

export class WallQueue {
  readonly segments: Pool<WallSegment> = new Pool(() => new WallSegment());
  private readonly runs = new Pool(() => new Run());
  private searches = 0;

  get isEmpty(): boolean {
    return this.runs.count === 0;
  }

  clear(): void {
    this.segments.count = this.runs.count = this.searches = 0;
  }

  /** Queues a placed wall. Those of one sector should come in the map's order, so that they join up. */
  add(segment: WallSegment): void {
    segment.next = undefined;
    const latest = this.isEmpty ? undefined : this.runs.items[this.runs.count - 1];
    if (latest !== undefined && latest.first.sector === segment.sector) {
      if (latest.right === segment.left && segment.x1 === latest.last.x2 && segment.y1 === latest.last.y2) {
        latest.last = latest.last.next = segment;
        latest.right = segment.right;
        return;
      }
    }
    const run = this.runs.take();
    run.first = run.last = segment;
    run.left = segment.left;
    run.right = segment.right;
    run.search = 0;
  }

  /** Removes a run that no other hides, and gives its first wall. */
  takeNearest(): WallSegment {
    const { items } = this.runs, last = --this.runs.count, search = ++this.searches;
    let chosen = last, nearest = items[last];
    nearest.search = search;
    for (let index = last - 1; index >= 0; index--) {
      const other = items[index];
      if (other.left >= nearest.right || other.right <= nearest.left || other.search === search) continue;
      // Whatever lies behind one choice lies behind the next, and this also ends the search if walls cross.
      other.search = search;
      if (!runHides(other, nearest)) continue;
      nearest = other;
      chosen = index;
      index = last;
    }
    items[chosen] = items[last];
    items[last] = nearest;
    return nearest.first;
  }
}

function wallAt(run: Run, column: number): WallSegment {
  let segment = run.first;
  while (segment.right <= column) segment = segment.next!;
  return segment;
}

function runHides(run: Run, other: Run): boolean {
  const column = Math.max(run.left, other.left);
  return wallHides(wallAt(run, column), wallAt(other, column));
}

/** For walls that share a column. Of two that cross, neither hides the other. */
function wallHides(wall: Segment, other: Segment): boolean {
  const otherStart = wall.sideOf(other.x1, other.y1), otherEnd = wall.sideOf(other.x2, other.y2);
  if (otherStart * otherEnd >= 0) return otherStart + otherEnd < 0;
  const start = other.sideOf(wall.x1, wall.y1), end = other.sideOf(wall.x2, wall.y2);
  if (start * end >= 0) return start + end > 0;
  return false;
}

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
class Run {
  left = 0;
  right = 0;
  first: WallSegment = new WallSegment();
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

  /** Queues the segments from `start` on, which are the placed walls of one loop in the map's order. */
  addLoop(start: number): void {
    const { items, count } = this.segments, firstRun = this.runs.count;
    for (let index = start; index < count; index++) {
      const segment = items[index], following = items[index + 1 === count ? start : index + 1];
      const isJoined = segment.right === following.left && segment.x2 === following.x1 && segment.y2 === following.y1;
      segment.next = isJoined ? following : undefined;
      if (!isJoined) this.runs.take().first = following;
    }
    for (let index = firstRun; index < this.runs.count; index++) {
      const run = this.runs.items[index];
      let last = run.first;
      while (last.next !== undefined) last = last.next;
      run.left = run.first.left;
      run.right = last.right;
      run.search = 0;
    }
  }

  /** Removes a run that no other hides, and gives its first wall. */
  takeNearest(): WallSegment {
    const { items, count } = this.runs, search = ++this.searches;
    let chosen = 0, nearest = items[0];
    nearest.search = search;
    for (let index = 1, untried = count - 1; untried > 0; index = index + 1 === count ? 0 : index + 1, untried--) {
      const other = items[index];
      if (other.left >= nearest.right || other.right <= nearest.left || other.search === search) continue;
      // Whatever lies behind one choice lies behind the next, and this also ends the search if walls cross.
      other.search = search;
      if (!runHides(other, nearest)) continue;
      nearest = other;
      chosen = index;
      untried = count;
    }
    items[chosen] = items[--this.runs.count];
    items[this.runs.count] = nearest;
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
  return start * end >= 0 && start + end > 0;
}

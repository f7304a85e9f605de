/**
 * What each wall left open, kept so that sprites can be cut to it afterwards.
 *
 * Build has no depth buffer: a whole sprite is either behind a wall or not. That is why a poster lying exactly on a
 * wall never flickers, and why a sprite that sinks into a slope is still drawn whole.
 */
import { NONE } from "../../formats/columns.ts";
import { CLOSED, type Opening, Side, Span } from "../scene/opening.ts";
import { Pool } from "../scene/pool.ts";
import { WallSegment } from "./wall_queue.ts";

/** Which sides of its opening a wall hides things at. A step down hides what is beyond it; a step up does not. */
export const Hides = { Above: 1, Below: 2, Both: 3 } as const;

export class Occluder {
  /** The segment's columns, kept here for a quick search. */
  left = 0;
  right = 0;
  segment: WallSegment = new WallSegment();
  hides = 0;
  firstSpan = 0;
  endSpan = 0;
}

export class Occluders {
  /** Nearer walls come before those that they hide. */
  readonly list: Pool<Occluder> = new Pool(() => new Occluder());
  private readonly spans = new Pool(() => new Span());

  clear(): void {
    this.list.count = this.spans.count = 0;
  }

  /** Notes the opening as a wall has just left it. */
  add(segment: WallSegment, opening: Opening, hides: number): Occluder {
    const occluder = this.list.take();
    occluder.segment = segment;
    occluder.left = segment.left;
    occluder.right = segment.right;
    occluder.hides = hides;
    occluder.firstSpan = this.spans.count;
    opening.record(segment.left, segment.right, this.spans);
    occluder.endSpan = this.spans.count;
    return occluder;
  }

  /** Takes from an opening what an occluder hides, between two columns. */
  cut(opening: Opening, occluder: Occluder, hides: number, from: number, to: number): void {
    for (let index = occluder.firstSpan; index < occluder.endSpan; index++) {
      const span = this.spans.items[index];
      const left = Math.max(from, span.left), right = Math.min(to, span.right);
      if (left >= right) continue;
      if (span.top === CLOSED) opening.close(left, right, NONE);
      else {
        if (hides & Hides.Above) opening.narrow(Side.Top, left, right, span.top, NONE);
        if (hides & Hides.Below) opening.narrow(Side.Bottom, left, right, span.bottom, NONE);
      }
    }
  }

  /** Makes an opening the same as the one that an occluder noted. */
  restore(opening: Opening, occluder: Occluder): void {
    opening.reset(occluder.left, occluder.right, CLOSED, CLOSED);
    for (let index = occluder.firstSpan; index < occluder.endSpan; index++) {
      if (this.spans.items[index].top !== CLOSED) opening.open(this.spans.items[index]);
    }
  }
}

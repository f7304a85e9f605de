/** Sorts a scene's trapezoids into vertical bands, so that a GPU thread looks only at those near its column. */
import { TrapezoidWord, WordTable } from "../scene/layout.ts";
import type { Scene } from "../scene/scene.ts";

/** A fixed number of bands keeps the cost the same at any size. */
const BIN_COUNT = 64;

export class Bins {
  /** Bin `b` lists the trapezoids from word `words[b]` up to word `words[b + 1]`, in drawing order. */
  readonly table: WordTable = new WordTable(1);
  /** Columns to a bin, as a power of two. */
  shift = 0;
  /** The length of the longest list. */
  longest = 0;

  private readonly cursors = new Int32Array(BIN_COUNT + 1);

  fill(scene: Scene): void {
    const { cursors, table } = this, { ints } = scene.trapezoids, end = scene.trapezoids.count * TrapezoidWord.Count;
    const shift = this.shift = 32 - Math.clz32((scene.width - 1) / BIN_COUNT | 0);
    // First count each bin, as its difference from the bin before.
    cursors.fill(0);
    for (let at = TrapezoidWord.Columns; at < end; at += TrapezoidWord.Count) {
      cursors[(ints[at] & 0xffff) >> shift]++;
      cursors[(((ints[at] >> 16) - 1) >> shift) + 1]--;
    }
    let start = BIN_COUNT + 1, length = 0;
    this.longest = 0;
    for (let bin = 0; bin <= BIN_COUNT; bin++) {
      length += cursors[bin];
      this.longest = Math.max(this.longest, length);
      cursors[bin] = start;
      start += length;
    }
    table.reserve(table.count = start);
    const words = table.ints;
    words.set(cursors);
    for (let at = TrapezoidWord.Columns, index = 0; at < end; at += TrapezoidWord.Count, index++) {
      const last = ((ints[at] >> 16) - 1) >> shift;
      for (let bin = (ints[at] & 0xffff) >> shift; bin <= last; bin++) words[cursors[bin]++] = index;
    }
  }
}

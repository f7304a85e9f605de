/** A figure that changes once a tic, shown smoothly between tics. */
export class Tween {
  private before = 0;
  private now = 0;

  /** Takes the value of a new tic. One that differs by more than `limit` is jumped to. */
  advance(value: number, limit: number): void {
    this.before = Math.abs(value - this.now) > limit ? value : this.now;
    this.now = value;
  }

  at(fraction: number): number {
    return this.before + (this.now - this.before) * fraction;
  }
}

/** A `limit` that always jumps: for the first tic seen, or one that does not follow the last. */
export const ALWAYS_JUMP = -1;

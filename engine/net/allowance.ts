import type { Clock } from "./link.ts";

/** A token bucket: so many a second, of which `burst` can be saved up. */
export class Allowance {
  private left: number;
  private time: number;

  constructor(private readonly clock: Clock, private readonly perSecond: number, private readonly burst: number) {
    this.left = burst;
    this.time = clock.now();
  }

  /** Gives whether there was enough. */
  spend(cost: number = 1): boolean {
    const now = this.clock.now();
    this.left = Math.min(this.burst, this.left + (now - this.time) * this.perSecond / 1000);
    this.time = now;
    if (this.left < cost) return false;
    this.left -= cost;
    return true;
  }
}

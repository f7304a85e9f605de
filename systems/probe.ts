/** How the laboratory sees into a tic. A world with no probe pays one test at each of these calls. */
import type { Input } from "../components/input.ts";
import type { RayHit } from "../engine/geometry/ray.ts";
import type { Shot } from "./weapons/shot.ts";

/** What the rules tell of as it happens. */
export interface Witness {
  /** A shot is about to be aimed. */
  fired(shot: Shot): void;
  /** It has been aimed. A ray also has the place where it ends. */
  aimed(shot: Shot, hit?: RayHit): void;
  blasted(source: number, radius: number, weakest: number, strongest: number): void;
  /** `by` has put `amount` on the pending damage of `id`. `by` is NONE for a fall or a squeeze. */
  deposited(id: number, by: number, amount: number): void;
  /** Pending damage has just taken `id` down from the health `before`. */
  wounded(id: number, before: number): void;
  drew(value: number): void;
}

export interface Probe extends Witness {
  /** Plays a tic in place of `step`, by a schedule of its own. */
  step(inputs: readonly Input[]): void;
  /** Whether a triggered system is switched off. */
  skips(system: string): boolean;
}

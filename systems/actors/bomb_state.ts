import { defineState } from "../../components/views.ts";

/** Pipe bombs, mortar shells and mines. */
export const bombState = defineState(({ scratch, sprite }) => ({
  /** Stops counting once it is old enough to be picked up. */
  age: scratch.a,
  /** Tics until it comes back, while it is invisible. */
  respawnTics: scratch.c,
  /** 1 once a hit or a touch has set it off. */
  triggered: scratch.d,
  /** Tics since it began to go off. */
  fuse: scratch.e,
  inWater: scratch.f,
  /** Each bounce is lower than the last, and from 3 on it lies still. */
  bounces: sprite.parameter,
}));

/** The columns that the game keeps for each sprite beside those of the map format. */

/** A sprite's dealings with the map around it. */
export const BODY_SCHEMA = {
  /** The nearest surfaces below and above, other sprites included, when last probed. */
  floorZ: Int32Array,
  ceilingZ: Int32Array,
  /** Where the sprite stood before it last acted. */
  previousX: Int32Array,
  previousY: Int32Array,
  previousZ: Int32Array,
  /** Where its target was when last seen. */
  lastSeenX: Int32Array,
  lastSeenY: Int32Array,
  /** The last tic in which it stood on another creature. It casts no shadow then. */
  stackedTic: Int32Array,
  /** What its last scripted move ran into. */
  lastContact: Uint16Array,
  /** The sector that it may not leave, or NONE. */
  homeSector: Int16Array,
  /** Awake: tics until it sleeps, or 0 for never. Asleep: tics since it last looked for a player. */
  sleepTimer: Int16Array,
  /** Falls to skip before the floor is probed again. */
  probeDelay: Uint8Array,
} as const;

/** Damage that has landed on a sprite and waits for the sprite's own code to take it. */
export const DAMAGE_SCHEMA = {
  /** −1 when there is none. */
  pending: Int16Array,
  /** The tile of what last hit the sprite; until then, of what spawned it. */
  cause: Int16Array,
  angle: Int16Array,
  attacker: Int16Array,
} as const;

/**
 * Memory that every kind of sprite uses in its own way. Code never names these columns except in `defineState`,
 * which gives them their meaning. They are shared because a sprite that changes kind keeps their values.
 */
export const SCRATCH_SCHEMA = {
  a: Int32Array,
  b: Int32Array,
  c: Int32Array,
  d: Int32Array,
  e: Int32Array,
  f: Int32Array,
  narrow: Int16Array,
} as const;

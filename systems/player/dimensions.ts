/** The size of a player. */

/** The body's repeats. */
export const BODY_WIDTH = 42;
export const BODY_HEIGHT = 36;

/** A body with a repeat below this has been shrunk. */
export const SHRUNK_BELOW = 32;

/** In map units. */
export const BODY_RADIUS = 164;

/** The least room above the eye, in z units. */
export const HEADROOM = 4 << 8;

/** How far below the eye the ground must be for a player to walk onto it, in z units. */
export const STEP_CLEARANCE = 20 << 8;

/** The bits of the `flags` columns of a map. */

/** For `ceilingFlags` and `floorFlags`. */
export const SurfaceFlag = {
  Sky: 1,
  Sloped: 2,
  SwapAxes: 4,
  DoubleDensity: 8,
  FlipX: 16,
  FlipY: 32,
  AlignToFirstWall: 64,
} as const;

export const WallFlag = {
  Blocking: 1,
  /** The part below the opening takes its look from the wall behind. */
  SwapBottom: 2,
  AlignToFloor: 4,
  FlipX: 8,
  Masked: 16,
  OneWay: 32,
  Shootable: 64,
  Translucent: 128,
  FlipY: 256,
  MoreTranslucent: 512,
} as const;

export const SpriteFlag = {
  Blocking: 1,
  Translucent: 2,
  FlipX: 4,
  FlipY: 8,
  WallAligned: 16,
  FloorAligned: 32,
  /** Both alignment bits; a sprite with neither faces the viewer. */
  Alignment: 16 | 32,
  OneSided: 64,
  /** z is the sprite's middle rather than its feet. */
  Centered: 128,
  Shootable: 256,
  /** Stops both movement and shots. */
  Solid: 1 | 256,
  MoreTranslucent: 512,
  Invisible: 32768,
} as const;

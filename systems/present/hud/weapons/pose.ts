/** A weapon in hand is a table: for each tic of its firing cycle, the tiles to draw and where. */

export const Light = {
  /** Shaded and tinted as the player is. */
  Ambient: 0,
  /** At full brightness: a flash. */
  Flash: 1,
  /** Pulses with `crystalPhase`. */
  Pulse: 2,
} as const;

export interface Part {
  readonly tile: number;
  /** On the classic screen, with the weapon lowered out of sight. Raising it moves it up 80 rows. */
  readonly x: number;
  readonly y: number;
  readonly light: number;
  /** In place of the light's tint. */
  readonly palette: number | undefined;
  readonly isMirrored: boolean;
  /** Jumps about, down and to the right, by up to 7 pixels. */
  readonly flickers: boolean;
}

/** What is drawn in one tic, from back to front. */
export type Pose = readonly Part[];

export interface WeaponLook {
  /** By `weaponFrame`. */
  readonly poses: readonly Pose[];
  /** For every other shot of a weapon with two barrels. */
  readonly otherPoses?: readonly Pose[];
  /** While it fires, it shakes this way by up to 3 pixels. */
  readonly shake?: { readonly x: number; readonly y: number };
  /** From this frame on, it does not sway from side to side. */
  readonly steadyFrom?: number;
  /** The art is cut off at the side of the screen, and reaches this far past it. A wide picture must hide the cut. */
  readonly overhang?: number;
  /** It rests on the shoulder, so a glance to the side only lowers it. */
  readonly isShouldered?: boolean;
  readonly wearsPlayerColour?: boolean;
}

export function part(tile: number, x: number, y: number, traits: Partial<Part> = {}): Part {
  return { tile, x, y, light: Light.Ambient, palette: undefined, isMirrored: false, flickers: false, ...traits };
}

export const FLASH = { light: Light.Flash } as const;
export const MIRRORED = { isMirrored: true } as const;

/** A stretch of the cycle: the last frame that it covers, and its pose or how to make one from the frame. */
type Stage = readonly [lastFrame: number, pose: Pose | ((frame: number) => Pose)];

/** Lays stages end to end, from frame 0. */
export function cycle(...stages: Stage[]): Pose[] {
  const poses: Pose[] = [];
  for (const [lastFrame, pose] of stages) {
    while (poses.length <= lastFrame) poses.push(typeof pose === "function" ? pose(poses.length) : pose);
  }
  return poses;
}

/** Two launchers, one tile mirrored, that fire in turn. */
import { FLASH, MIRRORED, type Part, part, type Pose, type WeaponLook } from "./pose.ts";

/** The next tile has a rocket leaving it. */
const LAUNCHER = 2510;
const RIGHT = part(LAUNCHER, 268, 238);
const LEFT = part(LAUNCHER, 30, 240, MIRRORED);

/** Rows of recoil, by frame from 1. */
const RECOIL = [4, 12, 24, 12, 4, 0];
const LAUNCH_FRAME = 4;

function firing(side: Part, other: Part): Pose[] {
  const shots = RECOIL.map((rows, index) => {
    const tile = LAUNCHER + (index + 1 >= LAUNCH_FRAME ? 1 : 0), outwards = side.isMirrored ? -rows / 2 : rows / 2;
    return [{ ...side, ...FLASH, tile, x: side.x + outwards, y: side.y + rows }, other];
  });
  return [[RIGHT, LEFT], ...shots];
}

export const DEVASTATOR: WeaponLook = { overhang: 32, poses: firing(LEFT, RIGHT), otherPoses: firing(RIGHT, LEFT) };

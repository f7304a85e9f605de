import { sin } from "../../../../engine/math/angle.ts";
import { cycle, part, type Pose, type WeaponLook } from "./pose.ts";

const BODY = 2536, BARRELS = 2537, MUZZLE_FLASH = 2541;

/** The middle barrel flashes first, then the two beside it. */
function firing(frame: number): Pose {
  const kick = sin(frame << 7) >> 12;
  const flash = (x: number, age: number): Pose => [
    part(MUZZLE_FLASH + Math.trunc(age / 5), x, 208 + kick - (frame >> 1), { flickers: true }),
  ];
  return [
    part(BODY, 169, 260 + kick),
    ...frame > 4 && frame < 12 ? [...flash(137, frame - 4), ...flash(181, frame - 4)] : [],
    ...frame < 8 ? flash(159, frame - 2) : [],
    part(BARRELS + (frame < 8 ? frame >> 1 : 0), 179, 233 + kick),
  ];
}

export const CHAINGUN: WeaponLook = {
  shake: { x: -1, y: 0 },
  poses: cycle([0, [part(BODY, 168, 260), part(BARRELS, 178, 233)]], [12, firing]),
};

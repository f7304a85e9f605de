import { sin } from "../../../../engine/math/angle.ts";
import { cycle, part, type Pose, type WeaponLook } from "./pose.ts";

/** The tube. The next three tiles are the flame at its mouth. */
const TUBE = 2544;

function recoiling(frame: number): Pose {
  const forward = sin(768 + (frame << 7)) >> 11, x = 164 - forward, y = 176 - forward;
  return [...frame >= 2 && frame < 8 ? [part(TUBE + (frame >> 1), x, y)] : [], part(TUBE, x, y)];
}

export const ROCKET_LAUNCHER: WeaponLook = { isShouldered: true, overhang: 5, poses: cycle([20, recoiling]) };

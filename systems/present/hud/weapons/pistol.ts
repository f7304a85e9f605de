import { cycle, part, type WeaponLook } from "./pose.ts";

const READY = 2524, FIRING = 2525, RECOILING = 2526;
const EJECTING = 2528, OPEN = 2529, CLIP = 2530, LOADING_HAND = 2532;

const AT_REST = [part(READY, 183, 244)];

export const PISTOL: WeaponLook = {
  steadyFrom: 5,
  poses: cycle(
    [0, AT_REST],
    [1, [part(FIRING, 183, 244)]],
    [2, [part(RECOILING, 180, 244)]],
    [4, AT_REST],
    // The reload: the old clip falls out, and a new one rises and is pushed home.
    [9, [part(EJECTING, 194, 230)]],
    [14, (frame) => [part(CLIP, 244 - 8 * frame, 130 + 16 * frame), part(OPEN, 224, 220)]],
    [19, (frame) => [part(CLIP, 124 + 2 * frame, 430 - 8 * frame), part(OPEN, 224, 220)]],
    [22, [part(LOADING_HAND, 184, 235), part(OPEN, 224, 210)]],
    [24, [part(LOADING_HAND, 164, 245), part(OPEN, 224, 220)]],
    [26, [part(OPEN, 194, 235)]],
  ),
};

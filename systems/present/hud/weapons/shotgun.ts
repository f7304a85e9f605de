import { cycle, FLASH, part, type WeaponLook } from "./pose.ts";

const READY = 2613, MUZZLE_FLASH = 2615, RAISED = 2616, TURNED = 2617, PUMP_FORWARD = 2618, PUMP_BACK = 2619;

const LEVEL = part(READY, 138, 202);
const TIPPED_UP = [part(RAISED, 150, 220)];
const GRIPPED = [part(PUMP_FORWARD, 226, 196)];

export const SHOTGUN: WeaponLook = {
  poses: cycle(
    [0, [LEVEL]],
    [2, [part(MUZZLE_FLASH, 160, 201, FLASH), LEVEL]],
    [4, [part(MUZZLE_FLASH, 190, 234, FLASH), part(RAISED, 170, 260)]],
    [5, TIPPED_UP],
    [8, [LEVEL]],
    [12, TIPPED_UP],
    [15, [part(TURNED, 190, 210)]],
    [19, GRIPPED],
    [23, [part(PUMP_BACK, 232, 196)]],
    [27, GRIPPED],
    [30, [part(TURNED, 180, 206)]],
  ),
};

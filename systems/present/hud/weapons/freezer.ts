import { cycle, FLASH, part, type WeaponLook } from "./pose.ts";

const READY = 2548, FIRING = 2550, SPARKS = 2551;

export const FREEZER: WeaponLook = {
  shake: { x: 1, y: 1 },
  overhang: 0,
  poses: cycle(
    [0, [part(READY, 210, 261)]],
    [5, (frame) => [part(FIRING, 210, 277, FLASH), part(SPARKS + (frame >> 1), 210, 251, FLASH)]],
  ),
};

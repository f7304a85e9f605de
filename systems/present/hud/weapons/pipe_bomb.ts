import { cycle, part, type WeaponLook } from "./pose.ts";

const HOLDING = 2573, THROWING = 2574, EMPTY_HAND = 2575;

/** The arm winds up below the screen, swings up, and drops again. */
export const PIPE_BOMB: WeaponLook = {
  poses: cycle(
    [0, [part(HOLDING, 190, 260)]],
    [6, (frame) => [part(frame < 5 ? HOLDING : THROWING, 190, 250 + 10 * frame)]],
    [11, (frame) => [part(THROWING, 190, 250 - 20 * (frame - 10))]],
    [19, (frame) => [part(EMPTY_HAND, 190, 250 + 9 * (frame - 14))]],
    [20, [part(EMPTY_HAND, 190, 250)]],
  ),
};

const REMOTE = 2570;
/** How far the thumb is down, by frame. */
const PRESS = [0, 1, 1, 2, 1, 1, 0, 0, 0, 0, 0];

export const DETONATOR: WeaponLook = { steadyFrom: 0, poses: PRESS.map((depth) => [part(REMOTE + depth, 102, 258)]) };

/** The player's gloves and boot, in centimetres. `side` is 1 for the right hand and −1 for the left. */
import { BRASS, type Finish, matte, RUBBER, STEEL, YELLOW } from "../models/finishes.ts";
import type { Vector } from "../models/mesh.ts";
import type { Rig } from "../models/rig.ts";

const GLOVE: Finish = { colour: 0xb86420, shine: 0.2, wear: 0.45 };
const SLEEVE = matte(0x30484c, 0.6), LEATHER: Finish = { colour: 0x5c3c24, shine: 0.3, wear: 0.7 };

function forearm(rig: Rig, wrist: Vector, toElbow: Vector): void {
  const along = (
    share: number,
  ): Vector => [wrist[0] + toElbow[0] * share, wrist[1] + toElbow[1] * share, wrist[2] + toElbow[2] * share];
  rig.rod(GLOVE, along(-0.05), along(0.16), 2.8, 3.8).rod(RUBBER, along(0.13), along(0.2), 4);
  rig.rod(SLEEVE, along(0.2), along(1.6), 3.9, 6).rod(YELLOW, along(0.34), along(0.41), 4.35, 4.45);
}

/** A hand closed round an upright grip of the given half-width, whose top is at the origin. */
export function grasp(rig: Rig, side: number, girth = 1.5, toElbow: Vector = [side * 9, -17, 16]): void {
  const out = side * (girth + 0.9);
  rig.ball(GLOVE, [out * 0.7, -5, 3], [2.9, 4.8, 4]).ball(RUBBER, [out * 0.7 + side * 1.6, -4.4, 2], [1.7, 3.2, 3]);
  rig.times(4, (finger) => {
    const y = -2.2 - finger * 2.1;
    rig.chain(GLOVE, [[out, y, 1], [out, y, -2.6], [0, y, -3.2 - girth / 3], [-out, y, -1]], 1.2, 1.05);
  });
  rig.chain(GLOVE, [[0, -3.6, 4.4], [-out * 0.9, -1.4, 2.2], [-out, -0.8, -1.8]], 1.8, 1.1);
  forearm(rig, [out * 0.6, -7, 5], toElbow);
}

/** An open hand seen from its back, fingers up. `curl` runs from 0, flat, to 1, a fist. */
export function openHand(rig: Rig, side: number, curl: number): void {
  rig.box(GLOVE, [0, 0, 0], [7.6, 9, 3.4], 1.1).box(RUBBER, [0, 1, 1.4], [6, 4.6, 1.4]);
  rig.times(4, (finger) => {
    const bone = finger % 3 ? 4 : 3.4;
    rig.at([(finger - 1.5) * 2.1, 4.4, 0], [-12 - curl * 75, 0, (1.5 - finger) * 7 * (1 - curl)], () => {
      rig.chain(GLOVE, [[0, 0, 0], [0, bone, 0]], 1.3, 1.15);
      rig.at([0, bone, 0], [-15 - curl * 80], () => rig.chain(GLOVE, [[0, 0, 0], [0, bone, 0]], 1.15, 1));
    });
  });
  rig.chain(GLOVE, [[-side * 3, -2, -0.5], [-side * 5.6, 1, -1.5], [-side * (6.6 - curl * 3), 4.4, -3]], 1.7, 1.1);
  forearm(rig, [0, -5, 0], [side * 3, -24, 5]);
}

/** Toe up and sole away, with the ankle at the origin. */
export function boot(rig: Rig): void {
  rig.ball(LEATHER, [0, 6, -2], [5.4, 12, 5]).ball(STEEL, [0, 14, -2.5], [5.3, 6, 4.6])
    .box(RUBBER, [0, 6, -6.5], [11.4, 28, 3]);
  rig.rod(LEATHER, [0, -1, -3], [2, -6, 13], 5.2, 5.8).rod(SLEEVE, [2, -6, 12], [10, -24, 42], 6.6, 9)
    .rod(YELLOW, [3, -8, 15], [3.4, -9, 17], 7.2);
  rig.times(
    4,
    (lace) => rig.rod(BRASS, [-2.4, 9 - lace * 2.4, 2.8 + lace * 0.9], [2.4, 8 - lace * 2.4, 2.8 + lace * 0.9], 0.4),
  );
}

/** Smaller things that came in with the tide. */
import { BONE, GREEN_LIGHT, matte, WARM_LIGHT, wet } from "../models/finishes.ts";
import type { Vector } from "../models/mesh.ts";
import type { Rig } from "../models/rig.ts";
import { type Body, eye } from "./anatomy.ts";

const EEL = wet(0x4c6050, 1), FIN = wet(0xa89040), JELLY = wet(0x3c8c40), ROE = wet(0xb06848, 1), FUR = matte(0x54483c);

export const conger: Body = (rig, pose) => {
  const { gait = 0 } = pose;
  const spine = [0, 1, 2, 3, 4, 5].map((step): Vector => [Math.sin(gait + step * 1.2) * step * 2, 14, 30 - step * 15]);
  rig.chain(EEL, spine, 9, 2).ball(EEL, [0, 16, 38], [7.5, 6, 14]).ball(FIN, [0, 8, 38], [6, 2.6, 12], [18]);
  for (const [x, y, z] of spine.slice(1)) rig.ball(FIN, [x, y + 6, z + 5], [1, 6, 11]);
  rig.pair((side) =>
    rig.ball(eye(pose, WARM_LIGHT), [side * 5, 19, 44], 1.8).rod(BONE, [side * 3, 13, 48], [side * 3, 6, 49], 1.2, 0)
  );
};

/** The leech: frames 0 and 1 creep, 2 and 3 stretch, 4 lies flat, and the rest cling to a face. */
export function leech(rig: Rig, frame: number): void {
  const tall = [13, 15, 24, 34, 9][frame] ?? 24, wide = frame > 4 ? 28 : 34 - tall * 0.6;
  rig.ball(JELLY, [0, tall, 0], [wide, tall, wide]).around(
    7,
    (arm) => rig.rod(JELLY, [0, tall * 0.6, wide * 0.6], [Math.sin(arm + frame) * 6, 0, wide * 1.35], 7, 1),
  );
  rig.ring(ROE, [0, tall, wide * 0.92], 7, 2.4, [90]).ball(GREEN_LIGHT, [0, tall, wide * 0.9], 5);
}

/** A clutch of roe: frame 0 is whole, and it splits from frame 1. */
export function roe(rig: Rig, frame: number): void {
  rig.ball(GREEN_LIGHT, [0, 16, 0], [13, 17 - frame * 4, 13]);
  rig.around(
    6,
    () => rig.at([0, 2, 10], [frame * 22 - 6], () => rig.ball(ROE, [0, 17, 0], [8.5, 20, 7])).ball(EEL, [0, 3, 20], 5),
  );
}

export const rat: Body = (rig) =>
  void rig.ball(FUR, [0, 3, 0], [3, 3, 5]).rod(FUR, [0, 3, 3], [0, 2, 8], 2, 0.4)
    .rod(ROE, [0, 2, -4], [0, 1, -10], 0.7);

/** The lanternjaw: an angler of the deep that drifts through air and water, and throws the light of its lure. */
import { BONE, CYAN_LIGHT, wet } from "../models/finishes.ts";
import type { Vector } from "../models/mesh.ts";
import { type Body, eye } from "./anatomy.ts";

const HIDE = wet(0x5c4480, 1), FRILL = wet(0xa85870), GULLET = wet(0x30060c);

export const lanternjaw: Body = (rig, pose) => {
  const { gait = 0, reel = 0 } = pose, sunk = reel ** 2, gape = pose.striking ? 44 : pose.aiming ? 30 : 13 + reel * 18;
  rig.at([0, 52 - sunk * 37 + Math.sin(gait) * 1.5, 0], [-Math.sin(reel * 3) * 35, 0, sunk * 55], () => {
    rig.ball(HIDE, [0, 4, -2], [22, 19, 23]).ball(pose.striking ? CYAN_LIGHT : GULLET, [0, -5, 9], [16, 10, 13]);
    rig.times(
      4,
      (spine) => rig.rod(FRILL, [0, 21 - spine * spine, -spine * 7], [0, 31 - spine * spine, -6 - spine * 9], 3, 0),
    );
    const teeth = (y: number, length: number): unknown =>
      rig.times(7, (tooth) => {
        const x = Math.sin((tooth - 3) * 0.36) * 17, z = Math.cos((tooth - 3) * 0.36) * 21;
        rig.rod(BONE, [x, y, z], [x * 1.05, y + length * (tooth % 2 ? 1 : 0.65), z + 2], 1.7, 0);
      });
    teeth(3, -10);
    rig.at([0, -8, -4], [gape], () => rig.ball(HIDE, [0, -2, 9], [19, 7, 19]).at([0, 0, 6], [0], () => teeth(0, 11)));
    rig.pair((side) => {
      rig.ball(FRILL, [side * 11, 13, 14], [6, 4, 5], [0, 0, side * 25])
        .ball(eye(pose, CYAN_LIGHT), [side * 11, 10.5, 16.5], [3.6, 2.6, 3]);
      rig.ball(FRILL, [side * 26, 0, -6], [10, 7, 1.4], [0, side * 30, side * (Math.cos(gait) * 22 - 10)]);
    });
    rig.chain(HIDE, [[0, 20, 6], [0, 33, 9], [0, 37, 19], [0, 32, 27]], 2, 0.8);
    rig.ball(eye(pose, CYAN_LIGHT), [0, 29, 28], pose.aiming ? 6.5 : 3.8);
  });
  rig.around(6, (limb) => {
    const points = [0, 1, 2, 3].map((step): Vector => {
      const curl = Math.sin(gait + limb * 2 + step * 1.3) * step * 2;
      return [curl, Math.max(2, 40 - sunk * 33 - step * 12), 9 + step * (1.5 + sunk * 8) + curl / 2];
    });
    rig.chain(limb % 2 ? FRILL : HIDE, points, 4.2, 0.8);
  });
};

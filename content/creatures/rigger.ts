/** The player: a harbour rigger in oilskins and a welding visor. */
import { CYAN_LIGHT, GUNMETAL, LIVERY, matte, ORANGE, RUBBER, STEEL, WHITE, YELLOW } from "../models/finishes.ts";
import { arm, biped, type Body, eye, muzzleFlash } from "./anatomy.ts";

const JACKET = matte(0x344448);

export const rigger: Body = (rig, pose) =>
  biped(rig, pose, {
    hipHeight: 40,
    hipWidth: 5,
    stride: 14,
    build(hip, knee, ankle): void {
      rig.chain(LIVERY, [hip, knee, ankle], 5.6, 3.4).box(RUBBER, [ankle[0], ankle[1], ankle[2] + 2], [8, 9, 14], 0.7);
    },
  }, () => {
    rig.box(JACKET, [0, 15, 0], [17, 26, 12], 1.25).box(RUBBER, [0, 3, 0], [19, 4, 14])
      .box(YELLOW, [0, 18, 0], [20.6, 2.4, 14.8]);
    rig.box(LIVERY, [0, 18, -9], [14, 17, 7]).ball(WHITE, [0, 35, 1], [6.4, 7, 7])
      .box(GUNMETAL, [0, 33, 5.4], [10, 10, 5]);
    rig.box(eye(pose, CYAN_LIGHT), [0, 35, 7.8], [7.5, 2.2, 1.4]);
    rig.pair((side) => {
      rig.box(ORANGE, [side * 5, 17, 0], [3, 24, 15]);
      arm(rig, pose, [side * 12, 25, 0], 13, side < 0, () =>
        rig.chain(JACKET, [[0, 0, 0], [0, -13, 0]], 4.6, 3.6), () => {
        rig.rod(JACKET, [0, 0, 0], [0, -10, 0], 3.6, 3).ball(ORANGE, [0, -12, 0], 3.5);
        if (side < 0) {
          rig.box(STEEL, [0, -17, 3], [3.4, 18, 5]);
        }
        if (side < 0 && pose.striking) {
          muzzleFlash(rig, [0, -28, 3], 5);
        }
      });
    });
  });

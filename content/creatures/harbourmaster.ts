/** The harbourmaster: the port's lighthouse, walking on crane legs. It is drawn at twice the others' scale. */
import {
  BRASS,
  CHROME,
  FIRE_LIGHT,
  GUNMETAL,
  IRON,
  LEAF,
  RED,
  RUSTY,
  STEEL,
  TEAL,
  WARM_LIGHT,
  WHITE,
  YELLOW,
} from "../models/finishes.ts";
import { arm, biped, type Body, eye, muzzleFlash } from "./anatomy.ts";

export const harbourmaster: Body = (rig, pose) =>
  biped(rig, pose, {
    hipHeight: 44,
    hipWidth: 14,
    stride: 13,
    build(hip, knee, ankle, side): void {
      rig.rod(YELLOW, hip, knee, 8, 6).rod(GUNMETAL, knee, ankle, 5.5, 7.5)
        .rod(CHROME, [hip[0], hip[1], hip[2] - 8], [ankle[0], ankle[1] + 4, ankle[2] - 6], 1.6);
      rig.rod(RUSTY, [knee[0] - side * 7, knee[1], knee[2]], [knee[0] + side * 8, knee[1], knee[2]], 7);
      rig.box(IRON, [ankle[0], ankle[1], ankle[2] + 3], [19, 9, 27], 0.7);
    },
  }, () => {
    rig.box(GUNMETAL, [0, 1, 0], [25, 12, 19], 1.2).box(TEAL, [0, 21, 0], [31, 28, 23], 1.45);
    rig.box(IRON, [0, 18, 14], [20, 15, 5], 1.15, [9]).times(4, (slot) =>
      rig.box(eye(pose, FIRE_LIGHT), [slot * 4.4 - 6.6, 18, 16.4], [2.2, 10, 1.6], 1, [9]));
    rig.ring(WHITE, [0, 20, -17], 9, 2.6, [90]).chain(LEAF, [[17, 35, 15], [19, 24, 15], [16, 10, 13]], 2.4, 0.6);
    rig.rod(WHITE, [0, 35, 2], [0, 43, 2], 12, 10.6).rod(RED, [0, 43, 2], [0, 49, 2], 10.6, 9.6)
      .rod(IRON, [0, 49, 2], [0, 51, 2], 13);
    rig.at([0, 51, 2], [0], () => {
      rig.rod(eye(pose, WARM_LIGHT), [0, 0, 0], [0, 11, 0], 7.4).around(6, () =>
        rig.rod(IRON, [0, 0, 8], [0, 11, 8], 0.9));
      rig.turned(RED, [0, 11, 0], [0, 0, 11, 0, 7, 4, 2, 7, 0, 12]);
    });
    rig.pair((side) => {
      rig.rod(RUSTY, [side * 16, 28, -13], [side * 19, 53, -16], 3.6)
        .rod(IRON, [side * 19, 51, -16], [side * 19, 55, -16], 4.6);
      arm(rig, pose, [side * 29, 30, 0], 17, true, () => {
        rig.box(RED, [side * 2, 2, 0], [20, 14, 21], 0.7, [0, 0, side * -18]).chain(STEEL, [[0, 0, 0], [0, -17, 0]], 5);
      }, () => {
        rig.rod(TEAL, [0, 3, 0], [0, -14, 0], 8).rod(BRASS, [0, -13, 0], [0, -16, 0], 8.8)
          .rod(IRON, [0, -27, 0], [0, -29, 0], 7);
        rig.around(4, () =>
          rig.rod(CHROME, [0, -15, 4], [0, -32, 4], 2));
        if (pose.striking) {
          muzzleFlash(rig, [0, -35, 0], 10);
        }
      });
    });
  });

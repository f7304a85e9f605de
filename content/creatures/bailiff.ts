/** The bailiff: an empty diving suit that walks, with a scattergun for a hand. */
import {
  BRASS,
  CANVAS,
  COPPER,
  GREEN_LIGHT,
  GUNMETAL,
  IRON,
  LEAF,
  LIVERY,
  RUBBER,
  RUSTY,
  STEEL,
} from "../models/finishes.ts";
import { arm, biped, type Body, eye, muzzleFlash } from "./anatomy.ts";

export const bailiff: Body = (rig, pose) =>
  biped(rig, pose, {
    hipHeight: 31,
    hipWidth: 8,
    stride: 10,
    build(hip, knee, ankle): void {
      rig.chain(CANVAS, [hip, knee, ankle], 7, 4.8).ball(IRON, [knee[0], knee[1], knee[2] + 3.5], 4);
      rig.box(IRON, [ankle[0], ankle[1], ankle[2] + 1], [12, 9, 16], 0.8)
        .ball(BRASS, [ankle[0], ankle[1] - 1, ankle[2] + 7], [5, 3.4, 4]);
    },
  }, () => {
    rig.ball(CANVAS, [0, 14, 0], [16, 18, 12]).rod(RUBBER, [0, 1, 0], [0, 6, 0], 13)
      .box(BRASS, [0, 3.5, 13], [7, 6, 3]);
    rig.box(LIVERY, [0, 14, 10], [16, 11, 6], 1.15, [6]).turned(COPPER, [0, 21, 0], [0, 0, 17, 0, 16, 3, 9, 9, 0, 9]);
    rig.pair((side) => rig.chain(RUSTY, [[side * 6, 7, -14], [side * 6, 27, -14]], 5.4));
    rig.chain(RUBBER, [[6, 31, -14], [12, 37, -9], [8, 37, 0]], 1.6)
      .chain(LEAF, [[11, 25, 9], [13, 16, 11], [11, 6, 13]], 2, 0.6);
    rig.at([0, 36, 3], [4], () => {
      rig.ball(BRASS, [0, 0, 0], 10.5).ring(COPPER, [0, 0, 9.4], 6.2, 1.5, [90])
        .ball(eye(pose, GREEN_LIGHT), [0, 0, 8.6], [5.6, 5.6, 2.6]);
      rig.pair((side) => {
        rig.rod(IRON, [side * 2, -5.5, 11.4], [side * 2, 5.5, 11.4], 0.6);
        rig.rod(COPPER, [side * 7, 0, 2], [side * 11, 0, 3], 3.8)
          .ball(eye(pose, GREEN_LIGHT), [side * 11, 0, 3], [1, 2.6, 2.6]);
      });
    });
    rig.pair((side) =>
      arm(rig, pose, [side * 18, 22, 0], 13, side < 0, () => {
        rig.chain(CANVAS, [[0, 0, 0], [0, -13, 0]], 6, 4.8).ball(LIVERY, [side, 2, 0], [7.4, 5.6, 7.4]);
      }, () => {
        rig.rod(CANVAS, [0, 0, 0], [0, -9, 0], 4.8).rod(BRASS, [0, -7, 0], [0, -11, 0], 5.6);
        if (side > 0) {
          return void rig.box(RUBBER, [0, -15, 0], [8, 9, 9])
            .chain(STEEL, [[0, -18, 0], [0, -24, 0], [0, -27, 4], [0, -23, 7]], 1.4, 0.7);
        }
        rig.box(GUNMETAL, [0, -14, 0], [10, 9, 9]).pair((bore) =>
          rig.rod(STEEL, [bore * 2.6, -16, 1], [bore * 2.6, -29, 1], 2.3, 3)
        );
        if (pose.striking) muzzleFlash(rig, [0, -32, 1], 9);
      })
    );
  });

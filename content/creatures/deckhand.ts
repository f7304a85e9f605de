/** The deckhand: a lean dock robot with one eye and a bolt gun. */
import {
  BONE,
  CHROME,
  GUNMETAL,
  IRON,
  LIVERY,
  ORANGE,
  RED_LIGHT,
  RUSTY,
  STEEL,
  WARM_LIGHT,
} from "../models/finishes.ts";
import { arm, biped, type Body, eye, muzzleFlash } from "./anatomy.ts";

export const deckhand: Body = (rig, pose) =>
  biped(rig, pose, {
    hipHeight: 38,
    hipWidth: 6,
    stride: 12,
    build(hip, knee, ankle): void {
      rig.rod(LIVERY, hip, knee, 4.6, 3).ball(CHROME, knee, 3.3).rod(GUNMETAL, knee, ankle, 2, 1.8);
      rig.rod(BONE, [knee[0], knee[1] - 2, knee[2] + 1], [ankle[0], ankle[1] + 4, ankle[2] + 1], 3.5, 2.4);
      rig.box(IRON, [ankle[0], ankle[1] - 1.5, ankle[2] + 2], [7, 5, 13], 0.7);
    },
  }, () => {
    rig.box(GUNMETAL, [0, 1, 0], [11, 7, 8], 1.25).rod(IRON, [0, 3, 0], [0, 14, 0], 3);
    rig.pair((side) => rig.rod(CHROME, [side * 4, 4, 2], [side * 6, 14, 2], 1));
    rig.box(LIVERY, [0, 19, 0], [15, 15, 10], 1.5).box(BONE, [0, 21, 6], [10, 9, 4], 1.4, [8]);
    rig.box(eye(pose, WARM_LIGHT), [0, 19, 8], [5, 1.6, 1.5]).box(RUSTY, [0, 20, -9], [13, 15, 7]);
    rig.rod(STEEL, [5, 26, -9], [6, 42, -11], 0.7).rod(IRON, [0, 26, 0], [0, 31, 2], 2.2);
    rig.at([0, 33, 2], [-(pose.reel ?? 0) * 20], () => {
      rig.ball(GUNMETAL, [0, 0, 0], [5.5, 5.5, 6])
        .turned(ORANGE, [0, 1.5, 0], [0, 0, 8, 0, 6.4, 1.4, 5.4, 4.4, 3, 6.2, 0, 6.6], [-8]);
      rig.rod(CHROME, [0, -1, 3], [0, -1, 6.5], 3.6).ball(eye(pose, RED_LIGHT), [0, -1, 6.3], 2.6);
    });
    rig.pair((side) =>
      arm(rig, pose, [side * 13, 24, 0], 13, side < 0, () => {
        rig.ball(BONE, [side, 0, 0], [5, 4.4, 5]).rod(GUNMETAL, [0, 0, 0], [0, -13, 0], 2.2)
          .ball(CHROME, [0, -13, 0], 2.6);
      }, () => {
        rig.rod(LIVERY, [0, -1, 0], [0, -11, 0], 3.4, 2.6);
        if (side > 0) {
          return void rig.pair((jaw) => rig.chain(CHROME, [[0, -11, 0], [jaw * 3, -15, 0], [jaw, -20, 0]], 1.4, 0.6));
        }
        rig.box(GUNMETAL, [0, -14, 1.5], [5, 13, 7]).rod(CHROME, [0, -18, 2.5], [0, -26, 2.5], 1.7);
        if (pose.striking) muzzleFlash(rig, [0, -28, 2.5], 6);
      })
    );
  });

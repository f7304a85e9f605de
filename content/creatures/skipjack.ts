/** The skipjack: a fish that has grown legs. It sprints, leaps and spits. */
import { BONE, GREEN_LIGHT, WARM_LIGHT, wet } from "../models/finishes.ts";
import { biped, type Body, eye, swing } from "./anatomy.ts";

const SCALES = wet(0x2c6c78), BELLY = wet(0xb4b898, 0.5), FIN = wet(0xc8482c), GULLET = wet(0x580c14);

export const skipjack: Body = (rig, pose) =>
  biped(rig, pose, {
    hipHeight: 36,
    hipWidth: 9,
    stride: 15,
    bend: -1,
    build(hip, knee, ankle): void {
      rig.chain(SCALES, [hip, knee], 7, 3.2).rod(BELLY, knee, ankle, 2.6, 2);
      rig.times(3, (toe) => rig.rod(FIN, ankle, [ankle[0] + (toe - 1) * 6, ankle[1] - 4, ankle[2] + 11], 2.4, 0.6));
    },
  }, () => {
    const gape = pose.striking ? 46 : pose.aiming || pose.reel ? 30 : 14, sway = swing(pose, 1) * 7;
    const limp = pose.reel ?? 0;
    rig.at([0, 0, 0], [(pose.striking ? 18 : pose.aiming ? -12 : 0) + limp * 120, 0, limp * 85], () => {
      rig.ball(SCALES, [0, 11, 3], [12, 19, 13], [30]).ball(BELLY, [0, 9, 8], [9, 15, 10], [30]);
      rig.chain(SCALES, [[0, 3, -4], [sway / 2, -1, -17], [sway, 3, -29]], 8, 2.5);
      rig.pair((up) => rig.ball(FIN, [sway, 3 + up * 6, -33], [1.2, 9, 3.5], [up * -35]));
      rig.times(5, (spine) =>
        rig.rod(FIN, [0, 29 - spine * 5.5, 8 - spine * 4.4], [0, 45 - spine * 8, -1 - spine * 5.5], 3.2, 0.3));
      rig.at([0, 26, 13], [-gape / 3], () => {
        rig.ball(SCALES, [0, 2, 4], [9.5, 7.5, 14]).ball(GULLET, [0, -3, 5], [7, 5, 9]);
        rig.pair((side) => {
          rig.ball(eye(pose, WARM_LIGHT), [side * 6.8, 5, 10.5], 2.6)
            .ball(FIN, [side * 12, 1, -3], [6, 8, 1.2], [0, side * 35, side * -25]);
          rig.times(3, (tooth) =>
            rig.rod(
              BONE,
              [side * (6.5 - tooth * 2.3), -1, 10 + tooth * 3],
              [side * (6 - tooth * 2), -7, 11 + tooth * 3],
              1.2,
              0,
            ));
        });
        rig.at([0, -4, -2], [gape], () => {
          rig.ball(BELLY, [0, -1, 9], [7.5, 3, 12]);
          rig.pair((side) =>
            rig.rod(BONE, [side * 3.5, 0, 18], [side * 4, 6, 20], 1.3, 0)
          );
        });
        if (pose.striking) {
          rig.ball(GREEN_LIGHT, [0, -6, 16], 4);
        }
      });
      rig.pair((side) => {
        const reach = 17 - swing(pose, side) * 5, raise = pose.aiming ? 14 : 0;
        rig.chain(SCALES, [[side * 10, 17, 9], [side * 19, 8 + raise / 2, 9], [side * 17, 5 + raise, reach]], 3.6, 2);
        rig.times(3, (claw) =>
          rig.rod(BONE, [side * 17, 5 + raise, reach], [side * (12 + claw * 4), -2 + raise, reach + 6], 1.3, 0));
      });
    });
  });

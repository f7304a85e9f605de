/** The shellback: a crab the size of a skiff, with a pincer that cuts cable. */
import { BONE, GREEN_LIGHT, wet } from "../models/finishes.ts";
import { type Body, eye, lift, swing } from "./anatomy.ts";

const SHELL = wet(0xa84020, 1), PALE = wet(0xd0a070), CRUST = wet(0x506058, 1);

export const shellback: Body = (rig, pose) => {
  const { reel = 0 } = pose, height = (pose.aiming ? 42 : 36) - reel ** 2 * 24;
  rig.pair((side) =>
    rig.times(3, (leg) => {
      const beat = leg % 2 ? side : -side, z = 6 - leg * 13, step = swing(pose, beat) * 7;
      const knee = [side * 33, height + 4 + lift(pose, beat) * 6 + reel * 8, z * 1.3 + step / 2] as const;
      rig.chain(SHELL, [[side * 14, height - 5, z * 0.6], knee], 4.4, 3.4);
      rig.rod(PALE, knee, [side * (38 + reel * 12), lift(pose, beat) * 10, z * 1.7 + step], 3.4, 0.6);
    })
  );
  rig.at([0, height, 0], [(pose.aiming ? -18 : -6) - Math.sin(reel * 3) * 35, 0, reel * 12], () => {
    rig.ball(SHELL, [0, 7, -3], [26, 15, 22]).ball(PALE, [0, -2, 2], [20, 10, 18]);
    rig.times(6, (lump) => {
      const base = [Math.sin(lump * 2.4) * 14, 17, Math.cos(lump * 2.4) * 10 - 5] as const;
      rig.turned(CRUST, base, [5, 0, 2.6, 6 + lump, 0, 4 + lump]);
    });
    rig.pair((side) => {
      rig.rod(PALE, [side * 6, 10, 15], [side * 8, 21, 19], 1.6).ball(eye(pose, GREEN_LIGHT), [side * 8, 22, 19], 3.2);
      rig.rod(BONE, [side * 22, 9, 4], [side * 33, 17, 6], 3.6, 0)
        .chain(BONE, [[side * 6, 2, 18], [side * 6, -4, 23], [side, -9, 22]], 2.2, 0.6);
      const raise = pose.striking ? -4 : pose.aiming ? 24 : swing(pose, side) * 3 - 6,
        forward = pose.striking ? 38 : 25;
      rig.chain(SHELL, [[side * 17, -2, 10], [side * 30, raise / 2 - 6, 17], [side * 24, raise, forward]], 4.6);
      rig.at([side * 24, raise, forward], [pose.aiming && !pose.striking ? -55 : 0, side * -38], () => {
        const open = pose.striking ? 1 : 6;
        rig.ball(SHELL, [0, 0, 4], [6.5, 8.5, 10]).pair((jaw) =>
          rig.chain(PALE, [[0, jaw * 4, 10], [0, jaw * (open + 2), 17], [0, jaw * open / 2, 25]], 4, 0.5)
        );
      }, side < 0 ? 1.25 : 0.85);
    });
  });
};

/** The port's machines that fly or roll. */
import {
  BRASS,
  CHROME,
  CYAN_LIGHT,
  FIRE_LIGHT,
  GUNMETAL,
  IRON,
  LIVERY,
  ORANGE,
  RED,
  RED_LIGHT,
  RUBBER,
  RUSTY,
  STEEL,
  WHITE,
  YELLOW,
} from "../models/finishes.ts";
import { type Body, eye, muzzleFlash, swing } from "./anatomy.ts";

/** The foreman: a flying winch with a rocket pod on each side. */
export const foreman: Body = (rig, pose) => {
  const { gait = 0, reel = 0 } = pose, down = reel ** 2;
  rig.at([0, 40 - down * 25, 0], [
    (pose.striking ? -9 : 5) - Math.sin(reel * 3) * 25,
    0,
    swing(pose, 1) * 3 + down * 17,
  ], () => {
    rig.turned(YELLOW, [0, -12, 0], [0, 0, 14, 0, 25, 9, 25, 15, 18, 20, 0, 21]).ring(RUBBER, [0, -1, 0], 25, 3.2);
    rig.box(WHITE, [0, 15, 2], [24, 15, 22], 0.8).box(IRON, [0, 15, 11.6], [19, 7, 3], 0.9, [-8])
      .box(RED, [0, 23, 2], [23, 3, 22]);
    rig.pair((side) => {
      rig.box(eye(pose, RED_LIGHT), [side * 4.6, 15, 13], [6.5, 2.6, 2], 1, [0, 0, side * 16]);
      rig.rod(GUNMETAL, [side * 20, 4, 0], [side * 36, 8, 0], 3.4)
        .box(LIVERY, [side * 38, 9 - down * 9, 3], [16, 16, 26]);
      rig.times(4, (tube) => {
        const x = side * 38 + (tube & 1) * 7 - 3.5, y = 5.5 + (tube >> 1) * 7 - down * 9;
        rig.rod(pose.aiming ? FIRE_LIGHT : ORANGE, [x, y, 15], [x, y, 21], 2.8, 0.8);
      });
      if (pose.striking) rig.at([side * 38, 9, 22], [-90], () => muzzleFlash(rig, [0, 0, 0], 9));
      rig.rod(IRON, [side * 15, -6, -4], [side * 17, -16, -4], 4, 6);
      if (reel < 0.4) {
        rig.rod(CYAN_LIGHT, [side * 17, -16, -4], [side * 18, -28 - Math.sin(gait * 2 + 1) * 4, -4], 4.6, 0);
      }
    });
    const sway = Math.sin(gait) * 4;
    if (reel < 0.6) {
      rig.chain(STEEL, [[0, -12, 8], [sway, -27, 8], [sway + 5, -33, 8], [sway, -38, 8], [sway - 5, -33, 8]], 1.4, 2);
    }
    rig.rod(RUSTY, [6, 20, -8], [7, 32, -10], 2.6);
  });
};

/** The fuse buoy: a mine that hunts. */
export const fuseBuoy: Body = (rig, { gait = 0 }) =>
  void rig.at([0, 19, 0], [8], () => {
    rig.ball(RUSTY, [0, 0, 0], 14).ring(YELLOW, [0, 0, 0], 13.6, 2).rod(IRON, [0, 1, 9], [0, 1, 15], 7.4, 6.4);
    rig.ball(gait ? FIRE_LIGHT : RED_LIGHT, [0, 1, 14], 5).rod(CYAN_LIGHT, [0, 0, -13], [0, 0, gait ? -30 : -24], 5, 0);
    rig.at([0, 0, 0], [90, 0, 0], () =>
      rig.around(6, () =>
        rig.rod(CHROME, [0, 2, 12], [0, 4, 20], 2, 1.2).ball(RED, [0, 4, 20], 1.8)));
  });

/** The tug: a tracked gun carriage. */
export const tug: Body = (rig, pose) => {
  rig.pair((side) => {
    rig.box(RUBBER, [side * 22, 9, 0], [13, 18, 58], 1.1).times(
      4,
      (wheel) => rig.rod(STEEL, [side * 24, 8, wheel * 14 - 21], [side * 30, 8, wheel * 14 - 21], 5.5),
    );
  });
  rig.box(ORANGE, [0, 24, 0], [48, 20, 52], 0.8).rod(IRON, [0, 32, 0], [0, 40, 0], 13)
    .box(LIVERY, [0, 51, 0], [34, 22, 34], 0.75);
  rig.box(RED_LIGHT, [0, 56, 14], [14, 3, 3]).pair((side) =>
    rig.rod(CHROME, [side * 10, 47, 12], [side * 10, 47, 40], 3.2)
  );
  if (pose.striking) rig.at([0, 47, 42], [-90], () => muzzleFlash(rig, [0, 0, 0], 12));
};

/** A sentry gun. */
export const sentry: Body = (rig, pose) => {
  rig.ball(STEEL, [0, 9, -4], [11, 9, 13]).ring(YELLOW, [0, 9, -4], 11, 1.5).ball(RED_LIGHT, [0, 14, 6], 2.4);
  rig.pair((side) =>
    rig.rod(GUNMETAL, [side * 5, 8, 4], [side * 5, 8, 26], 2.6).rod(BRASS, [side * 5, 8, 22], [side * 5, 8, 27], 3.2)
  );
  if (pose.striking) rig.ball(FIRE_LIGHT, [0, 8, 30], [9, 5, 4]);
};

/** The patrol skiff. */
export const skiff: Body = (rig) => {
  rig.ball(WHITE, [0, 20, 0], [20, 12, 58]).ball(LIVERY, [0, 16, 0], [22, 9, 54])
    .ball(GUNMETAL, [0, 31, 8], [12, 11, 20]);
  rig.box(RED_LIGHT, [0, 33, 26], [12, 3, 4]).box(ORANGE, [0, 38, -42], [3, 24, 20], 0.5, [-22]);
  rig.pair((side) => {
    rig.rod(STEEL, [side * 28, 17, -34], [side * 28, 17, 4], 8)
      .rod(CYAN_LIGHT, [side * 28, 17, -34], [side * 28, 17, -54], 6, 0);
    rig.rod(CHROME, [side * 28, 17, 4], [side * 28, 17, 30], 2);
  });
};

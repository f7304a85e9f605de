/** Furniture, street things, plants and debris. */
import {
  BONE,
  BRASS,
  CANVAS,
  CHROME,
  COPPER,
  CYAN_LIGHT,
  type Finish,
  FIRE_LIGHT,
  GREEN_LIGHT,
  GUNMETAL,
  IRON,
  LEAF,
  matte,
  ORANGE,
  paint,
  RED,
  RED_LIGHT,
  RUBBER,
  RUSTY,
  STEEL,
  TEAL,
  WARM_LIGHT,
  wet,
  WHITE,
  WOOD,
  YELLOW,
} from "../models/finishes.ts";
import type { Vector } from "../models/mesh.ts";
import { modelled } from "../models/render.ts";
import type { Model, Rig } from "../models/rig.ts";
import { hash } from "../paint/noise.ts";
import type { Painter } from "../paint/picture.ts";

const BARK = matte(0x54402c, 1), STONE = matte(0x8c887c, 0.9), FLESH = wet(0x8c3840), GLASS = wet(0x78b0b8, 0.1);

const FOLIAGE = [matte(0x44582c), matte(0x5c7038), matte(0x344824)];

const drum = (finish: Finish, top: Model): Painter =>
  modelled(
    (rig) => {
      rig.rod(finish, [0, 0, 0], [0, 44, 0], 14).times(
        4,
        (hoop) => rig.ring(hoop % 3 ? finish : STEEL, [0, hoop * 14.6, 0], 14, 1.1),
      );
      rig.at([0, 44, 0], [0], top);
    },
    0,
    10,
  );

const warning = (light: Finish): Model => (rig) =>
  rig.box(IRON, [0, -22, 13.6], [9, 9, 1], 1, [0, 0, 45]).box(light, [0, -22, 14], [5.5, 5.5, 1], 1, [0, 0, 45]);

const bottle = (finish: Finish): Painter =>
  modelled((rig) =>
    rig.turned(finish, [0, 0, 0], [0, 0, 4, 0, 4, 13, 1.5, 18, 1.5, 24, 0, 24]).rod(BONE, [0, 4, 0], [0, 10, 0], 4.1)
  );

/** As long as the tile is tall, whatever its width. */
const pole = (finish: Finish, collar: Finish): Painter => (width, height, frame) =>
  modelled(
    (rig) => {
      const radius = Math.min(width * 0.36, height / 5);
      rig.rod(finish, [0, 0, 0], [0, height, 0], radius).times(
        3,
        (joint) =>
          rig.rod(collar, [0, joint * (height - 4) / 2, 0], [0, joint * (height - 4) / 2 + 4, 0], radius * 1.3),
      );
    },
    0,
    0,
  )(width, height, frame);

/** Tumbles from frame to frame. */
const debris = (piece: Model): Painter =>
  modelled((rig, frame) => rig.at([0, 0, 0], [frame * 50, frame * 30, 20 + frame * 80], piece));

function fronds(rig: Rig, finish: Finish, count: number, height: number): void {
  rig.around(count, (frond) => {
    const tall = height * (0.6 + hash(frond) * 0.4), out = height * (0.12 + hash(frond, 1) * 0.25);
    rig.chain(
      finish,
      [[0, 0, 0], [2, tall * 0.4, out * 0.4], [-2, tall * 0.8, out * 0.7], [1, tall, out * 1.2]],
      height / 20,
      0.5,
    );
  });
}

function chair(rig: Rig): void {
  rig.box(RED, [0, 22, 0], [24, 5, 24]).box(RED, [0, 42, -12], [23, 26, 4], 0.9, [-8])
    .rod(CHROME, [0, 3, 0], [0, 21, 0], 2);
  rig.around(5, () => rig.rod(IRON, [0, 4, 0], [0, 1, 14], 1.5)).rod(IRON, [0, 21, -10], [0, 34, -13], 1.6);
}

/** A jellyfish in a tank stands wherever a map wants a bystander. */
function specimenTank(rig: Rig): void {
  rig.rod(GUNMETAL, [0, 0, 0], [0, 14, 0], 17, 15).rod(GUNMETAL, [0, 78, 0], [0, 88, 0], 15, 11)
    .rod(wet(0x246c68), [0, 14, -4], [0, 78, -4], 11);
  rig.around(4, () => rig.rod(BRASS, [0, 14, 14], [0, 78, 14], 1.3)).box(GREEN_LIGHT, [0, 8, 16], [10, 3, 1])
    .ball(CYAN_LIGHT, [0, 58, 7], [8, 7, 5]);
  rig.times(
    4,
    (arm) => rig.chain(CYAN_LIGHT, [[arm * 3.4 - 5, 54, 8], [arm * 4 - 7, 42, 8], [arm * 3 - 3, 28, 8]], 1, 0.5),
  );
}

export const PROPS = {
  fuelDrum: drum(RED, warning(WARM_LIGHT)),
  wasteDrum: drum(YELLOW, (rig) => warning(GREEN_LIGHT)(rig.ball(GREEN_LIGHT, [0, 0, 0], [12, 1.5, 12]))),
  bin: drum(TEAL, (rig) => rig.turned(STEEL, [0, 0, 0], [15, 0, 12, 4, 0, 6])),
  brazier: modelled((rig, frame) => {
    rig.rod(RUSTY, [0, 0, 0], [0, 32, 0], 13).ring(IRON, [0, 32, 0], 13, 1.4).ring(IRON, [0, 12, 0], 13, 1.2)
      .ball(FIRE_LIGHT, [0, 33, 0], [11, 5, 11]);
    rig.around(
      7,
      (tongue) =>
        rig.rod(tongue % 2 ? WARM_LIGHT : FIRE_LIGHT, [0, 32, 6], [0, 42 + hash(tongue, frame) * 14, 4], 5, 0),
    ).rod(FIRE_LIGHT, [0, 32, 0], [0, 56, 0], 6, 0);
  }),
  gasBottle: modelled((rig) =>
    rig.turned(ORANGE, [0, 0, 0], [0, 0, 12, 0, 12, 42, 9, 50, 3, 54, 0, 54]).rod(BRASS, [0, 53, 0], [0, 60, 0], 3)
      .ring(RED, [0, 60, 0], 5, 1).rod(WHITE, [0, 24, 0], [0, 33, 0], 12.2)
  ),
  extinguisher: modelled((rig) =>
    rig.chain(RED, [[0, 7, 0], [0, 32, 0]], 7).box(CHROME, [0, 42, 0], [9, 6, 3])
      .chain(RUBBER, [[3, 41, 0], [10, 36, 0], [10, 16, 0]], 1.3)
  ),
  bollard: modelled((rig) =>
    rig.turned(IRON, [0, 0, 0], [0, 0, 12, 0, 12, 3, 7, 5, 7, 19, 11, 22, 10, 26, 0, 28])
      .ring(CANVAS, [0, 10, 0], 8, 1.8).ring(CANVAS, [0, 13, 0], 8, 1.8)
  ),
  cone: modelled((rig) =>
    rig.box(RUBBER, [0, 1, 0], [26, 3, 26]).rod(ORANGE, [0, 2, 0], [0, 36, 0], 10, 2)
      .rod(WHITE, [0, 16, 0], [0, 24, 0], 7, 5)
  ),
  tyre: modelled((rig) => rig.ring(RUBBER, [0, 0, 0], 20, 8)),
  crate: modelled((rig) =>
    rig.box(WOOD, [0, 0, 0], [30, 20, 22]).pair((side) => rig.box(STEEL, [side * 9, 0, 0], [2.4, 20.6, 22.6]))
  ),
  buoy: modelled((rig) => {
    rig.turned(RED, [0, 0, 0], [0, 0, 20, 3, 22, 12, 14, 18, 0, 19]).around(
      4,
      () => rig.rod(WHITE, [0, 16, 13], [0, 58, 4], 1.6),
    );
    rig.ring(RED, [0, 38, 0], 9, 1.6).ball(GREEN_LIGHT, [0, 63, 0], 5.5).rod(IRON, [0, 56, 0], [0, 59, 0], 7);
  }),
  streetLamp: modelled(
    (rig) => {
      rig.turned(IRON, [0, 0, 0], [0, 0, 6, 0, 5, 12, 2.2, 18, 1.8, 100, 5, 103, 0, 103])
        .rod(WARM_LIGHT, [0, 103, 0], [0, 116, 0], 4.4, 7);
      rig.turned(IRON, [0, 116, 0], [0, 0, 10, 0, 2, 6, 0, 11]);
    },
    0,
    0,
  ),
  hangingLamp: modelled(
    (rig) =>
      rig.rod(IRON, [0, 14, 0], [0, 34, 0], 0.8).ball(WARM_LIGHT, [0, 2, 0], [9, 6, 9])
        .turned(TEAL, [0, 2, 0], [0, 0, 20, 0, 14, 7, 4, 13, 0, 13]),
    0,
    0,
  ),
  alarmLamp: modelled((rig, frame) =>
    rig.rod(IRON, [0, 0, 0], [0, 3, 0], 8).ball(frame % 2 ? FIRE_LIGHT : RED_LIGHT, [0, 7, 0], [6, 7, 6])
  ),
  chair: modelled(chair, -35),
  turningChair: modelled((rig, view) => rig.at([0, 0, 0], [0, view * -45], chair), 0),
  camera: modelled(
    (rig, view) =>
      rig.at(
        [0, 0, 0],
        [15, view * -45],
        () =>
          rig.box(WHITE, [0, 0, 0], [10, 9, 20]).rod(IRON, [0, 0, 9], [0, 0, 14], 3.6).ball(RED_LIGHT, [0, 0, 14], 1.8)
            .rod(STEEL, [0, 4, -3], [0, 13, -3], 1.5),
      ),
    0,
  ),
  tripod: modelled((rig) =>
    rig.around(3, () => rig.rod(STEEL, [0, 62, 0], [0, 0, 20], 1.5)).box(GUNMETAL, [0, 72, 0], [20, 18, 22])
      .ball(WARM_LIGHT, [0, 72, 11], [7, 7, 2])
  ),
  toilet: modelled(
    (rig) =>
      rig.turned(WHITE, [0, 0, 0], [0, 0, 10, 0, 7, 10, 14, 22, 0, 22]).ring(RUBBER, [0, 23, 0], 11.5, 2.2)
        .box(WHITE, [0, 38, -14], [28, 24, 9]),
    0,
    20,
  ),
  basin: modelled(
    (rig) =>
      rig.turned(CHROME, [0, 0, 0], [0, 0, 8, 0, 16, 9, 13, 9, 0, 5])
        .chain(BRASS, [[0, 8, -10], [0, 15, -9], [0, 14, -3]], 1.2),
    0,
    22,
  ),
  greenBottle: bottle(wet(0x2c7030, 0.1)),
  brownBottle: bottle(wet(0x7c4414, 0.1)),
  mug: modelled(
    (rig) =>
      rig.rod(WHITE, [0, 0, 0], [0, 10, 0], 4.4).ring(WHITE, [5, 5, 0], 2.8, 0.8, [90])
        .rod(BARK, [0, 9, 0], [0, 10.1, 0], 3.6),
    0,
    20,
  ),
  dish: modelled((rig) =>
    rig.turned(WHITE, [0, 0, 0], [0, 0, 9, 0, 16, 3, 0, 2]).ball(wet(0xc88048), [0, 4, 0], [9, 3, 4])
      .ball(LEAF, [9, 4, 2], 2.6)
  ),
  urn: modelled((rig) =>
    rig.turned(paint(0xa06040, 0.9), [0, 0, 0], [0, 0, 10, 0, 18, 20, 19, 34, 9, 50, 13, 58, 0, 57])
      .ring(TEAL, [0, 30, 0], 18.4, 1.4)
  ),
  pottedFern: modelled((rig) =>
    rig.rod(COPPER, [0, 0, 0], [0, 24, 0], 11, 16).at([0, 22, 0], [0], () => fronds(rig, LEAF, 13, 70))
  ),
  seaweed: modelled((rig) => fronds(rig, wet(0x4c7030), 9, 80)),
  coral: modelled((rig) => fronds(rig.ball(STONE, [0, 2, 0], [22, 8, 14]), wet(0xc05860), 12, 44)),
  tree: modelled(
    (rig) => {
      rig.chain(BARK, [[0, 0, 0], [2, 30, 0], [-2, 56, 0]], 7, 4).times(190, (tuft) => {
        const reach = 14 + hash(tuft) * 32,
          centre: Vector = [
            Math.sin(tuft * 2.4) * reach,
            112 - reach * (0.3 + hash(tuft, 1) * 1.05),
            Math.cos(tuft * 2.4) * reach,
          ];
        rig.box(FOLIAGE[tuft % 3], centre, [8 + hash(tuft, 2) * 7, 3, 11], 0.4, [
          tuft * 13 % 70,
          tuft * 47,
          tuft * 7 % 60 - 30,
        ]);
        if (tuft % 19 === 0) rig.rod(BARK, [0, 42, 0], centre, 2.8, 1);
      });
    },
    0,
    0,
  ),
  stump: modelled(
    (rig) =>
      rig.chain(BARK, [[0, 0, 0], [1, 70, 0], [-2, 120, 0]], 8, 2).pair((side) =>
        rig.chain(BARK, [[0, 55 + side * 12, 0], [side * 18, 76 + side * 12, 0], [side * 22, 102 + side * 10, 0]], 4, 1)
      ),
    0,
    0,
  ),
  boulder: modelled((rig) =>
    rig.times(
      5,
      (lump) =>
        rig.box(STONE, [lump * 9 - 18, hash(lump) * 8, lump % 2 * 8], [22, 18, 20], 0.7, [
          lump * 31,
          lump * 50,
          lump * 17,
        ]),
    )
  ),
  pipe: pole(STEEL, COPPER),
  post: pole(GUNMETAL, STEEL),
  kelpRope: pole(wet(0x3c6c30), LEAF),
  anchor: modelled((rig) => {
    rig.box(STONE, [0, 7, 0], [30, 14, 22], 0.85).rod(BRASS, [0, 16, 0], [0, 80, 0], 2.6)
      .ring(BRASS, [0, 85, 0], 5, 1.6, [90]).rod(BRASS, [-11, 70, 0], [11, 70, 0], 2);
    rig.pair((side) => rig.chain(BRASS, [[0, 17, 0], [side * 11, 22, 0], [side * 16, 36, 0]], 3, 1.4));
  }, 0),
  specimenTank: modelled(specimenTank, 0, 5),
  generator: modelled(
    (rig) => {
      rig.rod(CYAN_LIGHT, [0, 8, 0], [0, 50, 0], 22).pair((end) =>
        rig.rod(GUNMETAL, [0, 29 + end * 16, 0], [0, 29 + end * 29, 0], 34, 42)
      );
      rig.around(8, () => rig.rod(COPPER, [0, 10, 28], [0, 48, 28], 3));
    },
    0,
    0,
  ),
  satellite: modelled((rig) =>
    rig.rod(BRASS, [0, -20, 0], [0, 16, 0], 10).turned(WHITE, [0, 16, 0], [0, 0, 12, 4, 20, 13, 0, 6], [30]).pair((
      side,
    ) => rig.box(paint(0x284878), [side * 34, 0, 0], [42, 20, 1.5]))
  ),
  hook: modelled(
    (rig, frame) =>
      rig.box(YELLOW, [0, 30, 0], [22, 16, 14]).pair((side) =>
        rig.chain(
          STEEL,
          [[side * 7, 26, 0], [side * (24 - frame * 6), 12, 0], [side * (16 - frame * 7), -6, 0]],
          3.4,
          1.2,
        )
      ),
    0,
  ),
  mine: modelled((rig, frame) =>
    rig.ball(IRON, [0, 0, 0], 22).ring(frame % 2 ? RED_LIGHT : RED, [0, 0, 0], 22, 1.6).times(
      8,
      (horn) => rig.at([0, 0, 0], [0, 0, horn * 45], () => rig.rod(CHROME, [0, 20, 0], [0, 32, 0], 3, 1.4)),
    )
  ),
  ball: modelled((rig) => rig.ball(BONE, [0, 0, 0], 4)),
  wreck: modelled((rig) =>
    rig.times(
      8,
      (piece) =>
        rig.box([RUSTY, IRON, STEEL][piece % 3], [piece * 6 - 21, hash(piece) * 6, piece % 3 * 5], [16, 5, 9], 1, [
          piece * 40,
          piece * 70,
          piece * 25,
        ]),
    )
  ),
  cog: debris((rig) => rig.ring(BRASS, [0, 0, 0], 5, 2).around(6, () => rig.box(BRASS, [0, 0, 7.5], [3, 3, 3]))),
  scrap: debris((rig) => rig.box(STEEL, [0, 0, 0], [14, 9, 2], 0.5).rod(RUSTY, [-7, -3, 1], [8, 2, 2], 1.4)),
  gristle: debris((rig) =>
    rig.ball(FLESH, [0, 0, 0], [8, 5, 5]).ball(TEAL, [3, 2, 1], [6, 4, 4]).rod(BONE, [-12, 0, 0], [4, 0, 0], 1.2)
  ),
  shard: debris((rig) => rig.box(GLASS, [0, 0, 0], [8, 14, 1], 0.1)),
  paper: debris((rig) => rig.box(BONE, [0, 0, 0], [16, 10, 0.5])),
  casing: debris((rig) => rig.rod(BRASS, [0, -6, 0], [0, 6, 0], 3)),
  spentShell: debris((rig) => rig.rod(RED, [0, -4, 0], [0, 8, 0], 3).rod(BRASS, [0, -7, 0], [0, -4, 0], 3.2)),
} satisfies Record<string, Painter>;

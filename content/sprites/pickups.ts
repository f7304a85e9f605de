/** Things to pick up. */
import {
  BRASS,
  CHROME,
  COPPER,
  CYAN_LIGHT,
  type Finish,
  GREEN_LIGHT,
  GUNMETAL,
  IRON,
  LIVERY,
  OLIVE,
  ORANGE,
  RED,
  RED_LIGHT,
  RUBBER,
  STEEL,
  TEAL,
  WARM_LIGHT,
  WHITE,
  WOOD,
  YELLOW,
} from "../models/finishes.ts";
import { modelled } from "../models/render.ts";
import type { Model, Rig } from "../models/rig.ts";
import type { Painter } from "../paint/picture.ts";
import {
  chiller,
  compactor,
  compactorCell,
  deckGun,
  depthCharge,
  flareBattery,
  harpoon,
  harpoonLauncher,
  limpetMine,
  magazine,
  pistol,
  riveter,
} from "./guns.ts";

const sideOn = (gun: Model): Painter => modelled((rig) => gun(rig), 82, 10);

/** An open box, and a row of `count` things standing in it. */
const boxOf = (finish: Finish, count: number, thing: Model): Painter =>
  modelled(
    (rig) => {
      rig.box(finish, [0, 5, 0], [26, 11, 13]).box(WHITE, [0, 5, 6.4], [13, 4.5, 0.6])
        .box(IRON, [0, 10.4, 0], [24, 0.6, 11]);
      rig.times(count, (place) => rig.at([(place + 0.5) * 22 / count - 11, 11, 1], [0], thing));
    },
    -20,
    18,
  );

const cartridge = (finish: Finish): Model => (rig) =>
  rig.rod(finish, [0, 0, 0], [0, 4.5, 0], 1.7).rod(BRASS, [0, 4.5, 0], [0, 6.5, 0], 1.8);

const cell = (light: Finish): Painter =>
  modelled((rig) =>
    rig.at([0, 0, 0], [0, 0, 90], () => {
      rig.rod(light, [0, -9, 0], [0, 9, 0], 5.4).around(4, () => rig.rod(STEEL, [0, -9, 5.6], [0, 9, 5.6], 0.7));
      rig.pair((end) => rig.rod(GUNMETAL, [0, end * 8, 0], [0, end * 13, 0], 7, 5.6));
    })
  );

/** A green cross is the sign of first aid. */
const aidCase = (size: number, finish: Finish): Painter =>
  modelled((rig) => {
    rig.box(finish, [0, 0, 0], [size, 17, 9]).box(OLIVE, [0, 0, 4.4], [13, 13, 0.6])
      .box(GREEN_LIGHT, [0, 0, 4.8], [3.2, 10, 0.8]);
    rig.box(GREEN_LIGHT, [0, 0, 4.8], [10, 3.2, 0.8])
      .chain(IRON, [[-5, 8, 0], [-4, 11, 0], [4, 11, 0], [5, 8, 0]], 0.9);
  }, -18);

function tanks(rig: Rig, finish: Finish): Rig {
  return rig.pair((side) => rig.chain(finish, [[side * 5.4, 5, 0], [side * 5.4, 22, 0]], 5))
    .box(RUBBER, [0, 15, 0], [21.4, 3, 10.6]);
}

export const PICKUPS = {
  pistol: sideOn(pistol),
  deckGun: sideOn(deckGun),
  riveter: modelled((rig) => riveter(rig), 80, 22),
  harpoonLauncher: sideOn(harpoonLauncher),
  flareBattery: sideOn(flareBattery),
  chiller: sideOn(chiller),
  compactor: sideOn((rig) => rig.at([0, 0, 0], [0], (gun) => compactor(gun, WHITE)).at([0, 0, 0], [0], compactorCell)),
  inflator: sideOn((rig) => compactor(rig, ORANGE)),
  depthCharge: modelled((rig) => rig.at([0, 0, 0], [0, 0, 90], depthCharge)),
  limpetMine: modelled(limpetMine, 0, 0),
  magazine: modelled(magazine, 70),
  bullets: boxOf(OLIVE, 6, cartridge(COPPER)),
  shells: boxOf(RED, 5, cartridge(RED)),
  rivets: boxOf(YELLOW, 7, (rig) => rig.rod(CHROME, [0, 0, 0], [0, 5, 0], 0.8).ball(CHROME, [0, 5, 0], [1.5, 1, 1.5])),
  flares: boxOf(STEEL, 4, (rig) => rig.rod(ORANGE, [0, 0, 0], [0, 4, 0], 2.2).rod(RED, [0, 4, 0], [0, 7, 0], 2.2, 0)),
  depthCharges: boxOf(WOOD, 3, (rig) => rig.at([0, 0, 0], [0], depthCharge, 0.8)),
  harpoons: modelled((rig) => {
    rig.box(TEAL, [0, -6, 0], [18, 5, 26]).pair((side) => rig.at([side * 5, 0, 0], [0], harpoon))
      .at([0, 6, 0], [0], harpoon);
  }, 70),
  coolant: cell(CYAN_LIGHT),
  compactorCell: cell(GREEN_LIGHT),
  inflatorCell: cell(RED_LIGHT),
  bandages: aidCase(24, WHITE),
  tonic: modelled((rig) => {
    rig.turned(WHITE, [0, 0, 0], [0, 0, 7, 0, 7, 16, 3, 20, 0, 20]).rod(RED, [0, 19, 0], [0, 25, 0], 3.8);
    rig.box(GREEN_LIGHT, [0, 9, 7], [3, 10, 1]).box(GREEN_LIGHT, [0, 9, 6.6], [9, 3, 1]);
  }, 0),
  medkit: aidCase(25, ORANGE),
  stimulant: modelled((rig) =>
    rig.turned(RED, [0, 0, 0], [0, 0, 7, 0, 7, 20, 0, 22]).rod(CHROME, [0, 20, 0], [0, 28, 0], 6)
      .rod(WARM_LIGHT, [0, 7, 0], [0, 13, 0], 7.2)
  ),
  lifeVest: modelled((rig) => {
    rig.box(GUNMETAL, [0, 12, -3], [20, 24, 5]).pair((side) =>
      rig.box(ORANGE, [side * 6, 11, 2], [10.6, 22, 7], 0.8).box(CHROME, [side * 6, 17, 5.4], [7, 2.4, 0.8])
        .rod(ORANGE, [side * 7, 23, 3], [side * 6, 25, -4], 3)
    );
    rig.box(RUBBER, [0, 6, 1], [23, 2.4, 10]);
  }, -12),
  airTanks: modelled((rig) =>
    tanks(rig, YELLOW).chain(CHROME, [[-5, 26, 0], [-4, 30, 0], [4, 30, 0], [5, 26, 0]], 1.2)
  ),
  jetpack: modelled((rig) =>
    tanks(rig, CHROME).box(RED, [0, 16, 4], [9, 14, 6]).pair((side) =>
      rig.rod(IRON, [side * 6, 3, 0], [side * 7, -5, 0], 2.4, 4.6)
    )
  ),
  goggles: modelled((rig) =>
    rig.ring(RUBBER, [0, 0, -7], 10, 1.6).pair((side) =>
      rig.rod(OLIVE, [side * 5, 0, 0], [side * 5, 0, 8], 4.6).ball(GREEN_LIGHT, [side * 5, 0, 8], [3.4, 3.4, 1])
    )
  ),
  waders: modelled(
    (rig) =>
      rig.pair((side) =>
        rig.rod(YELLOW, [side * 6, 2, 0], [side * 6, 20, 0], 4, 4.8).ball(YELLOW, [side * 6, 3, 4], [4.4, 3.6, 9])
          .box(RUBBER, [side * 6, 0, 4], [9, 2, 18])
      ),
    -50,
  ),
  decoy: modelled((rig, frame) => {
    rig.turned(GUNMETAL, [0, 0, 0], [0, 0, 13, 0, 11, 5, 5, 8, 0, 8]).around(
      3,
      () => rig.chain(BRASS, [[0, 5, 9], [0, 20, 12], [0, 32, 5]], 1.4),
    );
    rig.ball(CYAN_LIGHT, [0, 21, 0], 6 + frame % 2 * 1.5);
  }),
  keyCard: modelled(
    (rig) =>
      rig.box(LIVERY, [0, 0, 0], [38, 22, 2]).box(WHITE, [4, 4, 1], [24, 4, 0.6])
        .box(WARM_LIGHT, [-12, -4, 1], [7, 6, 0.6]),
    -14,
  ),
  /** A pearl that turns in a brass cage. */
  pearl: modelled(
    (rig, frame) =>
      rig.ball(CYAN_LIGHT, [0, 0, 0], 8).ring(BRASS, [0, 0, 0], 12, 1.3, [90, frame * 11.25])
        .ring(CHROME, [0, 0, 0], 12, 1, [70, 90 - frame * 22.5]),
    0,
  ),
} satisfies Record<string, Painter>;

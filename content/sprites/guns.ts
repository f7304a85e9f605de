/** The weapons, in centimetres. Barrels point along −z, and the origin is the top of the grip. */
import {
  BRASS,
  CHROME,
  COPPER,
  CYAN_LIGHT,
  type Finish,
  FIRE_LIGHT,
  GREEN_LIGHT,
  GUNMETAL,
  IRON,
  OLIVE,
  RED,
  RED_LIGHT,
  RUBBER,
  STEEL,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../models/finishes.ts";
import type { Rig } from "../models/rig.ts";

/** A cylinder along the line of fire. */
const tube = (
  rig: Rig,
  finish: Finish,
  x: number,
  y: number,
  back: number,
  front: number,
  radius: number,
  frontRadius = radius,
): Rig => rig.rod(finish, [x, y, back], [x, y, front], radius, frontRadius);

const grip = (rig: Rig, finish = RUBBER): Rig =>
  rig.box(finish, [0, -5, 1], [3, 11, 4.6], 1, [-12]).chain(GUNMETAL, [[0, 0, -6], [0, -3, -5.5], [0, -3.4, -1]], 0.4);

function gauge(rig: Rig, x: number, y: number, z: number, radius: number): void {
  rig.at([x, y, z], [70], () => {
    rig.ring(BRASS, [0, 0, 0], radius, radius / 4).rod(WHITE, [0, -1, 0], [0, 0.1, 0], radius);
    rig.rod(RED, [0, 0.3, 0], [radius * 0.5, 0.3, -radius * 0.6], 0.18);
  });
}

/** `slide` is how far the slide has come back. */
export function pistol(rig: Rig, slide = 0): void {
  grip(rig, WOOD).box(GUNMETAL, [0, 0.6, -6], [3.1, 2.2, 19]);
  tube(rig, IRON, 0, 3, -8, -17.5, 0.95);
  rig.at([0, 3, slide], [0], () => {
    rig.box(CHROME, [0, 0, -6], [3.6, 3.2, 20], 0.9).box(IRON, [0, 1.5, -7], [1.2, 0.5, 15])
      .box(FIRE_LIGHT, [0, 2.2, -15], [0.5, 1, 1]);
    rig.times(5, (cut) => rig.box(GUNMETAL, [0, -0.1, 2.8 - cut * 0.9], [3.7, 2.4, 0.4]))
      .box(IRON, [-1.2, 0.8, -5], [1.3, 1.4, 3.6]);
    rig.pair((side) => rig.box(IRON, [side * 0.9, 2, 3], [0.9, 1, 1]).ball(GREEN_LIGHT, [side * 0.9, 2.1, 3.5], 0.22));
    rig.box(GUNMETAL, [0, -0.4, 4.2], [1.1, 2, 1.2], 1, [25]);
  });
}

export function magazine(rig: Rig): void {
  rig.box(STEEL, [0, 0, 0], [2.2, 10, 3.6]).box(RUBBER, [0, -5, 0], [2.8, 1.2, 4.4])
    .rod(BRASS, [0, 5.4, 1.4], [0, 5.4, -1.6], 0.7, 0.5);
}

/** `pump` is how far the fore-end has come back. */
export function deckGun(rig: Rig, pump = 0): void {
  grip(rig, WOOD).box(WOOD, [0, -0.5, 13], [3.8, 6, 20], 0.8, [8]).box(GUNMETAL, [0, 2.4, -6], [5, 6, 20], 0.85);
  rig.box(BRASS, [0, 2, -7], [5.1, 3, 9]).box(IRON, [0, 5.5, -7], [1.6, 0.7, 17]);
  tube(rig, STEEL, 0, 4, -15, -56, 1.7);
  tube(rig, GUNMETAL, 0, 0.6, -15, -50, 1.4);
  rig.times(6, (band) => tube(rig, IRON, 0, 4, -18 - band * 4, -20 - band * 4, 2.15));
  tube(rig, BRASS, 0, 4, -53, -58, 1.9, 2.6).ball(FIRE_LIGHT, [0, 6.8, -56], 0.5);
  rig.times(6, (rib) => tube(rig, WOOD, 0, 0, pump - 27 - rib * 2.4, pump - 29 - rib * 2.4, 3));
  rig.times(
    3,
    (shell) =>
      rig.rod(RED, [-3.2, 0, -4 - shell * 2.2], [-3.2, 3.6, -4 - shell * 2.2], 0.95)
        .rod(BRASS, [-3.2, 3.6, -4 - shell * 2.2], [-3.2, 4.6, -4 - shell * 2.2], 1),
  );
}

/** Three barrels abreast, which kick back in turn. `firing` is the one that has, or −1. */
export function riveter(rig: Rig, firing = -1): void {
  grip(rig).box(YELLOW, [0, 2.5, -9], [19, 8, 22], 0.82).box(GUNMETAL, [0, 6.6, -9], [7, 2.4, 19])
    .box(IRON, [0, 3, -35], [18, 3, 3]);
  rig.times(3, (barrel) => {
    const x = barrel * 6.4 - 6.4, kick = barrel === firing ? 4 : 0;
    tube(rig, CHROME, x, 4, -18, kick - 44, 1.4);
    tube(rig, GUNMETAL, x, 4, kick - 41, kick - 47, 2.1);
    rig.times(4, (fin) => tube(rig, STEEL, x, 4, kick - 21 - fin * 3, kick - 22.5 - fin * 3, 2.7));
    rig.box(barrel === firing ? FIRE_LIGHT : IRON, [barrel * 2 - 2, 7.8, -4], [1.2, 0.6, 2.4]);
  });
  rig.pair((side) => rig.times(4, (slot) => rig.box(IRON, [side * 5.8, 6.4, -3 - slot * 4], [3, 0.5, 1.6])));
  rig.times(7, (round) => tube(rig, BRASS, -10 - round * 1.5, 4 - round * round * 0.2, -6, -14, 0.8, 0.5));
}

export function harpoon(rig: Rig): void {
  tube(rig, WHITE, 0, 0, 12, -6, 2.6);
  tube(rig, RED, 0, 0, -6, -18, 4, 0);
  rig.at([0, 0, 10], [90], () => rig.around(4, () => rig.box(RED, [0, 0, 3.6], [0.5, 6, 3.6])));
}

export function harpoonLauncher(rig: Rig): void {
  grip(rig);
  tube(rig, TEAL, 0, 6, 20, -42, 5.2);
  tube(rig, GUNMETAL, 0, 6, -40, -48, 5.6, 7);
  for (const z of [8, -14, -32]) tube(rig, z === -32 ? YELLOW : BRASS, 0, 6, z, z - 3, 5.7);
  rig.at([0, 6, -46], [0], harpoon).box(IRON, [-6, 9, -22], [4, 5, 10])
    .box(CYAN_LIGHT, [-6, 9.4, -16.9], [2.6, 2.6, 0.4]);
  rig.chain(RUBBER, [[-6, 7, -19], [-7, 3, -12], [-5, 3, -4]], 0.6).ring(STEEL, [0, 14.5, -40], 2.4, 0.3, [90])
    .box(IRON, [0, 11.4, -10], [2, 1.2, 34]);
}

/** It stands upright, with its middle on the origin. */
export function depthCharge(rig: Rig): void {
  rig.turned(OLIVE, [0, -6, 0], [0, 0, 3, 0, 3.8, 1, 3.8, 11, 3, 12, 0, 12]).rod(YELLOW, [0, 2, 0], [0, 3.6, 0], 3.9);
  rig.pair((end) => rig.ring(STEEL, [0, end * 4.8, 0], 3.7, 0.5)).rod(BRASS, [0, 6, 0], [0, 7.6, 0], 1.5)
    .ball(RED_LIGHT, [0, 8, 0], 1);
}

export function detonator(rig: Rig, pressed: number): void {
  rig.box(YELLOW, [0, 0, 0], [6, 12, 3.6]).box(IRON, [0, 3, 1.6], [4.6, 3.6, 1])
    .box(pressed > 1 ? RED_LIGHT : GREEN_LIGHT, [0, 3, 2], [3.4, 2, 0.6]);
  rig.rod(CHROME, [-2, 6, 0], [-2, 16, 0], 0.3).rod(RED, [1.2, 6, 0], [1.2, 7.8 - pressed * 0.7, 0], 1.2);
}

/** The glowing cell of the compactor, which is drawn apart from it. */
export function compactorCell(rig: Rig, swell = 0): void {
  rig.ball(GREEN_LIGHT, [0, 8, -25], [3.4 + swell, 3.4 + swell, 7]);
}

export function compactor(rig: Rig, shell: Finish, jaws = 0): void {
  grip(rig).ball(shell, [0, 2, -8], [6.4, 5.4, 15]).box(GUNMETAL, [0, 1, -26], [6, 3, 22]);
  rig.times(3, (coil) => rig.ring(COPPER, [0, 2, -2 - coil * 4], 5.4 + coil * 0.3, 0.7, [90]));
  rig.pair((side) =>
    rig.chain(CHROME, [[side * 4, 3, -15], [side * (8 + jaws), 6, -27], [side * (3 + jaws), 7, -42]], 1.4, 0.7)
  );
  gauge(rig, -2.5, 7.6, -12, 1.8);
}

export function flareBattery(rig: Rig, firing = false): void {
  grip(rig).box(RED, [0, 4, -14], [12, 10, 30], 0.85).box(WHITE, [0, 4, -18], [12.3, 10.3, 4], 0.85)
    .box(IRON, [0, 9.4, -9], [3, 1.4, 16]);
  rig.times(4, (bore) => tube(rig, STEEL, (bore & 1) * 5.4 - 2.7, (bore >> 1) * 5 + 2, -28, -42, 2.3, 2.7));
  rig.times(4, (lamp) => rig.box(firing ? FIRE_LIGHT : GREEN_LIGHT, [-5.6, 6, -3 - lamp * 3], [0.8, 1.4, 1.6]));
}

/** It faces +z. */
export function limpetMine(rig: Rig): void {
  rig.box(GUNMETAL, [0, 0, 0], [24, 8, 3]).pair((side) => rig.box(YELLOW, [side * 8.5, 0, 1], [4, 7, 2.6]));
  rig.rod(CHROME, [0, 0, 1], [0, 0, 3], 3.4, 2.8).ball(RED_LIGHT, [0, 0, 3], 1.8);
}

export function chiller(rig: Rig, frost = 0): void {
  grip(rig).box(WHITE, [0, 3, -10], [8, 8, 26], 0.75);
  rig.pair((side) => {
    rig.chain(TEAL, [[side * 6.5, 2, -2], [side * 6.5, 2, -19]], 3.4)
      .chain(COPPER, [[side * 6.5, 3, -22], [side * 6, 5, -29], [side * 2, 4, -34]], 0.7);
    tube(rig, CHROME, side * 6.5, 2, -9, -11, 3.6);
  });
  tube(rig, CYAN_LIGHT, 0, 4, -22, -40, 2 + frost * 0.4);
  rig.times(4, (fin) => rig.ring(STEEL, [0, 4, -25 - fin * 4], 3, 0.6, [90]));
  tube(rig, CHROME, 0, 4, -39, -46, 2.4, 4.4);
  gauge(rig, 0, 8.4, -12, 2.2);
}

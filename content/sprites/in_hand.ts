/** What the player holds, seen in perspective on the 320 by 200 screen. */
import { CHROME, CYAN_LIGHT, LIVERY, ORANGE, RUBBER, WHITE } from "../models/finishes.ts";
import type { Vector } from "../models/mesh.ts";
import { render } from "../models/render.ts";
import { type Model, ORIGIN, partsOf, placement, type Rig, type Turn } from "../models/rig.ts";
import { type AnchoredPicture, overlaid } from "../paint/picture.ts";
import { flash } from "./effects.ts";
import {
  chiller,
  compactor,
  compactorCell,
  deckGun,
  depthCharge,
  detonator,
  flareBattery,
  harpoonLauncher,
  magazine,
  pistol,
  riveter,
} from "./guns.ts";
import { boot, grasp, openHand } from "./hands.ts";

/** A place on the screen. */
type Spot = readonly [x: number, y: number];

type NumberedPicture = [tile: number, picture: AnchoredPicture];

const FOCAL_LENGTH = 230;

/** Reaches past the screen, for wide windows and for the bob of a walk. */
const WINDOW = [-215, -100, 215, 120] as const;

/** Sees `model` at `place` before the eye. `anchor` is where the HUD puts this tile when the player stands still. */
function view(anchor: Spot, place: Vector, turn: Turn, model: Model): AnchoredPicture {
  const picture = render(partsOf(model, 8), {
    view: placement(place, turn),
    focalLength: FOCAL_LENGTH,
    window: WINDOW,
  });
  return { ...picture, anchorX: picture.anchorX + anchor[0] - 160, anchorY: picture.anchorY + anchor[1] - 100 };
}

function flashAt(anchor: Spot, [x, y]: Spot, size: number, frame: number): AnchoredPicture {
  return { ...flash(size, size, frame), anchorX: size / 2 + anchor[0] - x, anchorY: size / 2 + anchor[1] - y };
}

const held = (gun: Model): Model => (rig) => {
  gun(rig);
  grasp(rig, 1);
};

/** The left hand, cupping a barrel at the given place. */
const support = (rig: Rig, place: Vector): Rig =>
  rig.at(place, [-70, 0, 0], () => rig.at([0, 5, 0], [0, 180], () => grasp(rig, 1, 2.6, [14, -22, 15])));

function pistolTiles(): NumberedPicture[] {
  const at: Spot = [195, 180];
  const firing = held((rig) => pistol(rig, 3));
  const kicked = view(at, [7.5, -10.5, -32], [9, 5], firing), burst = flashAt(at, [189, 124], 56, 0);
  const clip = (rig: Rig): void => void rig.at([0, 3, -1], [0], magazine);
  return [
    [2524, view(at, [7.5, -10.8, -33], [2, 5], held(pistol))],
    [2525, overlaid(burst, view(at, [7.5, -10.8, -33], [3, 5], firing))],
    [2526, kicked],
    [2528, view([194, 166], [9, -11, -35], [24, 22, -14], firing)],
    [2529, view([224, 156], [11, -10, -38], [38, 36, -24], firing)],
    [2530, view([160, 150], [0, -8, -32], [0, 60, -20], magazine)],
    [
      2532,
      view([184, 171], [3, -13, -30], [10, 0, -25], (rig) => {
        clip(rig);
        grasp(rig, -1);
      }),
    ],
  ];
}

function deckGunTiles(): NumberedPicture[] {
  const carried = (pump: number): Model =>
    held((rig) => {
      deckGun(rig, pump);
      support(rig, [0, -0.5, pump - 33]);
    });
  return [
    [2613, view([150, 138], [9, -14.5, -22], [2, 4], carried(0))],
    [2614, flashAt([172, 137], [174, 126], 60, 1)],
    [2615, flashAt([172, 137], [174, 126], 76, 2)],
    [2616, view([162, 156], [9.5, -14, -20], [4, 2], carried(0))],
    [2617, view([202, 146], [12, -16, -24], [14, 12, -14], carried(0))],
    [2618, view([238, 132], [14, -17, -26], [24, 18, -28], carried(3))],
    [2619, view([244, 132], [14.5, -17.5, -25], [25, 18, -30], carried(11))],
  ];
}

function compactorTiles(): NumberedPicture[] {
  const seen = (anchor: Spot, model: Model): AnchoredPicture => view(anchor, [12, -15, -26], [2, 8], model);
  return [
    ...[ORANGE, WHITE].flatMap((shell, kind) =>
      [0, 1].map((open): NumberedPicture => [
        2554 + kind * 2 + open,
        seen([228, 194], held((rig) => compactor(rig, shell, open * 2))),
      ])
    ),
    ...[0, 0.6, 1.4, 2, 1].map((
      swell,
      frame,
    ): NumberedPicture => [2558 + frame, seen([224, 194], (rig) => compactorCell(rig, swell))]),
  ];
}

function handTiles(): NumberedPicture[] {
  const holding = (side: number, girth: number, thing: Model): Model => (rig) => {
    rig.at([0, -2, -0.5], [0], thing);
    grasp(rig, side, girth);
  };
  const card = (rig: Rig): void =>
    void rig.box(LIVERY, [0, 6, 0], [6, 9.5, 0.5]).box(CHROME, [0, 8.5, 0.2], [4, 2, 0.5]);
  const flexing = (curl: number): Model => (rig) =>
    rig.pair((side) => rig.at([side * (12 - curl * 3), 0, 0], [-20, 0, side * 32], () => openHand(rig, side, curl)));
  return [
    [2521, view([232, 186], [17, -21, -42], [-28, 8, 14], boot)],
    [2522, view([172, 150], [5, -15, -48], [-4, 12, 8], boot)],
    ...[0, 1, 2].flatMap((frame): NumberedPicture[] => [
      [
        2563 + frame,
        view(
          [150, 195],
          [-13 + frame * 2, -13.5 + frame, -34 - frame * 4],
          [-25, 0, -48 + frame * 14],
          (rig) => openHand(rig, -1, 0.3 - frame * 0.15),
        ),
      ],
      [
        2570 + frame,
        view([102, 194], [-10, -11.5 - frame * 0.3, -33], [-12, 14], holding(-1, 2.8, (rig) => detonator(rig, frame))),
      ],
    ]),
    [2568, view([143, 152], [-4, -8, -34], [-20, 10], holding(-1, 1, card))],
    [2573, view([202, 196], [11, -11.5, -34], [-10, -10, 10], holding(1, 3.2, depthCharge))],
    [2574, view([202, 186], [10, -7, -34], [-35, 0, 18], holding(1, 3.2, depthCharge))],
    [2575, view([202, 186], [8, -10, -38], [-50, 0, 14], (rig) => openHand(rig, 1, 0.1))],
    ...[0, 1].map((frame): NumberedPicture => [
      2576 + frame,
      view([170, 180], [6, -11, -36], [-40, 0, 12], (rig) => openHand(rig, 1, 0.4 - frame * 0.4)),
    ]),
    [1640, view([230, 200], [11, -12, -28], [-30, 0, 14], (rig) => openHand(rig, 1, 1))],
    ...[0.1, 0.4, 0.75, 1].map((
      curl,
      frame,
    ): NumberedPicture => [2324 + frame, view([160, 174], [0, -12, -36], [0], flexing(curl))]),
  ];
}

/** The spray at the chiller's mouth. */
const frostAt = (frame: number): Model => (rig) =>
  rig.times(7, (shard) => {
    const tip: Vector = [Math.sin(shard + frame) * 9, 11 + Math.cos(shard * 2 + frame) * 4, -54];
    rig.rod(CYAN_LIGHT, [0, 7, -48], tip, 0.9, 0);
  });

export function inHandTiles(): NumberedPicture[] {
  const riveting = (anchor: Spot, barrel: number): AnchoredPicture =>
    view(anchor, [3.5, -16.5, -27], [1, 0], (rig) => riveter(rig, barrel));
  const chilling = (anchor: Spot, frost: number): AnchoredPicture =>
    view(anchor, [12, -15, -25], [2, 8], held((rig) => chiller(rig, frost)));
  const flares = (firing: boolean): AnchoredPicture =>
    view([280, 174], [20, -16, -29], [2, 7], held((rig) => flareBattery(rig, firing)));
  return [
    ...pistolTiles(),
    ...deckGunTiles(),
    ...compactorTiles(),
    ...handTiles(),
    [2536, riveting([180, 196], -1)],
    ...[-1, 0, 1, 2].map((barrel, frame): NumberedPicture => [2537 + frame, riveting([190, 169], barrel)]),
    ...[0, 1, 2].map((frame): NumberedPicture => [2541 + frame, flashAt([0, 0], [0, -17], 40, frame)]),
    [2544, view([171, 107], [16, -16, -24], [2, 7], harpoonLauncher)],
    ...[0, 1].map((frame): NumberedPicture => [2545 + frame, flashAt([171, 107], [204, 116], 84 + frame * 24, frame)]),
    [2510, flares(false)],
    [2511, overlaid(flashAt([280, 174], [200, 126], 70, 1), flares(true))],
    [2548, chilling([222, 197], 0)],
    [2550, chilling([222, 211], 1)],
    ...[0, 1, 2].map((
      frame,
    ): NumberedPicture => [2551 + frame, view([222, 185], [12, -15, -25], [2, 8], frostAt(frame))]),
    // The rim of the diving mask.
    [2581, {
      ...render(
        partsOf((rig) => rig.chain(RUBBER, [[-54, 22, 0], [-40, 6, 0], [10, 2, 0], [44, 8, 0], [58, 22, 0]], 7), 1),
        { view: placement(ORIGIN, [0]), window: [-58, -29, 59, 0] },
      ),
      anchorX: 58,
      anchorY: 14,
    }],
  ];
}

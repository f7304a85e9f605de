/** Every sound, and the numbers that ask for it. The first number is the one that our scripts use. */
import { numbersIn, type Span } from "../span.ts";
import type { Layer } from "./synth.ts";

/** The bits of `definesound`. */
const SoundFlag = { Looping: 1, Ambient: 2, Voice: 4 } as const;

export interface Sound {
  readonly numbers: readonly Span[];
  readonly layers: readonly Layer[];
  readonly flags: number;
}

const layer =
  (source: Layer["source"]) =>
  (length: number, from: number, to: number, gain: number, more: Partial<Layer> = {}): Layer => ({
    source,
    length,
    pitch: [from, to],
    gain,
    ...more,
  });
const noise = layer("noise"), sine = layer("sine"), square = layer("square"), saw = layer("saw");

const sound = (numbers: readonly Span[], layers: readonly (Layer | Layer[])[], flags = 0): Sound => ({
  numbers,
  layers: layers.flat(),
  flags,
});

/** Struck metal, whose overtones are out of tune. */
const clang = (pitch: number, length: number, gain: number, start = 0): Layer[] => [
  noise(0.03, 3000, 2000, gain, { start }),
  ...[1, 2.76, 5.4].map((ratio, order) =>
    sine(length / (order + 1), pitch * ratio, pitch * ratio, gain / (order + 1.4), { start })
  ),
];

const bang = (length: number, depth: number, start = 0): Layer[] => [
  noise(0.06, 5000, 2500, 1.6, { start }),
  noise(length, depth * 14, depth, 1.5, { start }),
  sine(length * 0.6, depth * 1.6, depth * 0.4, 1.3, { start }),
];

const throat = (length: number, from: number, to: number, vowel: number, rasp = 0.05): Layer[] => [
  ...[1, 2.1].map((ratio) =>
    saw(length, from, to, 1.3 / ratio, {
      formant: [vowel * ratio, vowel * ratio * 0.7],
      warble: [31, rasp],
      attack: 0.15,
    })
  ),
  noise(length, vowel * 2, vowel, 0.2, { attack: 0.2 }),
];

const notes = (make: typeof sine, step: number, pitches: readonly number[], gain = 0.5): Layer[] =>
  pitches.map((pitch, index) => make(step * 2.5, pitch, pitch, gain, { start: index * step }));

const bubbles = (count: number, step: number): Layer[] =>
  Array.from(
    { length: count },
    (_, index) => sine(0.09, 280 + index * 173 % 400, 900 + index * 311 % 600, 0.4, { start: index * step }),
  );

const STEADY = { steady: true, attack: 0.02 } as const;
const { Looping, Ambient, Voice } = SoundFlag;

const WEAPONS = {
  kick: sound([0, 8], [sine(0.16, 150, 50, 1.3), noise(0.09, 1200, 300, 0.8)]),
  ricochet: sound([1], [noise(0.04, 4000, 3000, 0.6), sine(0.3, 3200, 1100, 0.25, { warble: [45, 0.03] })]),
  bodyHit: sound([2], [noise(0.1, 900, 300, 0.9), clang(620, 0.1, 0.3)]),
  pistol: sound([3], [bang(0.3, 130), clang(900, 0.06, 0.25, 0.07)]),
  eject: sound([4], [clang(1100, 0.07, 0.5), noise(0.12, 1500, 3000, 0.25, { start: 0.04 })]),
  insert: sound([5, 219], [clang(700, 0.07, 0.5), clang(1250, 0.09, 0.6, 0.1)]),
  riveter: sound([6], [bang(0.17, 160), clang(480, 0.12, 0.5)]),
  launch: sound([7, 244], [bang(0.2, 90), noise(0.8, 900, 3000, 0.7, { attack: 0.1 })]),
  blast: sound([9, 14, 17, 327, 393], [bang(1.6, 48), bang(0.7, 70, 0.09), noise(1.8, 200, 60, 0.8, { attack: 0.2 })]),
  chill: sound([10], [noise(0.25, 6000, 2500, 0.5), sine(0.22, 1900, 2900, 0.3, { warble: [60, 0.1] })]),
  compact: sound([11, 388], [square(0.5, 1400, 120, 0.6, { warble: [28, 0.2] })]),
  shrink: sound([12, 246], [sine(0.9, 200, 1800, 0.7, { warble: [14, 0.15] })]),
  swell: sound([315, 386], [saw(0.9, 500, 60, 0.8, { warble: [11, 0.15], formant: [900, 300] })]),
  bounce: sound([13, 15], [clang(340, 0.25, 0.8)]),
  arm: sound([16, 212, 213], [notes(square, 0.06, [1320, 1760], 0.3)]),
  deckGun: sound([109], [bang(0.75, 72), bang(0.2, 110, 0.015)]),
  pump: sound([169], [noise(0.08, 900, 2400, 0.6), clang(520, 0.08, 0.6, 0.07), clang(760, 0.1, 0.7, 0.22)]),
};

const WORLD = {
  crash: sound([18, 148, 380], [clang(170, 0.5, 0.9), clang(263, 0.4, 0.6, 0.08), noise(0.3, 2000, 500, 0.6)]),
  glass: sound([19, 20, 303], [
    noise(0.35, 6000, 4000, 0.7),
    ...[0, 1, 2, 3, 4].map((shard) => clang(1500 + shard * 377 % 700, 0.2, 0.3, shard * 0.07)),
  ]),
  spark: sound([21, 35, 351], [
    saw(0.4, 100, 90, 0.6, { warble: [23, 0.6] }),
    noise(0.4, 5000, 4000, 0.5, { warble: [17, 0.8] }),
  ]),
  splash: sound([22, 40, 28, 79], [noise(0.55, 2600, 700, 0.6, { attack: 0.06 }), bubbles(4, 0.08)]),
  squelch: sound([69, 34, 149, 163, 283], [
    noise(0.35, 1400, 200, 0.9, { warble: [26, 0.6] }),
    sine(0.2, 160, 60, 0.8),
  ]),
  teleport: sound([70, 183], [
    notes(sine, 0.06, [330, 494, 740, 1109, 1661]),
    noise(0.6, 800, 6000, 0.25, { attack: 0.4 }),
  ]),
  lift: sound([71, 261], [clang(110, 0.2, 0.6), saw(1.5, 55, 75, 0.5, { ...STEADY, formant: [300, 500] })]),
  liftStop: sound([73], [clang(95, 0.4, 0.9), noise(0.4, 3000, 1500, 0.2)]),
  door: sound([74, 166, 167, [256, 260], 262, 286, 287], [
    clang(140, 0.2, 0.6),
    noise(0.7, 3500, 1200, 0.3, { attack: 0.1 }),
    saw(0.8, 70, 110, 0.6, { attack: 0.3, formant: [350, 700] }),
  ]),
  hinge: sound([165], [
    clang(600, 0.07, 0.4),
    saw(0.5, 310, 420, 0.3, { attack: 0.3, warble: [19, 0.06], formant: [1400, 1900] }),
  ]),
  tram: sound([75, 80, 125], [
    noise(2, 140, 140, 0.5, STEADY),
    ...[0.2, 0.36, 1.2, 1.36].map((start) => clang(130, 0.14, 0.5, start)),
  ]),
  click: sound([76, 272, 243, 248], [clang(800, 0.05, 0.6), clang(430, 0.09, 0.6, 0.06)]),
  rumble: sound([81, 352, [231, 240]], [noise(2.6, 160, 45, 1.2, { attack: 0.1, warble: [7, 0.4] })]),
  horn: sound(
    [83, 82, 357, 394],
    [82, 123].map((pitch) => saw(1.6, pitch, pitch * 0.98, 0.7, { steady: true, attack: 0.12, formant: [420, 380] })),
  ),
  thud: sound([158, 42], [sine(0.18, 110, 40, 1.1), noise(0.1, 500, 150, 0.5)]),
  stomp: sound([156], [sine(0.5, 70, 28, 1.5), clang(85, 0.5, 0.6)]),
  step: sound([43], [clang(190, 0.12, 0.35)]),
  drip: sound([92], [sine(0.1, 700, 1700, 0.4)]),
  hiss: sound([93, 68, 49, 50, 51, 255], [noise(0.9, 2800, 2600, 0.3, STEADY), noise(0.9, 250, 250, 0.2, STEADY)]),
  pickUp: sound([210], [notes(square, 0.05, [587, 880], 0.3)]),
  prize: sound([106, 206, 107, 78, 221, 264, 229], [notes(square, 0.07, [392, 494, 587, 784], 0.28)]),
  heal: sound([216, 217, 36], [noise(0.25, 4000, 2000, 0.25), notes(sine, 0.09, [523, 784])]),
  bell: sound([395, 249, [195, 197], 199], [clang(392, 2, 0.7)]),
  squeak: sound([247], [notes(sine, 0.05, [3100, 3500, 2900], 0.25)]),
};

const AMBIENCE = {
  engine: sound([84, 77, 85, 87, 89, 279, 379], [
    saw(2, 49, 49, 0.4, { ...STEADY, formant: [200, 200], warble: [8, 0.05] }),
    noise(2, 300, 300, 0.12, STEADY),
  ], Looping | Ambient),
  relays: sound([86, 277], [
    notes(square, 0.17, [880, 1320, 660, 1760, 990, 740, 1480, 880], 0.07),
    sine(2, 100, 100, 0.08, STEADY),
  ], Ambient),
  gurgle: sound([88, 90, 220, 48], [bubbles(11, 0.17), noise(2, 250, 250, 0.15, STEADY)], Ambient),
  surf: sound([382, 91, 308, 358, [170, 175], [177, 182], [184, 190], 281, 282], [
    noise(4, 400, 1500, 0.6, { attack: 0.5 }),
    noise(4, 200, 200, 0.12, STEADY),
  ], Looping | Ambient),
  crackle: sound([194], [
    noise(1.5, 500, 500, 0.15, STEADY),
    ...[0.1, 0.37, 0.5, 0.93, 1.2].map((start) => noise(0.02, 3500, 3000, 0.6, { start })),
  ], Ambient),
};

const VOICES = {
  grunt: sound([38, 209, 207, 200], [throat(0.2, 130, 95, 560)], Voice),
  hurt: sound([211, [274, 276], [304, 307]], [throat(0.34, 175, 110, 720)], Voice),
  death: sound([41, 37, 72, 203, 245, 270, 271], [throat(1.1, 210, 70, 800, 0.09)], Voice),
  breath: sound([25, 23, 24, 218], [noise(0.55, 900, 1500, 0.5, { attack: 0.5 })], Voice),
  heartbeat: sound([39], [sine(0.14, 70, 40, 1), sine(0.14, 60, 38, 0.8, { start: 0.2 })]),
  knuckles: sound([215, 33, 208], [0, 0.07, 0.11].map((start) => noise(0.03, 1800, 900, 0.7, { start }))),
  deckhandAlert: sound([111, 110, 126, 146], [notes(square, 0.08, [440, 311, 622], 0.4)]),
  deckhandAttack: sound([112, 127, 147], [saw(0.26, 1700, 220, 0.7), noise(0.06, 4000, 2000, 0.5)]),
  deckhandPain: sound([113, 128, 161, 133], [square(0.2, 700, 350, 0.5, { warble: [50, 0.3] }), clang(510, 0.15, 0.4)]),
  deckhandDeath: sound([114, 129, 162, 134], [
    square(0.9, 620, 40, 0.6, { warble: [18, 0.2] }),
    clang(210, 0.3, 0.6, 0.5),
  ]),
  bailiffAlert: sound([121, 120], [throat(0.8, 62, 84, 330), bubbles(4, 0.14)]),
  bailiffAttack: sound([122], [bang(0.6, 84)]),
  bailiffPain: sound([123], [clang(240, 0.4, 0.7), throat(0.25, 90, 70, 360)]),
  bailiffDeath: sound([124], [throat(1, 85, 38, 380), noise(1.2, 4000, 900, 0.4), bubbles(7, 0.13)]),
  skipjackAlert: sound([117, 115, 26], [throat(0.5, 380, 620, 1500, 0.25)]),
  skipjackAttack: sound([116, 64], [noise(0.22, 900, 3500, 0.8, { attack: 0.3 })]),
  skipjackPain: sound([118], [throat(0.2, 760, 480, 1700, 0.2)]),
  skipjackDeath: sound([119], [throat(0.8, 700, 130, 1500, 0.3)]),
  lanternjawAlert: sound([141, 140], [
    sine(1.2, 190, 420, 0.8, { attack: 0.4, warble: [6, 0.06] }),
    throat(1, 95, 140, 500),
  ]),
  lanternjawAttack: sound([142, 159, 160], [sine(0.7, 260, 1500, 0.7, { warble: [32, 0.3] })]),
  lanternjawPain: sound([143], [throat(0.35, 300, 190, 650, 0.12)]),
  lanternjawDeath: sound([144], [throat(1.3, 330, 55, 600, 0.15), bubbles(6, 0.16)]),
  foremanAlert: sound([136, 135, 131], [notes(saw, 0.22, [233, 175], 0.6)]),
  foremanAttack: sound([137, 132], [bang(0.25, 100), noise(0.6, 1200, 3200, 0.5)]),
  foremanPain: sound([138], [clang(300, 0.35, 0.9)]),
  foremanDeath: sound([139], [saw(1.3, 500, 45, 0.7), bang(0.9, 60, 0.5)]),
  shellbackAlert: sound(
    [317, 316],
    [0, 1, 2, 3, 4, 5].map((tap) => noise(0.04, 1500 + tap * 200, 1200, 0.9, { start: tap * 0.06 })),
  ),
  shellbackAttack: sound([318], [noise(0.12, 700, 3000, 0.5, { attack: 0.8 }), clang(950, 0.1, 0.9, 0.12)]),
  shellbackPain: sound([319], [throat(0.25, 150, 110, 1900, 0.5)]),
  shellbackDeath: sound([320], [throat(1, 160, 45, 1700, 0.5)]),
  harbourmasterAlert: sound(
    [97, 96, 102, 151, 342, 284, 294, 371],
    [55, 82, 116].map((pitch) => saw(2.2, pitch, pitch, 0.8, { steady: true, attack: 0.15, formant: [300, 520] })),
  ),
  harbourmasterAttack: sound([98], [bang(0.2, 95)]),
  harbourmasterPain: sound([99], [clang(98, 0.9, 1)]),
  harbourmasterDeath: sound([100], [
    saw(3, 110, 24, 1, { formant: [600, 120] }),
    bang(1.2, 50, 0.4),
    bang(1.6, 42, 1.3),
  ]),
};

export const SOUNDS = { ...WEAPONS, ...WORLD, ...AMBIENCE, ...VOICES };

export type SoundName = keyof typeof SOUNDS;

export const soundNumber = (name: SoundName): number => numbersIn(SOUNDS[name].numbers[0])[0];

export const soundFile = (name: SoundName): string => `SOUND${String(soundNumber(name)).padStart(3, "0")}.VOC`;

/** Which creature takes the place of each of Duke's, and where its frames lie. Art and scripts both read this. */
import type { Body } from "./anatomy.ts";
import { bailiff } from "./bailiff.ts";
import { deckhand } from "./deckhand.ts";
import { harbourmaster } from "./harbourmaster.ts";
import { lanternjaw } from "./lanternjaw.ts";
import { foreman } from "./machines.ts";
import { rigger } from "./rigger.ts";
import { shellback } from "./shellback.ts";
import { skipjack } from "./skipjack.ts";

/** A creature is seen from the front, the back and three angles between; the other side is their mirror image. */
export const VIEWS = 5;
export const WALK_FRAMES = 4;
export const DEATH_FRAMES = 5;

export interface Creature {
  readonly body: Body;
  /** The tile that maps place. It decides the size that shots must hit. */
  readonly tile: number;
  /** The last tile of its run. */
  readonly last: number;
  /** First tiles: four steps in five views; aiming and striking in five views; a flinch, and then five of its fall. */
  readonly walk: number;
  readonly attack: number;
  readonly pain: number;
}

export const CREATURES = {
  rigger: { body: rigger, tile: 1405, last: 1519, walk: 1425, attack: 1445, pain: 1510 },
  deckhand: { body: deckhand, tile: 1680, last: 1767, walk: 1685, attack: 1715, pain: 1729 },
  lanternjaw: { body: lanternjaw, tile: 1820, last: 1879, walk: 1825, attack: 1860, pain: 1850 },
  foreman: { body: foreman, tile: 1920, last: 1959, walk: 1922, attack: 1942, pain: 1952 },
  bailiff: { body: bailiff, tile: 2000, last: 2079, walk: 2005, attack: 2030, pain: 2055 },
  skipjack: { body: skipjack, tile: 2120, last: 2199, walk: 2125, attack: 2170, pain: 2180 },
  harbourmaster: { body: harbourmaster, tile: 2630, last: 2696, walk: 2635, attack: 2660, pain: 2680 },
  shellback: { body: shellback, tile: 4610, last: 4704, walk: 4620, attack: 4640, pain: 4684 },
} as const satisfies Record<string, Creature>;

/** The first of five views. */
export const RIGGER_CROUCH_TILE = 1491;

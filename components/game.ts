/** State that belongs to the whole game rather than to a sprite or a player. */
import { NONE } from "../engine/formats/columns.ts";
import { defineRecord, type Fields } from "./record.ts";

export const TICS_PER_SECOND = 30;

/** Counts of the 120 Hz clock in a tic. */
export const CLOCK_PER_TIC = 4;

/** Many of the original's timers count this many tics as a second. */
export const NOMINAL_SECOND = 26;

export const Outcome = {
  Playing: 0,
  LevelFinished: 1,
  /** The only player is dead and has asked to start again. */
  RestartWanted: 2,
} as const;

/** The stages of the cheat that hides monsters. A monster that was hidden needs `Forced` to be seen and hit again. */
export const MonsterCheat = { Off: 0, Hidden: 1, Forced: 2 } as const;

/** The cheats that stay on, from level to level. */
const CHEAT_SCHEMA = {
  godMode: false,
  noClipping: false,
  /** The use key throws money. */
  cashman: false,
  monsterCheat: MonsterCheat.Off,
};

const GAME_SCHEMA = {
  ...CHEAT_SCHEMA,
  tic: 0,
  /** The state of the random generator. */
  seed: 17,
  /** One random number, signed and 16 bits wide, drawn at the start of each tic, that anything may read. */
  ticRandom: 0,
  paused: false,
  quakeTics: 0,
  /** The sprite that a recorded demo is seen from in this tic. */
  demoCamera: NONE,
  /** Totals for the tally. */
  enemyCount: 0,
  secretCount: 0,
  startCount: 0,
  /** The next place in the ring of decals. */
  nextDecal: 0,
  outcome: Outcome.Playing,
  episodeFinished: false,
  /** Once the level is finished, the level that follows, from 0. */
  nextLevel: 0,
  /** The level that the secret exit leads to, from 1. */
  secretLevel: 0,
  /** On a secret level, the level to go on with, from 0; otherwise 0. */
  returnLevel: 0,
};

export const GAME_RECORD = defineRecord(GAME_SCHEMA);
export type Game = Fields<typeof GAME_SCHEMA>;

export function carryCheats(from: Game, to: Game): void {
  for (const name in CHEAT_SCHEMA) Reflect.set(to, name, Reflect.get(from, name));
}

export const MAX_STARTS = 16;
export const START_SCHEMA = {
  x: Int32Array,
  y: Int32Array,
  z: Int32Array,
  angle: Int16Array,
  sector: Int16Array,
} as const;

export const MAX_DECALS = 1024;
export const DECAL_SCHEMA = { id: Int16Array } as const;

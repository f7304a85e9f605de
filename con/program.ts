/** Compiled scripts: immutable data that any number of worlds can share. `linkProgram` makes the code runnable. */
import type { Columns } from "../engine/formats/columns.ts";
import type { Routine } from "./ir.ts";
import type { Settings } from "./settings.ts";

export const SOUND_LIMIT = 4096;
export const QUOTE_LIMIT = 4096;
export const WEAPON_COUNT = 12;

/** An action, move or AI is named by this plus its row. Scripts also keep plain numbers where such references go. */
export const FIRST_REFERENCE = 1 << 24;

/** The row of `actions`, `moves` or `ais` that a reference names. A plain number gives row 0, which is all zeros. */
export function recordRow(program: Program, reference: number): number {
  const row = reference - FIRST_REFERENCE;
  return row > 0 && row < program.recordCount ? row : 0;
}

interface Actions {
  /** Counted from the actor's tile. */
  readonly firstFrame: Int32Array;
  readonly frameCount: Int32Array;
  /** How many directions each frame is drawn from: 1, 2, 3, 4, 5 or 7. */
  readonly viewCount: Int32Array;
  /** 1 plays forwards and −1 backwards. */
  readonly step: Int32Array;
  /** A frame lasts until more than this many counts of the 120 Hz clock have passed. */
  readonly delay: Int32Array;
}

interface Moves {
  readonly speed: Int32Array;
  readonly speedZ: Int32Array;
}

interface Ais {
  /** A reference, as is `move`. */
  readonly action: Int32Array;
  readonly move: Int32Array;
  readonly moveFlags: Int32Array;
}

/** What follows `actor` or `useractor`, by tile. A tile with no script has zeros. */
export const ACTOR_SCHEMA = {
  hasScript: Uint8Array,
  /** Its index in `routines`. */
  routine: Int32Array,
  strength: Int32Array,
  /** A reference, as is `move`. */
  action: Int32Array,
  move: Int32Array,
  moveFlags: Int32Array,
  /** The first value of `useractor`: 0 is no enemy, 1 an enemy, 2 an enemy that keeps to its sector. */
  type: Uint8Array,
} as const;

export interface SoundInfo {
  readonly file: string;
  /** Each playing takes a pitch between these two, in hundredths of a semitone. */
  readonly pitchFrom: number;
  readonly pitchTo: number;
  readonly priority: number;
  /** 1 repeats, 2 is ambient, 4 is the hero's speech, 8 is adult, 16 is heard everywhere. */
  readonly flags: number;
  /** Added to the distance from the listener, so a negative value is louder. */
  readonly extraDistance: number;
}

export interface LevelInfo {
  /** From 0, as is `level`. */
  readonly volume: number;
  readonly level: number;
  readonly file: string;
  readonly title: string;
  readonly parSeconds: number;
  readonly designerSeconds: number;
}

export interface Program {
  /** The files that it was compiled from, by upper-case name, the entry first. */
  readonly sources: ReadonlyMap<string, Uint8Array>;
  /** The value of every `define`, and the reference of every action, move and AI. */
  readonly defines: ReadonlyMap<string, number>;
  /** The three tables below are views of the same rows, so a move that is used as an action reads as in DOS. */
  readonly recordCount: number;
  readonly actions: Actions;
  readonly moves: Moves;
  readonly ais: Ais;
  readonly actors: Columns<typeof ACTOR_SCHEMA>;
  readonly routines: readonly Routine[];
  readonly settings: Settings;
  readonly quotes: readonly (string | undefined)[];
  readonly sounds: readonly (SoundInfo | undefined)[];
  /** Sorted by volume, then level. */
  readonly levels: readonly LevelInfo[];
  readonly volumeNames: readonly (string | undefined)[];
  readonly skillNames: readonly (string | undefined)[];
  /** File names, by volume and then level. */
  readonly levelMusic: readonly (readonly string[] | undefined)[];
  /** The files of `music 0`: the title song comes first. */
  readonly themeMusic: readonly string[];
}

/** Both count from 0. */
export function findLevel({ levels }: Program, volume: number, level: number): LevelInfo | undefined {
  return levels.find((entry) => entry.volume === volume && entry.level === level);
}

/** A run: a level's options, each tic's inputs and, if it was recorded, how the state changed. See docs/cli.md. */
import type { Input } from "../../components/input.ts";
import type { GameOptions } from "../options.ts";

export const RUN_VERSION = 1;
export const TABLE_NAMES = ["player", "sprite", "sector", "wall"] as const;
export type TableName = typeof TABLE_NAMES[number];

/** The options that a run's header holds, in its order. */
export const RUN_OPTION_NAMES = [
  "skill",
  "players",
  "mode",
  "sprites",
  "monsters",
  "friendlyFire",
  "markers",
  "respawnMonsters",
  "respawnItems",
  "respawnInventory",
] as const;

/** A header holds these too if its level is one of the campaign. */
export const PLACE_NAMES = ["episode", "level"] as const;

export type RunOptions =
  & Pick<GameOptions, typeof RUN_OPTION_NAMES[number] | typeof PLACE_NAMES[number]>
  & Partial<Pick<GameOptions, "armed">>;
export type ColumnNames = Readonly<Record<TableName, readonly string[]>>;

type Place = [x: number, y: number, z: number, sector: number, angle: number];

export type SpawnOperation = readonly [name: "spawn", player: number, ...place: Place, tile: number];

export type Operation =
  | readonly [name: "warp", player: number, ...place: Place]
  | readonly [name: "heal" | "arm" | "steady" | "enter" | "leave", player: number]
  | readonly [name: "wield", player: number, weapon: number]
  | SpawnOperation;

/** `[index, column, change, column, change, ...]`. */
export type ChangeRow = readonly number[];

/** How the state differs from the tic before. */
export type Changes = { readonly [Table in TableName]?: readonly ChangeRow[] } & {
  /** Only a tic that has this is checked. */
  readonly seed?: number;
  readonly sounds?: readonly number[];
};

export interface RunTic {
  readonly before: readonly Operation[];
  /** One for each player. */
  readonly inputs: readonly Input[];
  readonly changes: Changes;
}

export interface Run {
  /** Its file, for messages. */
  readonly name: string;
  readonly map: string;
  readonly options: RunOptions;
  /** What the column numbers in `changes` stand for. */
  readonly columns: ColumnNames;
  /** Tic 0 is the level as it starts, and has no inputs. */
  readonly tics: readonly RunTic[];
  /** The state's hash after the last tic, if the file gives it. */
  readonly hash?: number;
  /** Whether the players bring their belongings from the level before. */
  readonly carry?: boolean;
  /** The levels that follow in the same file. Only the first has this. */
  readonly sequels?: readonly Run[];
}

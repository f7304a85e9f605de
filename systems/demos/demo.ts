/** A demo in the game's own terms, and its DOS file. See docs/demos.md. */
import { Button, type Input } from "../../components/input.ts";
import { findLevel, type Program } from "../../con/program.ts";
import { createColumns } from "../../engine/formats/columns.ts";
import {
  DMO_MAP_NAME_BYTES,
  DMO_VERSIONS,
  PACKET_LIMIT,
  PACKET_SCHEMA,
  readDmo,
  writeDmo,
} from "../../engine/formats/dmo.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { checkOptions, CLASSIC_CAPACITY, DEFAULT_OPTIONS, type GameMode, type GameOptions } from "../options.ts";
import type { Run } from "../runs/run.ts";
import { ALL_COLUMNS } from "../runs/tables.ts";

/** The switches that a header holds under the options' own names. */
const SWITCHES = ["friendlyFire", "respawnMonsters", "respawnItems", "respawnInventory"] as const;
const NUMBERS = ["episode", "level", "skill", "players"] as const;
/** By the header's game type. */
const MODES: readonly GameMode[] = ["dukematch", "coop", "dukematch-no-spawn"];

/** All that a demo's file can hold. Every other option has its default. */
export type DemoOptions = Pick<GameOptions, typeof SWITCHES[number] | typeof NUMBERS[number] | "mode" | "monsters">;

export interface Demo {
  /** The map's file, or "" for the scripts' map of the episode and level. */
  readonly map: string;
  readonly options: DemoOptions;
  /** One for each player. */
  readonly names: readonly string[];
  /** For each tic, an input for each player. */
  readonly tics: readonly (readonly Input[])[];
}

function pick<Name extends string, From, To>(
  from: Readonly<Record<Name, From>>,
  names: readonly Name[],
  convert: (value: From) => To,
): Record<Name, To> {
  return Object.fromEntries(names.map((name) => [name, convert(from[name])])) as Record<Name, To>;
}

/** Throws an InputError for anything but a whole demo of release 1.4 or 1.5. `name` is for messages. */
export function readDemo(bytes: Uint8Array, name: string = "demo"): Demo {
  const { header, names, map, packets: { turn, pitch, pushX, pushY, buttons } } = readDmo(bytes, name);
  const { players, packetCount, gameType } = header;
  if (gameType >= MODES.length) throw new InputError(name, `its game type is ${gameType}; the types are 0, 1 and 2`);
  const options: DemoOptions = {
    ...pick(header, NUMBERS, Number),
    ...pick(header, SWITCHES, Boolean),
    mode: players === 1 ? "single" : MODES[gameType],
    monsters: header.monstersOff === 0,
  };
  checkOptions({ ...DEFAULT_OPTIONS, ...options, capacity: CLASSIC_CAPACITY }, 0, name);
  const tics = Array.from({ length: packetCount / players }, (_, tic) =>
    names.map((_, player): Input => {
      const row = tic * players + player;
      return { turn: turn[row], pitch: pitch[row], pushX: pushX[row], pushY: pushY[row], buttons: buttons[row] };
    }));
  return { map, options, names, tics };
}

/** A file that the DOS game plays too. */
export function writeDemo({ map, options, names, tics }: Demo): Uint8Array<ArrayBuffer> {
  const { players } = options, packetCount = tics.length * players;
  if (packetCount > PACKET_LIMIT) throw new InputError(map, `a demo holds at most ${PACKET_LIMIT} inputs`);
  if (map.length >= DMO_MAP_NAME_BYTES || /[^ -~\xa0-\xff]/.test(map)) {
    throw new InputError(map, `a demo names its map in at most ${DMO_MAP_NAME_BYTES - 1} Latin-1 letters; rename it`);
  }
  const packets = createColumns(PACKET_SCHEMA, packetCount);
  for (const field of Object.keys(packets) as (keyof Input)[]) {
    packets[field].set(packets[field].map((_, row) => tics[Math.floor(row / players)][row % players]?.[field] ?? 0));
  }
  const header = {
    ...pick(options, NUMBERS, Number),
    ...pick(options, SWITCHES, Number),
    packetCount,
    version: DMO_VERSIONS[0],
    gameType: Math.max(MODES.indexOf(options.mode), 0),
    monstersOff: Number(!options.monsters),
    bots: 0,
  };
  return writeDmo({ header, names, map, packets });
}

/** The file of a demo's map. */
export function mapOfDemo(
  program: Program,
  { map, options: { episode, level } }: Pick<Demo | Run, "map" | "options">,
  name: string = "demo",
): string {
  const file = map || findLevel(program, episode, level)?.file;
  if (file !== undefined) return file;
  throw new InputError(name, `it is of episode ${episode + 1}, level ${level + 1}, which the scripts do not define`);
}

/** How many tics are played. The original shows the first player's game, and so stops when that player quits. */
export function lengthOf({ tics }: Demo): number {
  const quit = tics.findIndex(([first]) => (first.buttons & Button.Quit) !== 0);
  return quit < 0 ? tics.length : quit;
}

/** A run with nothing to check. Its map is "" if the demo's is. */
export function runOfDemo(demo: Demo, name: string): Run {
  const tics = [[], ...demo.tics.slice(0, lengthOf(demo))].map((inputs) => ({ before: [], inputs, changes: {} }));
  return { name, map: demo.map, options: { ...DEFAULT_OPTIONS, ...demo.options }, columns: ALL_COLUMNS, tics };
}

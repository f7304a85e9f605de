/** Reads a run's JSON Lines. */
import { type Input, NO_INPUT } from "../../components/input.ts";
import { MAX_PLAYERS, WEAPON_COUNT } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { wrongKind } from "../../engine/formats/file_kind.ts";
import type { Report } from "../../engine/formats/files.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { DEFAULT_OPTIONS, GAME_MODES, Skill } from "../options.ts";
import { JsonLine, type Range } from "./json_line.ts";
import {
  type ChangeRow,
  type ColumnNames,
  type Operation,
  PLACE_NAMES,
  type Run,
  RUN_OPTION_NAMES,
  RUN_VERSION,
  type RunOptions,
  type RunTic,
  TABLE_NAMES,
  type TableName,
} from "./run.ts";
import { ALL_COLUMNS } from "./tables.ts";

export const RUN_SIZE_LIMIT = 2 ** 28;
/** Over nine hours. */
export const TIC_LIMIT = 1_000_000;
/** Starting a level costs as much as some hundred tics. */
const LEVEL_LIMIT = 10_000;

const INT8: Range = [-128, 127];
const INT16: Range = [-32768, 32767];
const INT32: Range = [-(2 ** 31), 2 ** 31 - 1];
const INDEX: Range = [0, INT16[1]];
const CHANGE: Range = [1 - 2 ** 32, 2 ** 32 - 1];
const INPUT_RANGES = { turn: INT8, pitch: INT8, pushX: INT16, pushY: INT16, buttons: [INT32[0], CHANGE[1]] } as const;
const WARP_RANGES = { x: INT32, y: INT32, z: INT32, sector: [NONE, INDEX[1]], angle: INT16 } as const;
/** What follows the player in each operation. */
const OPERATION_RANGES: Readonly<Record<string, Readonly<Record<string, Range>>>> = {
  warp: WARP_RANGES,
  heal: {},
  arm: {},
  steady: {},
  enter: {},
  leave: {},
  wield: { weapon: [0, WEAPON_COUNT - 1] },
  spawn: { ...WARP_RANGES, sector: INDEX, tile: INDEX },
};

const HEADER_KEYS = [
  "version",
  "map",
  "tics",
  "columns",
  "armed",
  "carry",
  "hash",
  ...RUN_OPTION_NAMES,
  ...PLACE_NAMES,
];
const TIC_KEYS = ["before", "input", "seed", "sounds", ...TABLE_NAMES];

type Header = Pick<Run, "map" | "options" | "columns" | "carry" | "hash">;

function parseOptions(line: JsonLine): RunOptions {
  const given: Record<string, unknown> = { ...DEFAULT_OPTIONS, ...line.fields };
  line.integer(given.skill, '"skill"', [0, Skill.Hardest]);
  const players = line.integer(given.players, '"players"', [1, MAX_PLAYERS]);
  line.oneOf(
    given.mode,
    `"mode" for ${players} player(s)`,
    players > 1 ? GAME_MODES.filter((mode) => mode !== "single") : GAME_MODES,
  );
  for (const name of RUN_OPTION_NAMES) {
    if (typeof DEFAULT_OPTIONS[name] === "boolean") line.oneOf(given[name], `"${name}"`, [true, false]);
  }
  for (const name of PLACE_NAMES) line.integer(given[name], `"${name}"`, [0, 255]);
  const options = Object.fromEntries([...RUN_OPTION_NAMES, ...PLACE_NAMES].map((name) => [name, given[name]]));
  if (line.fields.armed !== undefined) options.armed = line.oneOf(given.armed, '"armed"', [true, false]);
  return options as RunOptions;
}

function parseColumns(line: JsonLine): ColumnNames {
  const given = { ...ALL_COLUMNS, ...line.object(line.fields.columns ?? {}, '"columns"') };
  for (const table of TABLE_NAMES) {
    const names = line.list(given[table], `"columns" of ${table}`);
    for (const name of names) line.oneOf(name, `a ${table} column`, ALL_COLUMNS[table]);
    if (new Set(names).size < names.length) line.refuse(`"columns" of ${table}`, "free of repeats", names);
  }
  return given;
}

function parseHeader(line: JsonLine): Header {
  const { version = RUN_VERSION, map, carry = false, hash } = line.fields;
  if (version !== RUN_VERSION) line.refuse('"version"', `${RUN_VERSION}`, version);
  if (typeof map !== "string" || map === "") line.refuse(`the header's "map"`, "a map's name", map);
  return {
    map,
    options: parseOptions(line),
    columns: parseColumns(line),
    carry: line.oneOf(carry, '"carry"', [true, false]),
    hash: hash === undefined ? undefined : line.integer(hash, '"hash"', [0, CHANGE[1]]),
  };
}

function parseOperation(line: JsonLine, value: unknown, players: number): Operation {
  const [first, ...values] = line.list(value, 'each item of "before"');
  const name = line.oneOf(first, "an operation", Object.keys(OPERATION_RANGES));
  const ranges = { player: [0, players - 1] as const, ...OPERATION_RANGES[name] };
  return [name, ...line.integers(values, `what follows "${name}"`, ranges)] as unknown as Operation;
}

function parseInputs(line: JsonLine, players: number): Input[] {
  const packets = line.list(line.fields.input, '"input"');
  const inputs = packets.map((packet): Input => {
    const [turn, pitch, pushX, pushY, buttons] = line.integers(
      line.list(packet, `each item of "input"`),
      "an input",
      INPUT_RANGES,
    );
    return { turn, pitch, pushX, pushY, buttons: buttons | 0 };
  });
  if (inputs.length > players) line.refuse('"input"', `a list of at most ${players}, one for each player`, packets);
  return Array.from({ length: players }, (_, player) => inputs[player] ?? NO_INPUT);
}

function parseRows(line: JsonLine, table: TableName, columnCount: number): ChangeRow[] {
  const columnRange: Range = [0, columnCount - 1], what = `a row of "${table}"`;
  return line.list(line.fields[table], `"${table}"`).map((value) => {
    const row = line.list(value, what);
    if (row.length % 2 === 0) line.refuse(what, "[index, column, change, ...]", row);
    line.integer(row[0], "an index", INDEX);
    for (let pair = 1; pair < row.length; pair += 2) {
      line.integer(row[pair], "a column", columnRange);
      line.integer(row[pair + 1], "a change", CHANGE);
    }
    return row as ChangeRow;
  });
}

function parseTic(line: JsonLine, { options, columns }: Header, isStart: boolean): RunTic {
  const { before, input, seed, sounds } = line.fields;
  if (isStart && (input !== undefined || before !== undefined)) {
    throw new InputError(line.place, "the line after the header is tic 0, which takes no input; put {} there");
  }
  return {
    before: line.list(before, '"before"').map((operation) => parseOperation(line, operation, options.players)),
    inputs: isStart ? [] : parseInputs(line, options.players),
    changes: {
      seed: seed === undefined ? undefined : line.integer(seed, '"seed"', INT32),
      sounds: line.list(sounds, '"sounds"').map((sound) => line.integer(sound, "a sound", INT16)),
      ...Object.fromEntries(TABLE_NAMES.map((table) => [table, parseRows(line, table, columns[table].length)])),
    },
  };
}

/** The first line is a header, and so is any later one that names a map. */
const opensLevel = (line: JsonLine): boolean => "map" in line.fields;

/** Blank lines are skipped. Each unknown key is reported once. */
function* readLines(text: string, name: string, report: Report): Generator<JsonLine> {
  const unknown = new Set<string>();
  let number = 0, isFirst = true;
  for (const [content] of text.matchAll(/^.*$\r?\n?/gm)) {
    number++;
    if (content.trim() === "") continue;
    const line = new JsonLine(content.trimEnd(), `${name}:${number}`);
    const known = isFirst || opensLevel(line) ? HEADER_KEYS : TIC_KEYS;
    for (const key of Object.keys(line.fields).filter((key) => !known.includes(key) && !unknown.has(key))) {
      unknown.add(key);
      report(`${line.place}: "${key}" means nothing here and is ignored`);
    }
    isFirst = false;
    yield line;
  }
}

interface Level {
  readonly first: JsonLine;
  readonly header: Header;
  readonly tics: RunTic[];
}

function finishLevel({ first, header, tics }: Level, name: string, report: Report): Run {
  if (tics.length === 0) throw new InputError(name, "the run ends after its header; a line for tic 0 must follow");
  const promised = first.fields.tics;
  if (typeof promised === "number" && promised > tics.length - 1) {
    report(`${name}: the header promises ${promised} tics, but the file ends after ${tics.length - 1}`);
  }
  return { name, ...header, tics };
}

const tooManyTics = (place: string): InputError => new InputError(place, `a run may have at most ${TIC_LIMIT} tics`);

/** Counting is far quicker than parsing, so a run that is much too long is refused at once. */
function hasMoreLines(text: string, most: number): boolean {
  const line = /\S.*/g;
  for (let count = 0; line.test(text); count++) if (count === most) return true;
  return false;
}

export function parseRun(bytes: Uint8Array, name: string, report: Report): Run {
  if (bytes.length > RUN_SIZE_LIMIT) throw new InputError(name, `a run may have at most ${RUN_SIZE_LIMIT} bytes`);
  const text = new TextDecoder().decode(bytes);
  if (!text.trimStart().startsWith("{")) {
    const remedy = 'a run is UTF-8 text whose first line is a header such as {"map": "E1L1.MAP"}';
    throw new InputError(name, `${wrongKind(bytes, "a run", "it is binary")}; ${remedy}`);
  }
  if (hasMoreLines(text, TIC_LIMIT + 2 * LEVEL_LIMIT)) throw tooManyTics(name);
  const levels: Level[] = [];
  let ticCount = 0;
  for (const line of readLines(text, name, report)) {
    const level = levels.at(-1);
    if (!level || opensLevel(line)) {
      if (levels.length >= LEVEL_LIMIT) {
        throw new InputError(line.place, `a run may have at most ${LEVEL_LIMIT} levels`);
      }
      levels.push({ first: line, header: parseHeader(line), tics: [] });
    } else {
      if (ticCount++ > TIC_LIMIT) throw tooManyTics(line.place);
      level.tics.push(parseTic(line, level.header, level.tics.length === 0));
    }
  }
  const [run, ...sequels] = levels.map((level) => finishLevel(level, name, report));
  if (run.carry) throw new InputError(name, 'its first level has "carry", but no level before it to carry things from');
  return { ...run, sequels };
}

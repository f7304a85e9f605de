/** The keywords that declare data rather than code. */
import { type DIRECTIVE_NAMES, FLAGS, index, NUMBER, OPTIONAL, type Parameter, QUOTE, SOUND } from "./keywords.ts";
import { quote, type Token } from "./lexer.ts";
import { FIRST_REFERENCE, type LevelInfo, type SoundInfo } from "./program.ts";
import type { ScriptReader } from "./reader.ts";
import { SETTING_COUNTS } from "./settings.ts";

const VOLUME_LIMIT = 16;
const VOLUME = index("volume", VOLUME_LIMIT);
const LEVEL = index("level", 64);
const SKILL = index("skill", 8);
/** 0 is the themes, and the volumes count from 1. */
const PLAYLIST = index("volume", VOLUME_LIMIT + 1);

/** What has been declared so far. */
export interface Declarations {
  /** The values of each action, move and AI. Row 0 is empty. */
  readonly records: number[][];
  settings: number[];
  readonly quotes: string[];
  readonly sounds: SoundInfo[];
  /** By volume, then level. */
  readonly levels: LevelInfo[][];
  readonly volumeNames: string[];
  readonly skillNames: string[];
  readonly playlists: string[][];
}

export function createDeclarations(): Declarations {
  return {
    records: [[]],
    settings: [],
    quotes: [],
    sounds: [],
    levels: [],
    volumeNames: [],
    skillNames: [],
    playlists: [],
  };
}

type Declare = (reader: ScriptReader, keyword: Token, declared: Declarations) => void;

function addLabel(reader: ScriptReader, name: Token, value: number): void {
  const first = reader.labels.get(name.text);
  if (first === undefined) reader.labels.set(name.text, value);
  else reader.warn(name, `${quote(name)} is already defined; the first definition stands`);
}

/** Equal records stay apart, since `ifaction` and its kin compare references. */
function record(...parameters: Parameter[]): Declare {
  return (reader, keyword, { records }) => {
    addLabel(reader, reader.name(keyword), FIRST_REFERENCE + records.length);
    records.push(parameters.map((parameter) => reader.value(keyword, parameter)));
  };
}

/** These keywords declare only outside a state or actor. */
export const RECORDS: ReadonlyMap<string, Declare> = new Map([
  ["action", record(OPTIONAL, OPTIONAL, OPTIONAL, OPTIONAL, OPTIONAL)],
  ["move", record(OPTIONAL, OPTIONAL)],
  ["ai", record(OPTIONAL, OPTIONAL, FLAGS)],
]);

function readFileName(reader: ScriptReader, keyword: Token): Token {
  if (!reader.hasValue()) reader.fail(keyword, `${quote(keyword)} needs a file name`);
  return reader.lexer.fileName();
}

/** A stock level has letters where its digits should be; such a time counts as none. */
function readSeconds(reader: ScriptReader): number {
  const field = reader.lexer.field(), [minutes, seconds] = field.text.split(/[:.]/);
  if (seconds === undefined) reader.fail(field, `expected a time such as 01:30, but found ${quote(field)}`);
  return Math.max(0, (60 * Number(minutes) + Number(seconds)) | 0);
}

const readTitle = (reader: ScriptReader): string => reader.lexer.restOfLine().toUpperCase();

const BY_NAME: Record<typeof DIRECTIVE_NAMES[number], Declare> = {
  include: (reader, keyword) => reader.include(readFileName(reader, keyword)),

  define: (reader, keyword) => addLabel(reader, reader.name(keyword), reader.value(keyword, NUMBER)),

  definequote(reader, keyword, { quotes }): void {
    quotes[reader.value(keyword, QUOTE)] = reader.lexer.restOfLine();
  },

  definesound(reader, keyword, { sounds }): void {
    const number = reader.value(keyword, SOUND), file = readFileName(reader, keyword).text;
    const next = (): number => reader.value(keyword, NUMBER);
    sounds[number] = {
      file,
      pitchFrom: next(),
      pitchTo: next(),
      priority: next(),
      flags: next(),
      extraDistance: next(),
    };
  },

  definelevelname(reader, keyword, { levels }): void {
    const volume = reader.value(keyword, VOLUME), level = reader.value(keyword, LEVEL);
    const file = readFileName(reader, keyword).text;
    const parSeconds = readSeconds(reader), designerSeconds = readSeconds(reader);
    (levels[volume] ??= [])[level] = { volume, level, file, parSeconds, designerSeconds, title: readTitle(reader) };
  },

  definevolumename(reader, keyword, { volumeNames }): void {
    volumeNames[reader.value(keyword, VOLUME)] = readTitle(reader);
  },

  defineskillname(reader, keyword, { skillNames }): void {
    skillNames[reader.value(keyword, SKILL)] = readTitle(reader);
  },

  music(reader, keyword, { playlists }): void {
    const songs = playlists[reader.value(keyword, PLAYLIST)] ??= [];
    for (let level = 0; reader.hasValue(); level++) {
      const song = reader.lexer.fileName();
      if (!song.text.includes(".")) reader.failOnUnknown(song, `${quote(song)} is not a keyword or a song's file name`);
      songs[level] = song.text;
    }
  },

  gamestartup(reader, keyword, declared): void {
    declared.settings = reader.values();
    const { length } = declared.settings;
    if (!SETTING_COUNTS.includes(length)) {
      reader.fail(keyword, `'gamestartup' has ${length} values; it takes one of ${SETTING_COUNTS.join(", ")}`);
    }
  },

  betaname: (reader) => void reader.lexer.restOfLine(),
};

export const DIRECTIVES: ReadonlyMap<string, Declare> = new Map(Object.entries(BY_NAME));

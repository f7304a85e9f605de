/** Compiles CON scripts. The first error ends the work, as an InputError with its file, line and column. */
import { type Columns, createColumns } from "../engine/formats/columns.ts";
import type { Files, Report } from "../engine/formats/files.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { TILE_LIMIT } from "../engine/formats/tile_metrics.ts";
import { createDeclarations, RECORDS } from "./declarations.ts";
import type { Block, Routine } from "./ir.ts";
import { FLAGS, NUMBER, OPTIONAL, TILE } from "./keywords.ts";
import { locate, quote, type Token } from "./lexer.ts";
import { ACTOR_SCHEMA, type Program } from "./program.ts";
import { ScriptReader } from "./reader.ts";
import { createSettings } from "./settings.ts";
import { parseBlock, parseStatement, type Scope } from "./statements.ts";

export const ENTRY_SCRIPT = "GAME.CON";

interface Compilation extends Scope {
  readonly routines: Routine[];
  readonly actors: Columns<typeof ACTOR_SCHEMA>;
}

function addRoutine({ routines }: Compilation, kind: string, name: Token, body: Block): void {
  routines.push({ body, describe: () => `${locate(name)}: ${kind} ${quote(name)}` });
}

function parseState(compilation: Compilation, keyword: Token): void {
  const { reader, states, routines } = compilation;
  const name = reader.name(keyword);
  if (states.has(name.text)) reader.warn(name, `state ${quote(name)} is already defined; the first definition stands`);
  else states.set(name.text, routines.length);
  addRoutine(compilation, "state", name, parseBlock(compilation, keyword, "ends"));
}

/** A later actor for the same tile replaces the earlier one. */
function parseActor(compilation: Compilation, keyword: Token): void {
  const { reader, actors, routines } = compilation;
  const type = keyword.text === "useractor" ? reader.value(keyword, NUMBER) : undefined;
  const name = reader.lexer.peek(), tile = reader.value(keyword, TILE);
  actors.hasScript[tile] = 1;
  actors.routine[tile] = routines.length;
  if (type !== undefined) actors.type[tile] = type;
  for (const column of [actors.strength, actors.action, actors.move]) column[tile] = reader.value(keyword, OPTIONAL);
  actors.moveFlags[tile] = reader.value(keyword, FLAGS);
  addRoutine(compilation, "actor", name, parseBlock(compilation, keyword, "enda"));
}

function parseTopLevel(compilation: Compilation): void {
  const { reader, declared } = compilation;
  const token = reader.peek(), declareRecord = RECORDS.get(token.text);
  if (declareRecord) declareRecord(reader, reader.next(), declared);
  else if (token.text === "state") parseState(compilation, reader.next());
  else if (token.text === "actor" || token.text === "useractor") parseActor(compilation, reader.next());
  else if (parseStatement(compilation, 0).length > 0) {
    reader.warn(token, `${quote(token)} is outside any actor or state, so it never runs`);
  }
}

function finish({ reader, declared, routines, actors }: Compilation): Program {
  const { records, quotes, sounds, volumeNames, skillNames } = declared;
  const [first, second, third, fourth, fifth] = [0, 1, 2, 3, 4]
    .map((field) => Int32Array.from(records, (values) => values[field] ?? 0));
  return {
    sources: reader.sources,
    defines: reader.labels,
    recordCount: records.length,
    actions: { firstFrame: first, frameCount: second, viewCount: third, step: fourth, delay: fifth },
    moves: { speed: first, speedZ: second },
    ais: { action: first, move: second, moveFlags: third },
    actors,
    routines,
    settings: createSettings(declared.settings),
    quotes,
    sounds,
    levels: declared.levels.flat(),
    volumeNames,
    skillNames,
    levelMusic: declared.playlists.slice(1),
    themeMusic: declared.playlists[0] ?? [],
  };
}

export function compileScripts(files: Files, entry: string = ENTRY_SCRIPT, report: Report = () => {}): Program {
  const reader = new ScriptReader(files, entry, report);
  const compilation: Compilation = {
    reader,
    declared: createDeclarations(),
    states: new Map(),
    routines: [],
    actors: createColumns(ACTOR_SCHEMA, TILE_LIMIT),
  };
  if (reader.peek().text === "") throw new InputError(entry, "the script is empty");
  while (reader.peek().text !== "") parseTopLevel(compilation);
  return finish(compilation);
}

/** Changing a running world's scripts. They are compiled afresh, so other worlds of the same data are not touched. */
import { scriptState } from "../components/views.ts";
import { compileScripts } from "../con/compile.ts";
import { Lexer } from "../con/lexer.ts";
import { FIRST_REFERENCE, type Program } from "../con/program.ts";
import { createFiles, layerFiles, normalName, type Report } from "../engine/formats/files.ts";
import { rulesOf } from "../systems/create_world.ts";
import type { GameData } from "../systems/game_data.ts";
import type { World } from "../systems/world.ts";

/** Text by upper-case file name, oldest first. The name of one of the game's scripts replaces that file; any other is compiled last. */
export type ScriptEdits = ReadonlyMap<string, string>;

/** The first of STEM1.CON, STEM2.CON and so on that is no part of a program. */
export function unusedName({ sources }: Program, stem: string): string {
  let number = 1;
  while (sources.has(`${stem}${number}.CON`)) number++;
  return `${stem}${number}.CON`;
}

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

/** The snippets' `define`s of names that the game has. The last of a name stands. */
function definesIn(snippets: readonly (readonly [string, string])[], known: Program["defines"]): Map<string, number> {
  const defines = new Map<string, number>();
  for (const [file, text] of snippets) {
    for (const lexer = new Lexer(encode(text), file); lexer.peek().text !== "";) {
      if (lexer.next().text !== "define") continue;
      const name = lexer.next().text, word = lexer.next().text;
      const value = /^-?\d+$/.test(word) ? Number(word) | 0 : defines.get(word) ?? known.get(word);
      if (value !== undefined) defines.set(name, value);
    }
  }
  return new Map([...defines].filter(([name]) => known.has(name)));
}

/** `report` hears only the warnings about `file`. */
export function compileEdited(
  data: GameData,
  edits: ScriptEdits,
  file: string = "",
  report: Report = () => {},
): Program {
  if (edits.size === 0) return data.program;
  const { sources } = data.program, [gameEntry] = sources.keys(), ownEntry = unusedName(data.program, "LAB-ENTRY");
  const snippets = [...edits].filter(([name]) => !sources.has(name));
  // In CON the first definition stands, so those that are to replace the game's go before it.
  const defines = definesIn(snippets, data.program.defines);
  const entry = [
    ...Array.from(defines, ([name, value]) => `define ${name} ${value}`),
    ...[gameEntry, ...snippets.map(([name]) => name)].map((name) => `include ${name}`),
  ].join("\n");
  const texts = createFiles([...edits, [ownEntry, entry]].map(([name, text]) => [name, encode(text)]));
  return compileScripts(layerFiles([data.files, createFiles(sources), texts]), ownEntry, (warning) => {
    const repeated = /: '(.*)' is already defined/.exec(warning)?.[1] ?? "";
    if (normalName(warning).startsWith(`${file}:`) && !defines.has(repeated)) report(warning);
  });
}

/** Actions, moves and AIs are known by their place in the scripts. Where that has moved, actors follow the name. */
export function renumberReferences(world: World, from: Program): void {
  const { program, sprite } = world;
  if (from === program) return;
  const moved = new Map<number, number>();
  for (const [name, was] of from.defines) {
    const is = program.defines.get(name) ?? 0;
    if (was > FIRST_REFERENCE && was < FIRST_REFERENCE + from.recordCount && is !== was) moved.set(was, is);
  }
  const { action, move, ai } = scriptState(world);
  for (let id = 0; moved.size > 0 && id < world.capacity; id++) {
    if (!from.actors.hasScript[sprite.tile[id]]) continue;
    for (const column of [action, move, ai]) column[id] = moved.get(column[id]) ?? column[id];
  }
}

export function installProgram(world: World, program: Program): void {
  const before = world.program;
  if (program === before) return;
  Object.assign(world, rulesOf(program, world.scripts.run));
  renumberReferences(world, before);
}

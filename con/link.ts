/** Joins a compiled program to the game. */
import { buildClosure } from "./closures.ts";
import { generateScript } from "./emit.ts";
import { createGuard, type Guard } from "./guard.ts";
import type { Script, ScriptHost } from "./host.ts";
import { calleesOf } from "./ir.ts";
import type { Program } from "./program.ts";

/** By tile; undefined where a tile has no script. */
export type ActorScripts<Run> = readonly (Script<Run> | undefined)[];

/** What a routine's code is joined to. */
export interface Linkage<Run> {
  readonly host: ScriptHost<Run>;
  readonly guard: Guard<Run>;
  /** By number, the routines that have code so far. They include all the others that this one calls. */
  readonly made: readonly Script<Run>[];
}

type Backend = typeof generateScript;

const generateIfAllowed: Backend = (number, body, linkage) => {
  try {
    return generateScript(number, body, linkage);
  } catch (error) {
    if (error instanceof EvalError) return buildClosure(number, body, linkage);
    throw error;
  }
};

/**
 * Link a program once and share the result between worlds: it holds no game state, and it gets faster as it runs. An
 * actor's code is made when it first runs, since a level uses few of them.
 */
export function linkProgram<Run>(
  program: Program,
  host: ScriptHost<Run>,
  backend: Backend = generateIfAllowed,
): ActorScripts<Run> {
  const { routines, actors } = program, made = new Array<Script<Run>>(routines.length);
  const linkage: Linkage<Run> = { host, guard: createGuard(routines, host), made };

  function make(routine: number): Script<Run> {
    // The set grows as it is walked.
    const needed = new Set([routine]);
    for (const number of needed) if (!made[number]) calleesOf(routines[number].body, needed);
    for (const number of Int32Array.from(needed).sort()) {
      made[number] ??= backend(number, routines[number].body, linkage);
    }
    return made[routine];
  }

  const byTile = new Array<Script<Run> | undefined>(actors.hasScript.length).fill(undefined);
  for (let tile = actors.hasScript.indexOf(1); tile >= 0; tile = actors.hasScript.indexOf(1, tile + 1)) {
    byTile[tile] = (run) => (byTile[tile] = make(actors.routine[tile]))(run);
  }
  return byTile;
}

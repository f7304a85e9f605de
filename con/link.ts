/** Joins a compiled program to the game. */
import { buildClosures } from "./closures.ts";
import { generateScripts } from "./emit.ts";
import { createGuard } from "./guard.ts";
import type { Script, ScriptHost } from "./host.ts";
import type { Program } from "./program.ts";

/** By tile; undefined where a tile has no script. */
export type ActorScripts<Run> = readonly (Script<Run> | undefined)[];

export type Backend = typeof generateScripts;

const generateIfAllowed: Backend = (routines, host, guard) => {
  try {
    return generateScripts(routines, host, guard);
  } catch (error) {
    if (error instanceof EvalError) return buildClosures(routines, host, guard);
    throw error;
  }
};

/** Link a program once and share the result between worlds: it holds no state, and it gets faster as it runs. */
export function linkProgram<Run>(
  program: Program,
  host: ScriptHost<Run>,
  backend: Backend = generateIfAllowed,
): ActorScripts<Run> {
  const { routines, actors } = program;
  const scripts = backend(routines, host, createGuard(routines, host));
  const byTile = new Array<Script<Run> | undefined>(actors.hasScript.length).fill(undefined);
  for (let tile = -1; (tile = actors.hasScript.indexOf(1, tile + 1)) >= 0;) {
    byTile[tile] = scripts[actors.routine[tile]];
  }
  return byTile;
}

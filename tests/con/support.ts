import assert from "node:assert/strict";
import { buildClosure } from "../../con/closures.ts";
import { compileScripts } from "../../con/compile.ts";
import { generateScript } from "../../con/emit.ts";
import type { ScriptHost } from "../../con/host.ts";
import { linkProgram } from "../../con/link.ts";
import type { Program } from "../../con/program.ts";
import { filesOf } from "../support/made_up_files.ts";

export function compile(text: string | Uint8Array, others: Record<string, string> = {}) {
  const warnings: string[] = [];
  const program = compileScripts(filesOf({ "GAME.CON": text, ...others }), "GAME.CON", (line) => warnings.push(line));
  return { ...program, warnings };
}

/** Answers a call to the host, which is given as its name and values joined by blanks. */
export type Answer = (call: string, callsSoFar: number) => boolean;

/** Each call is logged in the run. */
function loggingHost(answer: Answer) {
  const get = (_: object, name: string) => (log: string[], ...values: unknown[]) =>
    answer([name, ...values].join(" "), log.push([name, ...values].join(" ")));
  return new Proxy({}, { get }) as ScriptHost<string[]>;
}

/** Runs actors as generated code and as closures, checks that the two agree, and gives what they did. */
export function runActors(program: Program, tiles: number[], answer: Answer) {
  const [generated, closures] = [generateScript, buildClosure].map((backend) => {
    const scripts = linkProgram(program, loggingHost(answer), backend);
    return tiles.map((tile) => {
      const calls: string[] = [];
      return { outcome: scripts[tile]!(calls), calls };
    });
  });
  assert.deepEqual(generated, closures);
  return generated;
}

/** Runs `body` as an actor. Calls that end in " 0" fail, so `ifrnd 0` is false and `ifrnd 1` true. */
export function run(body: string, before = "") {
  return runActors(compile(`${before}\nactor 1 ${body}\nenda`), [1], (call) => !call.endsWith(" 0"))[0];
}

/** The values of the `debug` statements that ran. */
export function printed(body: string, before = "") {
  return run(body, before).calls.filter((call) => call.startsWith("debug")).map((call) => Number(call.slice(6)));
}

/** Turns routines into JavaScript. Only integers, generated names and the names of host functions are written. */
import { Outcome, type Script } from "./host.ts";
import { type Block, type Branch, calleesOf, type Statement } from "./ir.ts";
import type { Linkage } from "./link.ts";

/** What the emitter knows at one point of a routine. */
interface Place {
  /** Collects the host functions that are called. */
  readonly used: Set<string>;
  /** Locals in scope. */
  readonly locals: number;
}

function emitCall(place: Place, operation: string, values: readonly number[]): string {
  place.used.add(operation);
  let call = `${operation}(run`;
  for (let index = 0; index < values.length; index++) call += `,${values[index] | 0}`;
  return `${call})`;
}

/** A test with a sequel notes in a local that the sequel is due. `finally` runs it however the arms are left. */
function emitBranch(branch: Branch, place: Place): string {
  const due: string[] = [];
  let sequels = "";
  const tests = branch.tests.map(({ operation, values, sequel }) => {
    const test = emitCall(place, operation, values);
    if (!sequel) return test;
    const local = `due${place.locals + due.length}`;
    due.push(`${local}=false`);
    sequels = `if(${local})${emitCall(place, sequel.operation, [])};${sequels}`;
    return sequel.onlyIfTrue ? `(${local}=${test})` : `(${local}=true,${test})`;
  });
  const inner: Place = { used: place.used, locals: place.locals + due.length };
  const otherwise = branch.otherwise.length > 0 ? `else{${emitBlock(branch.otherwise, inner)}}` : "";
  const code = `if(${tests.join("&&")}){${emitBlock(branch.then, inner)}}${otherwise}`;
  return sequels ? `{let ${due.join(",")};try{${code}}finally{${sequels}}}` : code;
}

function emitStatement(statement: Statement, place: Place): string {
  switch (statement.kind) {
    case "command":
      return `${emitCall(place, statement.operation, statement.values)};`;
    case "attempt":
      return `if(!${emitCall(place, statement.operation, statement.values)})return ${Outcome.Stopped};`;
    case "call":
      return `if((outcome=routine${statement.routine}(run))!==${Outcome.Finished})return outcome;`;
    case "branch":
      return emitBranch(statement, place);
    case "break":
      return `return ${Outcome.Finished};`;
    case "kill":
      return `return ${Outcome.Killed};`;
  }
}

function emitBlock(block: Block, place: Place): string {
  let code = "";
  for (const statement of block) code += emitStatement(statement, place);
  return code;
}

/** The body of a function of `host`, `guard` and `made` that gives a routine's code. */
export function emitRoutine(number: number, body: Block): string {
  const place: Place = { used: new Set(), locals: 0 }, code = emitBlock(body, place);
  const others = [...calleesOf(body)].filter((callee) => callee !== number);
  return `"use strict";const{${[...place.used]}}=host;` +
    others.map((callee) => `const routine${callee}=made[${callee}];`).join("") +
    `const routine${number}=guard(${number},function script${number}(run){` +
    `let outcome;${code}return ${Outcome.Finished}});return routine${number}`;
}

/** Throws an EvalError where a content-security policy forbids making code. */
export function generateScript<Run>(number: number, body: Block, { host, guard, made }: Linkage<Run>): Script<Run> {
  return new Function("host", "guard", "made", emitRoutine(number, body))(host, guard, made);
}

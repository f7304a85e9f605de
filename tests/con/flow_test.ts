import assert from "node:assert/strict";
import { compileScripts } from "../../con/compile.ts";
import { emitRoutine } from "../../con/emit.ts";
import { createGuard } from "../../con/guard.ts";
import { Outcome, type ScriptHost } from "../../con/host.ts";
import { KEYWORDS, ROWS } from "../../con/keywords.ts";
import { linkProgram } from "../../con/link.ts";
import { mountPaths } from "../../cli/data.ts";
import { hasReference, referencePath } from "../support/gates.ts";
import { failOnWarning, referenceProgram } from "../support/reference.ts";
import { compile, printed, run, runActors } from "./support.ts";

Deno.test("each of the 112 keywords is known, and each row calls its own host function with its values", () => {
  assert.equal(KEYWORDS.size, 112);
  assert.equal(new Set([...ROWS.values()].map((row) => row.operation)).size, ROWS.size);
  for (const [keyword, { operation, parameters }] of ROWS) {
    const values = parameters.map((_, index) => index + 1);
    assert.equal(run(`${keyword} ${values.join(" ")} nullop`).calls[0], [operation, ...values].join(" "));
  }
});

Deno.test("flags are joined, and values that are left out are zero", () => {
  assert.deepEqual(run("move 5 1 4 8 palfrom 32 63 ifp 2 16 move 0").calls, [
    "setMove 5 13",
    "flashScreen 32 63 0 0",
    "isPlayerInState 18",
    "setMove 0 0",
  ]);
});

Deno.test("else runs if any condition of an unbraced chain fails", () => {
  const chain = (a: number, b: number) => printed(`ifrnd ${a} ifrnd ${b} debug 1 else debug 2 else debug 3 debug 4`);
  assert.deepEqual([chain(1, 1), chain(1, 0), chain(0, 1)], [[1, 4], [2, 4], [2, 4]]);
  assert.deepEqual(printed("ifrnd 1 { ifrnd 0 debug 1 } else debug 2"), []);
  assert.deepEqual(printed("ifrnd 0 debug 1 else ifrnd 0 debug 2 else debug 3"), [3]);
  assert.deepEqual(printed("ifrnd 0 debug 1 // why\n /* and */ else debug 2"), [2]);
});

Deno.test("a stray else skips its statement", () => {
  assert.deepEqual(printed("ifrnd 0 debug 1 debug 2 else { debug 3 } debug 4"), [2, 4]);
  assert.deepEqual(printed("debug 1 else ifrnd 0 debug 2 else debug 3 debug 4"), [1, 4]);
});

Deno.test("a comment is the statement of an else, but not of a condition", () => {
  assert.deepEqual(printed("ifrnd 1 debug 1 else // always\n debug 2"), [1, 2]);
  assert.deepEqual(printed("ifrnd 0 // never\n debug 1"), []);
});

Deno.test("break leaves the whole state and no more", () => {
  const state = "state s debug 1 ifrnd 1 { ifrnd 1 { break } debug 2 } debug 3 ends";
  assert.deepEqual(printed("state s debug 4 ifrnd 1 break debug 5", state), [1, 4]);
});

Deno.test("killit and a refused pickup end every open state", () => {
  const ending = (statement: string) =>
    run("state outer debug 3", `state inner ${statement} debug 1 ends state outer state inner debug 2 ends`);
  assert.deepEqual(ending("killit"), { outcome: Outcome.Killed, calls: [] });
  assert.deepEqual(ending("addammo 1 0"), { outcome: Outcome.Stopped, calls: ["addAmmo 1 0"] });
  assert.deepEqual(ending("addweapon 1 5").calls, ["addWeapon 1 5", "debug 1", "debug 2", "debug 3"]);
});

Deno.test("sleep sequels follow the branch, however it ends, and only for tests that were made", () => {
  assert.deepEqual(run("ifpdistl 9 { sleeptime 7 killit }").calls, [
    "isPlayerNearer 9",
    "setSleepTime 7",
    "afterDistanceTest",
  ]);
  assert.deepEqual(run("ifpdistg 0 fall else break").calls, ["isPlayerFarther 0", "afterDistanceTest"]);
  assert.deepEqual(run("ifrnd 0 ifpdistl 9 fall").calls, ["chance 0"]);
  assert.deepEqual(run("ifcanseetarget ifrnd 0 fall").calls, ["canSeeTarget", "chance 0", "afterSeeingTarget"]);
  assert.deepEqual(runActors(compile("actor 1 ifcanseetarget fall enda"), [1], () => false)[0].calls, ["canSeeTarget"]);
});

Deno.test("a state may call itself, but not for ever", () => {
  const program = compile("state spin\n ifrnd 1 state spin\nends actor 1 state spin debug 1 enda");
  assert.equal(runActors(program, [1], (_, count) => count < 100)[0].outcome, Outcome.Finished);
  const [first, second] = runActors(program, [1, 1], () => true);
  assert.equal(first.outcome, Outcome.Stopped);
  assert.match(first.calls.at(-1)!, /^reportRunaway GAME\.CON:1:7: state 'spin' was stopped/);
  assert.deepEqual(second, first);
});

Deno.test("states that double their work, or call ever deeper, are stopped", () => {
  for (const [count, calls] of [[60, 2], [5000, 1]]) {
    const states = Array.from({ length: count }, (_, n) => `state s${n + 1} ${`state s${n} `.repeat(calls)} ends`);
    const { outcome, calls: made } = run(`state s${count}`, `state s0 ends ${states.join("\n")}`);
    assert.equal(outcome, Outcome.Stopped);
    assert.match(made[0], /^reportRunaway .*state 's\d+'/);
  }
});

Deno.test("each piece of debris counts as work", () => {
  assert.equal(run("money 16000 ".repeat(12)).outcome, Outcome.Finished);
  const { outcome, calls } = run("state spin", "state spin money 16000 state spin ends");
  assert.deepEqual([outcome, calls.length], [Outcome.Stopped, 13]);
  assert.match(calls[12], /^reportRunaway .*state 'spin'/);
});

Deno.test("no text of a script reaches the generated code", () => {
  const program = compile("define alert 7 state process.exit debug alert ends actor 1 state process.exit enda");
  assert.doesNotMatch(program.routines.map(({ body }, number) => emitRoutine(number, body)).join(), /alert|process/);
});

Deno.test("closures take over where making code is forbidden", () => {
  const original = globalThis.Function;
  globalThis.Function = function () {
    throw new EvalError("forbidden");
  } as unknown as FunctionConstructor;
  try {
    assert.equal(linkProgram(compile("actor 1 killit enda"), {} as ScriptHost<null>)[1]!(null), Outcome.Killed);
  } finally {
    globalThis.Function = original;
  }
});

Deno.test("stock and modded actors run alike in both backends, and need no guard", { ignore: !hasReference }, () => {
  const mod = mountPaths([referencePath("scripts"), referencePath("mods", "rebalance")]);
  for (const program of [referenceProgram(), compileScripts(mod, "GAME.CON", failOnWarning)]) {
    const tiles = [...program.actors.hasScript.keys()].filter((tile) => program.actors.hasScript[tile]);
    assert.ok(tiles.length > 150);
    for (const salt of [3, 5, 7, 11]) {
      runActors(program, tiles, (call, count) => (call.length + count * count) % salt < 2);
    }
    const guard = createGuard(program.routines, {} as ScriptHost<null>), script = () => Outcome.Finished;
    assert.ok(program.routines.every((_, routine) => guard(routine, script) === script));
  }
});

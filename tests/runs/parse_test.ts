import assert from "node:assert/strict";
import { NO_INPUT } from "../../components/input.ts";
import { parseRun } from "../../systems/runs/parse.ts";
import { Checker } from "../../systems/runs/checker.ts";
import { playRun, startRun } from "../../systems/runs/replay.ts";
import { assertRefused, encode, warningsOf } from "../support/made_up_files.ts";
import { assertResultOrRefusal, AWKWARD_VALUES, mutationsOf, swapsOf } from "../support/mutation.ts";
import { failOnWarning } from "../support/reference.ts";
import { madeUpData, makeMap } from "../support/room.ts";

const HEADER = '{"map":"a.map","players":2,"mode":"coop","columns":{"wall":["y","x"]}}';
const SAMPLE = `${HEADER}
{"seed":17,"wall":[[0,1,-5]]}
{"before":[["heal",1],["warp",0,1,2,3,4,5]],"input":[[1,2,3,4,4294967295]],"sounds":[3]}`;

const parse = (text: string) => parseRun(encode(text), "a.jsonl", failOnWarning);

Deno.test("a run's header has defaults, and a player with no input stands still", () => {
  const { map, options, columns, tics } = parse(SAMPLE);
  assert.deepEqual([map, options.skill, options.monsters, columns.wall], ["a.map", 2, true, ["y", "x"]]);
  assert.deepEqual(tics[1].inputs, [{ turn: 1, pitch: 2, pushX: 3, pushY: 4, buttons: -1 }, NO_INPUT]);
  assert.deepEqual(tics[1].before, [["heal", 1], ["warp", 0, 1, 2, 3, 4, 5]]);
});

Deno.test("a run means the same however it was saved", () => {
  const variants = [
    "\ufeff" + SAMPLE,
    ...["\r\n", "\r", "\t\n\n  "].map((ending) => `${SAMPLE}\n`.replaceAll("\n", ending)),
  ];
  for (const text of variants) assert.deepEqual(parse(text), parse(SAMPLE));
});

Deno.test("a fault in a run is named by its line", () => {
  const cases = {
    '{"skill":1}\n{}': /^a\.jsonl:1: the header's "map" must be/,
    '{"map":"a","version":2}\n{}': /"version" must be 1/,
    '{"map":"a","players":2}\n{}': /"mode" for 2 player\(s\) must be one of coop/,
    '{"map":"a","monsters":"no"}\n{}': /"monsters" must be one of true, false/,
    '{"map":"a","columns":{"wall":["z"]}}\n{}': /a wall column must be one of/,
    [HEADER]: /ends after its header/,
    [`${HEADER}\n{"input":[[0,0,0,0,0]]}`]: /:2: .*tic 0, which takes no input/,
    [`${HEADER}\r\n{}\r\n\r\n{"input":[[200,0,0,0,0]]}`]:
      /:4: turn must be a whole number from -128 to 127, but is 200/,
    [`${HEADER}\n{}\n{"input":[0,0,0,0,0]}`]: /:3: each item of "input" must be a list/,
    [`${HEADER}\n{}\n{"before":[["heal",2]]}`]: /:3: player must be a whole number from 0 to 1/,
    [`${HEADER}\n{"wall":[[0,2,1]]}`]: /:2: a column must be/,
    [`${HEADER}\n{}\n{"inp`]: /:3: this line is cut short/,
  };
  for (const [text, message] of Object.entries(cases)) assertRefused(() => parse(text), message);
});

Deno.test("a misspelt key, and a run shorter than its header says, are each reported once", () => {
  const bytes = encode('{"map":"a","tics":9}\n{}\n{"inputs":[]}\n{"inputs":[]}');
  assert.deepEqual(warningsOf((report) => parseRun(bytes, "a", report)), [
    'a:3: "inputs" means nothing here and is ignored',
    "a: the header promises 9 tics, but the file ends after 2",
  ]);
});

Deno.test("a damaged run is read or refused", () => {
  assertResultOrRefusal(mutationsOf(encode(SAMPLE)), /^a/, (bytes) => parseRun(bytes, "a", () => {}));
});

Deno.test("a run with any values swapped is refused, or plays and is checked", () => {
  const operations =
    '["warp",0,900,900,-9000,0,5],["spawn",0,2000,900,0,0,5,5000],["arm",1],["wield",1,4],["steady",0]';
  const text = `${SAMPLE}\n{"before":[${operations}],"input":[[0,0,0,0,4],[0,0,0,0,4]],"seed":1,"sprite":[[1,0,1]]}
    {"before":[["leave",1]],"player":[[1,0,1]],"sector":[[1,0,1]]}\n{"before":[["enter",1]]}${"\n{}".repeat(5)}`;
  const runs = swapsOf(text, /-?\d+|"[\w.]+"|\[[^[\]]*\]/g, [
    ...AWKWARD_VALUES,
    0.5,
    "1e999",
    "null",
    "[]",
    "{}",
    '"__proto__"',
  ]);
  assertResultOrRefusal(runs, /^a/, (mutant) => {
    const run = parseRun(encode(mutant), "a", () => {});
    const world = startRun(madeUpData(), makeMap({ rooms: [{}, {}, {}, {}, {}] }), run, () => {});
    const checker = new Checker(world, run.columns);
    for (const tic of playRun(world, run)) checker.check(run.tics[tic].changes);
  });
});

import assert from "node:assert/strict";
import { zipSync } from "fflate";
import { KEYWORDS } from "../../con/keywords.ts";
import { recordRow } from "../../con/program.ts";
import { assertRefused, encode } from "../support/made_up_files.ts";
import { assertResultOrRefusal, mutationsOf, swapsOf } from "../support/mutation.ts";
import { compile, run, runActors } from "./support.ts";

const SAMPLE = `// A sample
define GUARD 20
action WALK 5 4 5 1 12
move SLOW 40 -8
ai PATROL WALK SLOW 1 4
definequote 3 Hello, there
definesound 7 bang.voc -10 20 3 4 -500
definevolumename 0 First Steps
defineskillname 1 Easy
definelevelname 0 1 e1l2.map 01:05 00:30 The Second
music 1 one.mid two.mid
state hurt ifdead { sound 7 killit } else quote 3 ends
useractor 1 GUARD 30 WALK SLOW 2 8 ifhitweapon state hurt enda
definequote 4 Last`;

/** What a program says, in a form that can be compared. */
function meaning(text: string | Uint8Array) {
  const program = compile(text);
  return { ...program, sources: undefined, routines: program.routines.map((routine) => routine.body) };
}

Deno.test("declarations fill the program's tables", () => {
  const program = compile(SAMPLE), { actors, actions, moves, ais } = program;
  assert.deepEqual([actors.hasScript[20], actors.type[20], actors.strength[20], actors.moveFlags[20]], [1, 1, 30, 10]);
  assert.deepEqual(Object.values(actions).map((column) => column[recordRow(program, actors.action[20])]), [
    5,
    4,
    5,
    1,
    12,
  ]);
  assert.equal(moves.speedZ[recordRow(program, actors.move[20])], -8);
  const patrol = recordRow(program, program.defines.get("PATROL")!);
  assert.deepEqual([ais.action[patrol], ais.move[patrol], ais.moveFlags[patrol]], [
    actors.action[20],
    actors.move[20],
    5,
  ]);
  assert.deepEqual(program.quotes.slice(3), ["Hello, there", "Last"]);
  assert.deepEqual(program.sounds[7], {
    file: "bang.voc",
    pitchFrom: -10,
    pitchTo: 20,
    priority: 3,
    flags: 4,
    extraDistance: -500,
  });
  assert.deepEqual(program.levels, [{
    volume: 0,
    level: 1,
    file: "e1l2.map",
    title: "THE SECOND",
    parSeconds: 65,
    designerSeconds: 30,
  }]);
  assert.deepEqual([program.volumeNames[0], program.skillNames[1], program.levelMusic[0]], ["FIRST STEPS", "EASY", [
    "one.mid",
    "two.mid",
  ]]);
  assert.deepEqual(program.warnings, []);
});

Deno.test("a bare number as a move or action stays itself and reads as an empty record", () => {
  const program = compile("action A 1 2 3 4 5 action B 1 2 3 4 5 actor 1 0 1 2048 enda");
  assert.deepEqual([program.actors.action[1], program.actors.move[1]], [1, 2048]);
  for (const number of [0, 1, 2048, -1, 2 ** 31 - 1]) {
    assert.equal(program.actions.delay[recordRow(program, number)], 0);
  }
  assert.notEqual(program.defines.get("A"), program.defines.get("B"));
  assert.deepEqual(run("move 1 action 2048").calls, ["setMove 1 0", "setAction 2048"]);
});

Deno.test("of repeated names the first wins with a warning; of repeated sounds and actors, the last", () => {
  const program = compile(`define A 1\ndefine A 2
    definesound 1 a.voc 0 0 0 0 0 definesound 1 b.voc 0 0 0 0 0 actor 1 5 enda actor 1 6 enda`);
  assert.deepEqual([program.defines.get("A"), program.sounds[1]?.file, program.actors.strength[1]], [1, "b.voc", 6]);
  assert.deepEqual(program.warnings, ["GAME.CON:2:8: 'A' is already defined; the first definition stands"]);
});

Deno.test("gamestartup takes each release's count of values and leaves the next define alone", () => {
  const expected = {
    22: [176, 8, 15, 99, 50, 3, 64],
    26: [176, 8, 15, 23, 50, 25, 64],
    30: [8, 9, 16, 24, 25, 27, 29],
    31: [8, 9, 16, 24, 25, 28, 30],
  };
  for (const [count, values] of Object.entries(expected)) {
    const { settings, defines } = compile(
      `gamestartup ${Array.from({ length: +count }, (_, n) => n + 1)} define NEXT 9`,
    );
    const { gravity, rocketRadius, maxAmmo, freezerBounces, decalLimit } = settings;
    assert.deepEqual([gravity, rocketRadius, maxAmmo[1], maxAmmo[9], maxAmmo[11], freezerBounces, decalLimit], values);
    assert.equal(defines.get("NEXT"), 9);
  }
});

Deno.test("a script means the same however it was saved", () => {
  const separated = (separator: string) =>
    SAMPLE.replace(
      /^(definequote \d|definevolumename \d|defineskillname \d|definelevelname(?: \S+){5}) |^[^d/].*|^define(sound)? .*/gm,
      (part) => part.replaceAll(" ", separator),
    );
  const variants = {
    tabs: separated("\t"),
    commas: separated(", "),
    crlf: SAMPLE.replaceAll("\n", "\r\n") + "\r\n",
    carriageReturns: SAMPLE.replaceAll("\n", "\r"),
    controlZ: SAMPLE + "\x1a",
    byteOrderMark: "\ufeff" + SAMPLE,
    trailingBlanks: SAMPLE.replaceAll("\n", " \t\n\n"),
    lastLineComment: SAMPLE + "\n// no newline",
    codePageComment: Uint8Array.from("// \xc9\xcd\xbb \x84\n" + SAMPLE, (letter) => letter.charCodeAt(0)),
    padded: SAMPLE + "\0\0\0",
  };
  for (const [name, text] of Object.entries(variants)) assert.deepEqual(meaning(text), meaning(SAMPLE), name);
});

Deno.test("code-page bytes in a quote spoil neither it nor the next line", () => {
  const { quotes } = compile(Uint8Array.from("definequote 0 caf\x82 \xe1\ndefinequote 1 ok", (c) => c.charCodeAt(0)));
  assert.deepEqual(quotes, ["caf\ufffd \ufffd", "ok"]);
});

Deno.test("long names that differ only at the end stay apart", () => {
  const stem = "N".repeat(200);
  assert.deepEqual(run(`debug ${stem}1 debug ${stem}2`, `define ${stem}1 1 define ${stem}2 2`).calls, [
    "debug 1",
    "debug 2",
  ]);
});

Deno.test("includes take any letter case, extension and folder", () => {
  const others = { "defs.TXT": "define A 1 include MORE\\B.h", "more/b.H": "define B 2" };
  assert.deepEqual([...compile("include Defs.txt\ndefine C B", others).defines.values()], [1, 2, 2]);
  assertRefused(() => compile("include a.con", { "A.CON": "\n  oops" }), /^a\.con:2:3: .*'oops'/);
});

Deno.test("EDuke32 syntax gets one message that names the keyword", () => {
  for (
    const [text, word] of [["gamevar x 0 0", "gamevar"], ["move M 1 onevent 1", "onevent"], [
      "actor 1 setvar x 1 enda",
      "setvar",
    ]]
  ) {
    assertRefused(
      () => compile(text),
      new RegExp(`^GAME.CON:1:\\d+: '${word}' is an EDuke32 keyword; .* not supported$`),
    );
  }
});

Deno.test("errors give the file, line, column and text", () => {
  const cases: [string | Uint8Array, RegExp][] = [
    ["actor 1\n  spawn NOPE enda", /^GAME.CON:2:9: 'NOPE' is not/],
    ["define T 40000 actor T enda", /:1:22: tile 'T' \(40000\) is out of range/],
    ["actor 1 sound -1 enda", /sound '-1' is out of range/],
    ["actor 1 addammo 12 1 enda", /weapon '12' is out of range/],
    ["actor 1 money 99999999 enda", /count '99999999' is out of range/],
    ["define A 99999999999", /does not fit in 32 bits/],
    ["define sound 1", /:1:8: 'define' needs a name, but found the keyword 'sound'/],
    ["actor 1 state nope enda", /state 'nope' is not defined/],
    ["actor 1 ifdead {\nenda", /:2:1: found 'enda', but the '\{' at GAME.CON:1:16 needs/],
    ["\nactor 1 fall", /:2:1: the file ends before the 'enda'/],
    ["", /^GAME.CON: the script is empty/],
    ["ends", /'ends' does not belong here/],
    ["/* open", /:1:1: .*never closed/],
    ["gamestartup 1 2 3", /has 3 values/],
    ["definelevelname 0 0 a.map soon", /:1:27: expected a time .* 'soon'/],
    ["include gone.con", /cannot include 'gone.con'/],
    ["include game.con", /includes nest more than 32 deep/],
    [`actor 1 ${"{ ".repeat(5000)}`, /nested more than 400 deep/],
    [zipSync({ a: encode("a") }), /^GAME.CON: this is a ZIP archive, not a CON script/],
  ];
  for (const [text, message] of cases) assertRefused(() => compile(text), message);
});

Deno.test("includes that multiply are refused", () => {
  const others = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`f${n}`, `include f${n + 1} `.repeat(2)]));
  assertRefused(() => compile("include f0", { ...others, f30: "" }), /limit of 4096 includes/);
});

function compileAndRun(text: string | Uint8Array) {
  const program = compile(text);
  if (program.actors.hasScript[20]) runActors(program, [20], (_, count) => count % 3 > 0);
}

Deno.test("a damaged script compiles and runs, or is refused", () => {
  assertResultOrRefusal(mutationsOf(encode(SAMPLE)), /^GAME\.CON/, compileAndRun);
});

Deno.test("a script with words swapped compiles and runs, or is refused", () => {
  const scripts = swapsOf(SAMPLE, /\S+/g, [...KEYWORDS, "-1", "2147483647", ""]);
  assertResultOrRefusal(scripts, /^GAME\.CON/, compileAndRun);
});

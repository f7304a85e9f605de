import assert from "node:assert/strict";
import { Itinerary } from "../../web/itinerary.ts";
import { assertRefused } from "../support/made_up_files.ts";

const LEVELS = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1]].map(([volume, level]) => ({
  volume,
  level,
  file: `e${volume + 1}l${level + 1}.map`,
  title: `Level ${volume + 1}-${level + 1}`,
  parSeconds: 0,
  designerSeconds: 0,
}));
const CAMPAIGN = ["E1L1.MAP", "E1L2.MAP", "E1L3.MAP", "E2L1.MAP"];

const itinerary = (mountedMaps: string[] = [], builtIn = CAMPAIGN) =>
  new Itinerary(LEVELS, [...builtIn, ...mountedMaps], mountedMaps);
const first = (query: string, plan = itinerary()) => plan.named(new URLSearchParams(query))!;

Deno.test("the address chooses the level or the map", () => {
  assert.equal(first(""), undefined);
  assert.equal(first("level=4").title, "Level 2-1");
  assert.equal(first("map=E1l2").level, LEVELS[1]);
  const mine = first("map=mine", itinerary(["PACK/MINE.MAP"]));
  assert.deepEqual([mine.file, mine.title, mine.level], ["PACK/MINE.MAP", "MINE", undefined]);
});

Deno.test("a user map is a mounted one that is no level, and an episode starts at its first map", () => {
  const plan = itinerary(["A.MAP", "E1L2.MAP"], ["E1L3.MAP", "ARENA.MAP"]);
  assert.deepEqual(plan.userMaps.map(({ file }) => file), ["A.MAP"]);
  assert.deepEqual([plan.at(0)?.file, plan.at(1)], ["E1L2.MAP", undefined]);
});

Deno.test("a level or map that is not there is named", () => {
  for (const text of ["0", "6", "two", "1.5", ""]) assertRefused(() => first(`level=${text}`), /the levels are 1 to 5/);
  assertRefused(() => first("level=5"), /^e2l2.map: the map of level 5 is not/);
  assertRefused(() => first("map=nowhere"), /^nowhere: no map of this name/);
});

Deno.test("a finished level leads on, as far as the end of its episode", () => {
  const plan = itinerary(["A.MAP"]);
  const after = (query: string, nextLevel: number, episodeFinished = false) =>
    plan.after(first(query, plan), { nextLevel, episodeFinished })?.file;
  assert.deepEqual([after("level=1", 1), after("level=1", 2)], ["E1L2.MAP", "E1L3.MAP"]);
  for (const last of [after("level=2", 2, true), after("level=3", 3), after("level=3", 0), after("map=a", 1)]) {
    assert.equal(last, undefined);
  }
});

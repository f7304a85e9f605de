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
  new Itinerary(LEVELS, { maps: [...builtIn, ...mountedMaps], mountedMaps });
const first = (query: string, plan = itinerary()) => plan.first(new URLSearchParams(query));

Deno.test("the address chooses the level or the map", () => {
  assert.equal(first("").file, "E1L1.MAP");
  assert.equal(first("level=4").title, "Level 2-1");
  assert.deepEqual(first("map=E1l2").parameter, ["level", "2"]);
  const mine = first("map=mine", itinerary(["PACK/MINE.MAP"]));
  assert.deepEqual([mine.file, mine.title, mine.level], ["PACK/MINE.MAP", "MINE", undefined]);
});

Deno.test("mounted maps come first, unless the campaign is mounted with them", () => {
  assert.equal(first("", itinerary(["A.MAP", "B.MAP"])).file, "A.MAP");
  assert.equal(first("", itinerary(["A.MAP", ...CAMPAIGN], [])).file, "E1L1.MAP");
  assert.equal(first("", itinerary([], ["OTHER.MAP"])).file, "OTHER.MAP");
});

Deno.test("a level or map that is not there is named", () => {
  for (const text of ["0", "6", "two", "1.5", ""]) assertRefused(() => first(`level=${text}`), /the levels are 1 to 5/);
  assertRefused(() => first("level=5"), /^e2l2.map: the map of level 5 is not/);
  assertRefused(() => first("map=nowhere"), /^nowhere: no map of this name/);
  assertRefused(() => first("", itinerary([], [])), /holds no map/);
});

Deno.test("a finished level leads on, and gear stays within an episode", () => {
  const after = (query: string, nextLevel: number, episodeFinished = false, plan = itinerary()) => {
    const { stop, isSameEpisode } = plan.after(first(query, plan), { nextLevel, episodeFinished });
    return [stop.file, isSameEpisode];
  };
  assert.deepEqual(after("level=1", 1), ["E1L2.MAP", true]);
  assert.deepEqual(after("level=1", 2), ["E1L3.MAP", true]);
  assert.deepEqual(after("level=2", 2, true), ["E2L1.MAP", false]);
  assert.deepEqual(after("level=3", 3), ["E2L1.MAP", false]);
  assert.deepEqual(after("level=4", 1), ["E1L1.MAP", false]);
  assert.deepEqual(after("map=a", 8, false, itinerary(["A.MAP", "B.MAP"])), ["B.MAP", false]);
  assert.deepEqual(after("map=b", 8, false, itinerary(["A.MAP", "B.MAP"])), ["A.MAP", false]);
});

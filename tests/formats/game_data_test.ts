import assert from "node:assert/strict";
import { createFiles } from "../../engine/formats/files.ts";
import { writeMap } from "../../engine/formats/map.ts";
import { loadGameData, loadMap, overBuiltIn } from "../../systems/game_data.ts";
import { assertRefused, filesOf, sampleArt, samplePalette, twoRoomMap } from "../support/made_up_files.ts";
import { failOnWarning } from "../support/reference.ts";

const BUILT_IN = ["TILES000.ART", "TILES001.ART", "PALETTE.DAT", "LOOKUP.DAT", "GAME.CON", "DEFS.CON", "A.MAP"];
const unreadable = createFiles(BUILT_IN.map((name) => [name, () => assert.fail(`${name} was read`)]));

Deno.test("mounted art and scripts each replace the built-in ones as a whole", () => {
  const hidden = (mounted: Record<string, string>) =>
    BUILT_IN.filter((name) => !overBuiltIn(unreadable, filesOf(mounted)).has(name));
  assert.deepEqual(hidden({ "b.map": "" }), []);
  assert.deepEqual(hidden({ "tiles000.art": "" }), ["TILES001.ART", "PALETTE.DAT", "LOOKUP.DAT"]);
  assert.deepEqual(hidden({ "game.con": "" }), ["DEFS.CON"]);
});

Deno.test("a whole mounted game loads without reading a built-in file, and its maps are found by bare name", () => {
  const mounted = filesOf({
    "game.con": "actor 2 enda",
    "tiles000.art": sampleArt(),
    "palette.dat": samplePalette(),
    "maps/Rooms.map": writeMap(twoRoomMap()),
  });
  const data = loadGameData(overBuiltIn(unreadable, mounted), failOnWarning);
  assert.deepEqual([data.program.actors.hasScript[2], data.tiles.height[0], data.palette.shadeCount], [1, 3, 32]);
  for (const name of ["rooms", "ROOMS.map", "maps\\rooms.map"]) {
    assert.equal(loadMap(data, name, failOnWarning).wallCount, 8);
  }
  assertRefused(() => loadMap(data, "gone.map", failOnWarning), /^gone\.map: no map of this name/);
});

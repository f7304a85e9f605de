import assert from "node:assert/strict";
import { offerData } from "../../cli/play_data.ts";
import { createHandler } from "../../cli/play_site.ts";
import { filesOf, sampleArt, sampleLookup, samplePalette } from "../support/made_up_files.ts";

const BUILT_IN = filesOf({
  "GAME.CON": "include more.txt",
  "MORE.TXT": "definelevelname 0 0 first.lvl 01:00 00:30 FIRST\n",
  "TILES000.ART": sampleArt(),
  "PALETTE.DAT": samplePalette(),
  "LOOKUP.DAT": sampleLookup(),
  "FIRST.LVL": "level",
});
const MOUNTED = filesOf({ "maps/mine.map": "mine", "diary.txt": "private" });

const handle = createHandler(offerData(BUILT_IN, MOUNTED), () => 8196);
const ask = (path: string, host = "127.0.0.1:8196", method = "GET") =>
  handle(new Request(`http://127.0.0.1:8196${path}`, { method, headers: { host } }));

Deno.test("the page gets the files that the game loads, and maps", async () => {
  const { gameFiles, ...maps } = await ask("/catalogue.json").json();
  assert.deepEqual(gameFiles.sort(), ["GAME.CON", "LOOKUP.DAT", "MORE.TXT", "PALETTE.DAT", "TILES000.ART"]);
  assert.deepEqual(maps, { maps: ["FIRST.LVL", "MAPS/MINE.MAP"], mountedMaps: ["MAPS/MINE.MAP"] });
  assert.equal(await ask("/file?name=GAME.CON").text(), "include more.txt");
  assert.equal(await ask("/file?name=MAPS%2FMINE.MAP").text(), "mine");
});

Deno.test("nothing else is served", () => {
  const paths = [
    "/diary.txt",
    "/file",
    "/file?name=DIARY.TXT",
    "/file?name=../deno.json",
    "/..%2fdeno.json",
    "/constructor",
  ];
  for (const path of paths) assert.equal(ask(path).status, 404, path);
  assert.equal(ask("/catalogue.json", undefined, "POST").status, 405);
});

Deno.test("only requests that are addressed to this server are answered", () => {
  assert.equal(ask("/catalogue.json", "localhost:8196").status, 200);
  for (const host of ["elsewhere.test:8196", "127.0.0.1.elsewhere.test:8196", "127.0.0.1:1", "127.0.0.1", ""]) {
    assert.equal(ask("/catalogue.json", host).status, 403, host);
  }
});

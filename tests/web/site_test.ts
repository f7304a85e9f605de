import assert from "node:assert/strict";
import { offerData } from "../../cli/play_data.ts";
import { createHandler } from "../../cli/play_site.ts";
import type { Catalogue } from "../../web/protocol.ts";
import { filesOf, sampleArt, sampleLookup, samplePalette } from "../support/made_up_files.ts";

const BUILT_IN = filesOf({
  "GAME.CON": "include more.txt",
  "TILES000.ART": sampleArt(),
  "PALETTE.DAT": samplePalette(),
  "LOOKUP.DAT": sampleLookup(),
});
const MOUNTED = filesOf({
  "maps/mine.map": "mine",
  "more.txt": "definelevelname 0 0 first.lvl 01:00 00:30 FIRST\ndefinesound 0 bang.wav 0 0 0 0 0\n",
  "first.lvl": "level",
  "bang.wav": "bang",
  "diary.txt": "private",
  "diary.wav": "private",
});

const handle = createHandler(offerData(BUILT_IN, MOUNTED), () => 8196);
const ask = (path: string, host = "127.0.0.1:8196", method = "GET") =>
  handle(new Request(`http://127.0.0.1:8196${path}`, { method, headers: { host } }));

Deno.test("the page gets the built-in game, and of the mounts what a game is made of", async () => {
  const { builtIn, mounted }: Catalogue = await ask("/catalogue.json").json();
  assert.deepEqual(builtIn.map(({ name }) => name), BUILT_IN.names());
  const offered = mounted.map(async (
    { name, path, isNeededAtOnce },
  ) => [name, isNeededAtOnce, (await ask(`/${path}`).text()).slice(0, 4)]);
  assert.deepEqual(await Promise.all(offered), [
    ["BANG.WAV", false, "bang"],
    ["FIRST.LVL", false, "leve"],
    ["MAPS/MINE.MAP", false, "mine"],
    ["MORE.TXT", true, "defi"],
  ]);
});

Deno.test("nothing else is served", () => {
  const paths = [
    "/diary.txt",
    "/data/DIARY.TXT",
    "/data/99.bin",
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

import assert from "node:assert/strict";
import { decode } from "fast-png";
import { readRunBytes } from "../../cli/run_file.ts";
import { writeMap } from "../../engine/formats/map.ts";
import { hasReference, referencePath } from "../support/gates.ts";
import { twoRoomMap } from "../support/made_up_files.ts";
import { REFERENCE_MOUNTS } from "../support/reference.ts";
import { cliTest, SMALL_GAME } from "./support.ts";

const WALK_EAST = ['{"map": "ROOMS.MAP"}', "{}", ...Array(40).fill('{"input": [[0, 0, 2560, 0, 0]]}')].join("\n");
const GAME = { ...SMALL_GAME, "walk.jsonl": WALK_EAST };

cliTest("a written run is recorded, and the record checks; a changed one fails at the change", async (folder) => {
  folder.write(GAME);
  for (const record of ["./out.jsonl.br", "./out.jsonl"]) {
    assert.equal((await folder.cli(`replay ./walk.jsonl --data ./data --record ${record}`)).status, 0);
    const checked = await folder.cli(`replay ${record} --data ./data`);
    assert.deepEqual(checked, { status: 0, out: ["40 tics played, all match"], errors: [] });
  }
  const changes: [object, RegExp][] = [
    [{ wall: [[3, 5, 9]] }, /^tic 7: wall 3 shade: expected 9, got 0/],
    [{ sprite: [] }, /^tic 7: sprite \d+ x: expected \d+, got \d+ \(was \d+; tile 1405, status 10\)/],
    [{ sector: [[2, 0, 1]] }, /^tic 7: sector 2: expected it to exist/],
    [{ seed: 5 }, /^tic 7: seed: expected 5, got/],
    [{ sounds: [4] }, /^tic 7: sounds: expected \[4\], got \[\]/],
  ];
  for (const [change, message] of changes) {
    const lines = folder.text("out.jsonl").split("\n");
    folder.write({ "bad.jsonl": lines.with(8, JSON.stringify({ ...JSON.parse(lines[8]), ...change })).join("\n") });
    const { status, out } = await folder.cli("replay ./bad.jsonl --data ./data");
    assert.equal(status, 1);
    assert.match(out[0], message);
  }
});

cliTest("walking into an exit sector finishes the level", async (folder) => {
  const map = twoRoomMap();
  map.sector.lotag[1] = -1;
  folder.write({ ...GAME, "data/rooms.map": writeMap(map) });
  const { status, out } = await folder.cli("replay ./walk.jsonl --data ./data");
  assert.deepEqual([status, out.filter((line) => line.includes("level finished")).length], [0, 1]);
});

cliTest("shots are indexed PNGs of the size asked for, and the time comes last", async (folder) => {
  folder.write(GAME);
  const shots = "--shot 0:world:./a.png --shot 40:full:./b.png --size 64x40 --renderer cpu";
  const { status, out } = await folder.cli(`replay ./walk.jsonl --data ./data ${shots} --time`);
  assert.equal(status, 0);
  assert.match(out.at(-1)!, /^\d+\.\d us\/tic$/);
  for (const name of ["a.png", "b.png"]) {
    const { width, height, palette } = decode(folder.read(name));
    assert.deepEqual([width, height, palette?.length], [64, 40, 256]);
  }
});

cliTest("recording a reference trace gives the same text", async (folder) => {
  const trace = referencePath("traces", "arms-zoo.jsonl.br"), mounts = REFERENCE_MOUNTS.map((path) => `--data ${path}`);
  assert.equal((await folder.cli(`replay ${trace} ${mounts.join(" ")} --record ./out.jsonl`)).status, 0);
  assert.ok(folder.text("out.jsonl") === new TextDecoder().decode(readRunBytes(trace)));
}, !hasReference);

import assert from "node:assert/strict";
import { join } from "node:path";
import { readMap, writeMap } from "../../engine/formats/map.ts";
import { repairMap } from "../../engine/formats/map_repair.ts";
import { hasReference, referenceFiles, referencePath } from "../support/gates.ts";
import { twoRoomMap } from "../support/made_up_files.ts";
import { cliTest } from "./support.ts";

const MAP = writeMap(twoRoomMap());

cliTest("convert replaces its output, warns of losses, and leaves nothing else behind", async (folder) => {
  folder.write({ "a.map": MAP, "b.map": "old" });
  const { status, out, errors } = await folder.cli("convert ./a.map ./b.map --version 5");
  assert.deepEqual([status, out], [0, ["./b.map: version 5, 456 bytes"]]);
  assert.match(errors.join(), /^warning: \.\/a\.map: version 5 loses the clipDistance of 2 sprites/);
  assert.equal(readMap(folder.read("b.map"), "b.map").version, 5);
  assert.equal([...Deno.readDirSync(folder.root)].length, 2);
});

cliTest("convert never writes over its input, and a refusal changes nothing", async (folder) => {
  folder.write({ "a.map": MAP, "b.map": "old", "cut.map": MAP.subarray(0, 99), "sub/c": "" });
  Deno.symlinkSync(join(folder.root, "a.map"), join(folder.root, "soft.map"));
  Deno.linkSync(join(folder.root, "a.map"), join(folder.root, "hard.map"));
  const cases: [string, RegExp][] = [
    ...["a", "soft", "hard", "sub/../a"].map((
      name,
    ): [string, RegExp] => [`./a.map ./${name}.map --version 5`, /is the input/]),
    ["./a.map ./b.map --version 3", /not a map version/],
    ["./cut.map ./b.map", /cut short/],
    ["./a.map ./sub", /sub: this is a folder/],
    ["./a.map ./none/b.map", /none\/b\.map: no such file or folder/],
  ];
  for (const [line, message] of cases) {
    const { status, errors } = await folder.cli(`convert ${line}`);
    assert.equal(status, 2);
    assert.match(errors.at(-1)!, message);
  }
  assert.deepEqual([folder.read("a.map"), folder.text("b.map")], [MAP, "old"]);
  assert.equal([...Deno.readDirSync(folder.root)].length, 6);
});

cliTest("every reference map comes through convert the same, and version 4 converts to 5", async (folder) => {
  let oldest = 0;
  for (const group of ["lameduke", "maps", "odd-maps", "large-maps", "kenbuild"]) {
    for (const name of referenceFiles(group).filter((name) => /\.map$/i.test(name))) {
      const bytes = Deno.readFileSync(referencePath(group, name));
      folder.write({ "in.map": bytes });
      assert.deepEqual((await folder.cli("convert ./in.map ./out.map")).errors, []);
      assert.deepEqual(folder.read("out.map"), bytes, name);
      if (bytes[0] !== 4) continue;
      oldest++;
      assert.deepEqual((await folder.cli("convert ./in.map ./out.map --version 5")).errors, []);
      const newer = readMap(folder.read("out.map"), name);
      assert.deepEqual([newer.version, writeMap({ ...newer, version: 4 })], [5, bytes]);
      repairMap(newer, name, () => {});
    }
  }
  assert.equal(oldest, 2);
}, !hasReference);

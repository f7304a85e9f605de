import assert from "node:assert/strict";
import { zipSync } from "fflate";
import { type Files, layerFiles } from "../../engine/formats/files.ts";
import { readGrp, writeGrp } from "../../engine/formats/grp.ts";
import { mountFile } from "../../engine/formats/mount.ts";
import { assertRefused, assertResultOrRefusal, encode, filesOf, mutationsOf, ramp } from "../support/made_up_files.ts";

const text = (files: Files, name: string) => new TextDecoder().decode(files.read(name));
const grp = (...entries: [string, string][]) => writeGrp(entries.map(([name, content]) => [name, encode(content)]));
const zip = (entries: Record<string, Uint8Array>) => zipSync(entries, { mtime: "2000-01-01" });

Deno.test("a GRP keeps names of full length, ignores case, and lets the last duplicate win", () => {
  const files = readGrp(grp(["twelve78.ext", "a"], ["X", "first"], ["empty", ""], ["x", "last"]), "a.grp");
  assert.deepEqual(files.names(), ["TWELVE78.EXT", "X", "EMPTY"]);
  assert.deepEqual([text(files, "Twelve78.Ext"), text(files, "x"), text(files, "empty")], ["a", "last", ""]);
  assertRefused(() => files.read("gone"), /^gone: not found/);
  assertRefused(() => grp(["thirteen9.ext", ""]), /1 to 12/);
});

Deno.test("later mounts win", () => {
  const files = layerFiles([filesOf({ a: "1", b: "1" }), filesOf({ B: "2" })]);
  assert.deepEqual([files.names(), text(files, "a"), text(files, "b")], [["A", "B"], "1", "2"]);
});

Deno.test("a store's layout mounts its main archive under the loose files beside it, without add-ons", () => {
  const files = mountFile(
    zip({
      "Game/manual.txt": encode("outside"),
      "Game/gameroot/duke3d.grp": grp(["GAME.CON", "base"], ["USER.CON", "base"]),
      "Game/gameroot/nwinter.grp": grp(["GAME.CON", "add-on"]),
      "Game/gameroot/User.con": encode("loose"),
    }),
    "store.zip",
  );
  assert.deepEqual([text(files, "GAME.CON"), text(files, "USER.CON"), text(files, "game/manual.txt")], [
    "base",
    "loose",
    "outside",
  ]);
});

Deno.test("the shareware's ZIP in a ZIP, and a zipped folder with litter, mount as their contents", () => {
  const inner = zip({ "DUKE3D.GRP": grp(["E1L1.MAP", "level"]) });
  assert.equal(text(mountFile(zip({ "DN3DSW13.SHR": inner, "INSTALL.EXE": ramp(9) }), "a.zip"), "e1l1.map"), "level");
  const folder = zip({ "mod/game.con": ramp(1), "mod/maps/a.map": ramp(1), "__MACOSX/mod/._game.con": ramp(1) });
  assert.deepEqual(mountFile(folder, "mod.zip").names(), ["GAME.CON", "MAPS/A.MAP"]);
  assert.ok(mountFile(zip({ "sounds/a.voc": ramp(1) }), "sounds.zip").has("sounds/a.voc"));
});

Deno.test("archives past a limit are refused", () => {
  let nested = grp(["A", "a"]) as Uint8Array;
  for (let depth = 0; depth < 6; depth++) nested = zip({ "IN.GRP": nested });
  assertRefused(() => mountFile(nested, "deep.zip"), /nested more than 4 deep/);
  assertRefused(() => mountFile(grp(["A", "a"]).fill(255, 12, 16), "a.grp"), /claims 4294967295 files/);
  const claiming = (size: number) => {
    const bytes = zipSync({ a: [new Uint8Array(10), { level: 0 }] }), view = new DataView(bytes.buffer);
    view.setUint32(view.getUint32(bytes.length - 6, true) + 24, size, true);
    return mountFile(bytes, "a.zip");
  };
  assertRefused(() => claiming(2 ** 31), /^a\.zip: it passes the limit .* expanded bytes/);
  assertRefused(() => claiming(11).read("a"), /^a\.zip\/a: its size in the ZIP archive is wrong/);
});

for (
  const [name, bytes] of Object.entries({
    "a.grp": grp(["ONE", "first file"], ["TWO", "second file"]),
    "a.zip": zip({ one: ramp(600, 7), "in.grp": grp(["ONE", "first file"]) }),
  })
) {
  Deno.test(`a damaged ${name} is read or refused`, () => {
    assertResultOrRefusal(mutationsOf(bytes), /^a\./, (damaged) => {
      const files = mountFile(damaged, name);
      for (const entry of files.names()) files.read(entry);
    });
  });
}

Deno.test("one damaged file in a ZIP leaves the others readable", () => {
  const bytes = zip({ bad: ramp(600, 7), small: ramp(600, 9), large: ramp(50000) });
  const files = mountFile(bytes.fill(255, 33, 37), "a.zip");
  assert.deepEqual([files.read("small"), files.read("large")], [ramp(600, 9), ramp(50000)]);
  assertRefused(() => files.read("bad"), /^a\.zip\/bad: .* damaged/);
});

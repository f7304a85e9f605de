import assert from "node:assert/strict";
import * as fc from "fast-check";
import { zipSync } from "fflate";
import { type Files, layerFiles } from "../../engine/formats/files.ts";
import { readGrp, writeGrp } from "../../engine/formats/grp.ts";
import { mountFile } from "../../engine/formats/mount.ts";
import { assertRefused, encode, filesOf, ramp } from "../support/made_up_files.ts";
import { assertResultOrRefusal, mutationsOf } from "../support/mutation.ts";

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
  const claiming = (size: number, content = new Uint8Array(10)) => {
    const bytes = zip({ a: content }), view = new DataView(bytes.buffer);
    view.setUint32(view.getUint32(bytes.length - 6, true) + 24, size, true);
    return bytes;
  };
  assertRefused(() => mountFile(claiming(2 ** 30 + 1), "a.zip"), /^a\.zip: it passes the limit .* expanded bytes/);
  const halves = zip({ "1.grp": claiming(2 ** 29), "2.grp": claiming(2 ** 29) });
  assertRefused(() => mountFile(halves, "a.zip"), /^a\.zip\/2\.GRP: it passes the limit .* expanded bytes/);
  for (const bytes of [claiming(11), claiming(11, new Uint8Array(2 ** 20))]) {
    assertRefused(() => mountFile(bytes, "a.zip").read("a"), /^a\.zip\/a: its size in the ZIP archive is wrong/);
  }
  const crowded = ZIP64.with(ZIP64.length - 22 - 20 - 56 + 34, 1);
  assertRefused(() => mountFile(crowded, "a.zip"), /claims 65537 files; the limit is 65535/);
});

Deno.test("a damaged GRP is read or refused", () => {
  assertResultOrRefusal(mutationsOf(grp(["ONE", "first file"], ["TWO", "second file"])), /^a\./, (damaged) => {
    const files = mountFile(damaged, "a.grp");
    for (const entry of files.names()) files.read(entry);
  });
});

/** As Info-ZIP writes "wide" to the file "a" when told to use ZIP64. */
const ZIP64 = Uint8Array.fromBase64(
  "UEsDBC0AAAAAACOIIl7ijOOs//////////8BABQAYQEAEAAEAAAAAAAAAAQAAAAAAAAAd2lkZVBLAQIeAy0AAAAAACOIIl7ijOOsBAAAAP//" +
    "//8BAAwAAAAAAAEAAACkgQAAAABhAQAIAAQAAAAAAAAAUEsGBiwAAAAAAAAAHgMtAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAADsAAAAAAAAA" +
    "NwAAAAAAAABQSwYHAAAAAHIAAAAAAAAAAQAAAFBLBQYAAAAAAQABADsAAAD/////AAA=",
);

Deno.test("a ZIP64 archive is read", () => assert.equal(text(mountFile(ZIP64, "a.zip"), "a"), "wide"));

Deno.test("a damaged ZIP gives only bytes that were put in, or is refused", () => {
  const inner = grp(["ONE", "first file"]), contents = [ramp(600, 7), inner, encode("first file"), encode("wide")];
  const archives = ([0, 6] as const).map((level) =>
    zipSync({ one: contents[0], "in.grp": inner }, { level, mtime: 1e12 })
  );
  assertResultOrRefusal(fc.oneof(...[...archives, ZIP64].map(mutationsOf)), /^a\.zip/, (damaged) => {
    const files = mountFile(damaged, "a.zip");
    for (const content of files.names().map(files.read)) {
      assert.ok(content.length === 0 || contents.some((original) => original.toHex() === content.toHex()));
    }
  }, 1200);
});

Deno.test("a ZIP's changed byte, password and unknown compression are each named", () => {
  const bytes = zipSync({ a: [ramp(100), { level: 0 }] }), entry = bytes.length - 22 - 47;
  const read = (at: number, value: number) => () => mountFile(bytes.with(at, value), "a.zip").read("a");
  assertRefused(read(50, 0), /^a\.zip\/a: .*the checksum does not match/);
  assertRefused(read(entry + 8, 1), /^a\.zip\/a: it is locked with a password/);
  assertRefused(read(entry + 10, 14), /^a\.zip\/a: ZIP compression method 14 is not supported/);
});

Deno.test("one damaged file in a ZIP leaves the others readable", () => {
  const bytes = zip({ bad: ramp(600, 7), small: ramp(600, 9), large: ramp(50000) });
  const files = mountFile(bytes.fill(255, 33, 37), "a.zip");
  assert.deepEqual([files.read("small"), files.read("large")], [ramp(600, 9), ramp(50000)]);
  assertRefused(() => files.read("bad"), /^a\.zip\/bad: .* damaged/);
});

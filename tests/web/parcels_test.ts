import assert from "node:assert/strict";
import { zipSync } from "fflate";
import { writeGrp } from "../../engine/formats/grp.ts";
import { writeMap } from "../../engine/formats/map.ts";
import { mountParcel, recognise, sortIntoParcels } from "../../web/data/parcels.ts";
import { assertRefused, encode, sampleArt, twoRoomMap } from "../support/made_up_files.ts";

const MAP = writeMap(twoRoomMap()), SCRIPT = encode("define A 1");
const CONTENTS = [["E1L1.MAP", MAP], ["GAME.CON", SCRIPT], ["TILES000.ART", sampleArt()]] as const;
const GRP = writeGrp(CONTENTS);

const describe = (files: Record<string, Uint8Array>) =>
  sortIntoParcels(Object.entries(files).map(([name, bytes]) => ({ name, bytes })))
    .map((parcel) => `${parcel.name}: ${recognise(parcel, mountParcel(parcel))}`);

Deno.test("what is dropped together is mounted with the game first and loose files last", () => {
  const dropped = {
    "USER.CON": SCRIPT,
    "a.map": MAP,
    "GAME.CON": SCRIPT,
    "addon.zip": zipSync({ "x/new.map": MAP }),
    "Store/gameroot/duke3d.grp": GRP,
    "Store/gameroot/demo1.dmo": SCRIPT,
  };
  assert.deepEqual(describe(dropped), [
    "Store: 1 map, 1 art file, 1 script, 1 demo",
    "addon.zip: 1 map",
    "a.map: A map of 2 sectors",
    "GAME.CON, USER.CON: 2 scripts",
  ]);
});

Deno.test("the shareware is known through its ZIP within a ZIP", () => {
  const grp = writeGrp([...CONTENTS, ["PAD", new Uint8Array(11_035_779 - GRP.length - 16)]]);
  const download = zipSync({ "DN3DSW13.SHR": zipSync({ "DUKE3D.GRP": grp }, { level: 0 }) }, { level: 0 });
  assert.deepEqual(describe({ "3dduke13.zip": download }), [
    "3dduke13.zip: Duke Nukem 3D shareware 1.3D: 1 map, 1 art file, 1 script",
  ]);
});

Deno.test("what is no game data is named and refused", () => {
  assertRefused(() => describe({ "mod.rar": encode("Rar!\x1a") }), /^mod.rar: this is a RAR archive; add a GRP/);
  assertRefused(() => describe({ "photos.zip": zipSync({ "a.jpg": MAP }) }), /^photos.zip: it holds no map/);
  assertRefused(() => describe({ "a.map": zipSync({ "a.map": MAP }) }), /^a.map: this is a ZIP archive/);
  assertRefused(() => describe({ "cut.grp": GRP.slice(0, 100) }), /^cut.grp: /);
});

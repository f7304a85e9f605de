import assert from "node:assert/strict";
import { join } from "node:path";
import { mountPaths } from "../../cli/data.ts";
import { writeGrp } from "../../engine/formats/grp.ts";
import { encode } from "../support/made_up_files.ts";
import { cliTest } from "./support.ts";

cliTest("folders, archives and single files mount in order, and a folder's files are read late", (folder) => {
  folder.write({
    "game/base.grp": writeGrp(["A", "B", "C"].map((name) => [name, encode("grp")])),
    "game/b": "old",
    "elsewhere/maps/e1.map": "linked",
    "elsewhere/C": "single",
  });
  Deno.symlinkSync(join(folder.root, "elsewhere", "maps"), join(folder.root, "game", "maps"));
  Deno.symlinkSync(join(folder.root, "elsewhere", "C"), join(folder.root, "game", "d"));
  const files = mountPaths([join(folder.root, "game"), join(folder.root, "elsewhere", "C")]);
  folder.write({ "game/b": "loose" });
  const texts = ["a", "B", "c", "d", "Maps/E1.map"].map((name) => new TextDecoder().decode(files.read(name)));
  assert.deepEqual(texts, ["grp", "loose", "single", "single", "linked"]);
});

import assert from "node:assert/strict";
import { join } from "node:path";
import { main } from "../../cli/main.ts";
import { builtInFiles } from "../../content/mod.ts";
import { readGrp } from "../../engine/formats/grp.ts";
import { hasPermissions } from "../support/gates.ts";

Deno.test(
  "the content command writes every built-in file, and only to a .grp",
  { ignore: !hasPermissions },
  async () => {
    const folder = Deno.makeTempDirSync(), path = join(folder, "out.grp"), files = builtInFiles();
    try {
      assert.equal(await main(["content", join(folder, "notes.txt")]), 2);
      assert.equal(await main(["content", path]), 0);
      const archive = readGrp(Deno.readFileSync(path), path);
      assert.deepEqual(archive.names().sort(), files.names().sort());
      for (const name of files.names()) assert.deepEqual(archive.read(name), files.read(name), name);
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  },
);

import assert from "node:assert/strict";
import * as library from "../mod.ts";
import { hasPermissions } from "./support/gates.ts";

Deno.test("mod.ts exports just what docs/library.md lists", { ignore: !hasPermissions }, () => {
  const table = Deno.readTextFileSync(new URL("../docs/library.md", import.meta.url)).match(/^\|.*/gm)!.join("");
  assert.deepEqual([...table.matchAll(/`(\w+)`/g)].map(([, name]) => name).sort(), Object.keys(library).sort());
});

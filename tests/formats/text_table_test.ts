import assert from "node:assert/strict";
import { formatTable } from "../../engine/formats/text_table.ts";

Deno.test("a table of more rows than a call has room for as arguments is aligned", () => {
  const lines = formatTable(Array.from({ length: 200_000 }, (_, tic) => ({ tic }))).split("\n");
  assert.deepEqual([lines.length, lines[0], lines[1], lines.at(-1)], [200_001, "   tic", "     0", "199999"]);
});

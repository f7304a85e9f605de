import assert from "node:assert/strict";
import { startLevel, writeMap } from "../../mod.ts";
import { filesOf, twoRoomMap } from "../support/made_up_files.ts";
import { madeUpData } from "../support/room.ts";

Deno.test("an undefined option does not take a campaign level out of its place", () => {
  const files = filesOf({ "PIER.MAP": writeMap(twoRoomMap(7)) });
  const data = { ...madeUpData("definelevelname 1 2 PIER.MAP 01:45 00:53 Pier\n"), files };
  const { options } = startLevel(data, 1, { episode: undefined, level: undefined }, { report: () => {} });
  assert.deepEqual([options.episode, options.level], [1, 2]);
});

import assert from "node:assert/strict";
import { readRunFile } from "../cli/run_file.ts";
import { loadMap } from "../systems/game_data.ts";
import { Checker } from "../systems/runs/checker.ts";
import { describeMismatch, playRun, startRun } from "../systems/runs/replay.ts";
import { referenceCases, referencePath } from "./support/gates.ts";
import { failOnWarning, referenceData } from "./support/reference.ts";

const traces = referenceCases("traces").filter((name) => name.endsWith(".jsonl.br"));

for (const name of traces) {
  Deno.test(`trace ${name.split(".")[0]} matches on every tic`, () => {
    const run = readRunFile(referencePath("traces", name), failOnWarning), data = referenceData();
    const world = startRun(data, loadMap(data, run.map, () => {}), run, () => {});
    const checker = new Checker(world, run.columns);
    for (const tic of playRun(world, run)) {
      const { changes } = run.tics[tic], differences = checker.check(changes);
      assert.notEqual(changes.seed, undefined);
      if (differences.length > 0) assert.fail(describeMismatch(tic, differences));
    }
  });
}

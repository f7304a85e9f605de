/** Replays each reference trace, unchecked, and sets its best time a tic beside the original's. */
import { readRunFile } from "../../cli/run_file.ts";
import { timeRun } from "../../cli/run_timer.ts";
import { loadMap } from "../../systems/game_data.ts";
import { referencePath } from "../support/gates.ts";
import { referenceData } from "../support/reference.ts";

/** The traces warm each other up, so each needs little time of its own. */
const SETTLED_MS = 250;

function geometricMean(values: readonly number[]) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

function printRow(name: string, ours: number, native: number) {
  console.log(name.padEnd(20), ...[ours, native, native / ours].map((value) => value.toFixed(2).padStart(9)));
}

export function run() {
  const data = referenceData();
  const [, ...lines] = Deno.readTextFileSync(referencePath("traces", "index.csv")).trim().split(/\r?\n/);
  console.log("Simulation, µs a tic      ours  original    ratio");
  const results = lines.map((line) => {
    const [name, , nativeText] = line.split(",");
    const trace = readRunFile(referencePath("traces", `${name}.jsonl.br`), () => {});
    const ours = timeRun(data, loadMap(data, trace.map, () => {}), trace, SETTLED_MS), native = Number(nativeText);
    printRow(name, ours, native);
    return { tier: name.split("-")[0], ours, native };
  });
  for (const [tier, group] of Map.groupBy(results, ({ tier }) => tier)) {
    printRow(
      `mean of ${tier}`,
      geometricMean(group.map(({ ours }) => ours)),
      geometricMean(group.map(({ native }) => native)),
    );
  }
}

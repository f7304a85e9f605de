/** Times the simulation alone: no loading, no starting the level, no checking. */
import type { BuildMap } from "../engine/formats/map_schema.ts";
import type { GameData } from "../systems/game_data.ts";
import { playTic, startRun } from "../systems/runs/replay.ts";
import type { Run } from "../systems/runs/run.ts";

const FEWEST_PASSES = 3;
/** The compiler has finished warming up once no pass has been clearly better for this long. */
const SETTLED_MS = 1500;
const CLEARLY_BETTER = 0.98;
const LONGEST_MS = 10_000;

function timePass(data: GameData, map: BuildMap, run: Run): number {
  const world = startRun(data, map, run, () => {}), { tics } = run;
  const start = performance.now();
  for (let tic = 1; tic < tics.length; tic++) playTic(world, tics[tic]);
  return performance.now() - start;
}

/** Microseconds a tic, in the best of many passes. */
export function timeRun(data: GameData, map: BuildMap, run: Run, settledMs: number = SETTLED_MS): number {
  const start = performance.now();
  let best = Infinity, deadline = start;
  for (let passes = 0; passes < FEWEST_PASSES || performance.now() < deadline; passes++) {
    const elapsed = timePass(data, map, run);
    if (elapsed < best * CLEARLY_BETTER) deadline = Math.min(performance.now() + settledMs, start + LONGEST_MS);
    best = Math.min(best, elapsed);
  }
  return (1000 * best) / (run.tics.length - 1);
}

/** Turns a world's history into a run that `replay` plays and checks. */
import { NO_INPUT } from "../components/input.ts";
import { InputError } from "../engine/formats/input_error.ts";
import type { BuildMap } from "../engine/formats/map_schema.ts";
import { applyOperation } from "../systems/runs/operations.ts";
import { Recorder } from "../systems/runs/recorder.ts";
import { playTic, startRun } from "../systems/runs/replay.ts";
import { type Operation, PLACE_NAMES, RUN_OPTION_NAMES, type RunOptions } from "../systems/runs/run.ts";
import { ALL_COLUMNS } from "../systems/runs/tables.ts";
import type { World } from "../systems/world.ts";
import type { Moment } from "./history.ts";

const HEADER_OPTIONS = [...RUN_OPTION_NAMES, ...PLACE_NAMES, "armed"] as const;

/** All that a run would record of a world. */
function finalState(world: World): string {
  const recorder = new Recorder(world, "");
  recorder.record({ before: [], inputs: [] });
  return JSON.stringify({ ...JSON.parse(recorder.text().split("\n")[1]), sounds: [] });
}

/** The run is played from the start as it is written, and refused unless it ends where `world` is. */
export function writeRun(world: World, map: BuildMap, moments: readonly Moment[]): string {
  const { name } = world.map;
  const options = Object.fromEntries(HEADER_OPTIONS.map((option) => [option, world.options[option]])) as RunOptions;
  const replay = startRun(world.data, map, { name, map: name, options, columns: ALL_COLUMNS, tics: [] }, () => {});
  const recorder = new Recorder(replay, name);
  recorder.record({ before: [], inputs: [] });
  let before: Operation[] = [];
  for (const { operations, inputs } of moments) {
    before.push(...operations);
    if (!inputs) continue;
    const tic = { before, inputs: world.players.map((_, number) => inputs[number] ?? NO_INPUT), changes: {} };
    playTic(replay, tic);
    recorder.record(tic);
    before = [];
  }
  for (const operation of before) applyOperation(replay, operation);
  if (finalState(replay) === finalState(world)) return recorder.text();
  throw new InputError(
    name,
    "a run would not end as this world has: it holds inputs, place, arm, heal and spawn, but no other edit, " +
      "and no change to the scripts, the systems or the seed",
  );
}

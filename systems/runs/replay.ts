/** Plays runs. */
import type { Report } from "../../engine/formats/files.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import type { BuildMap } from "../../engine/formats/map_schema.ts";
import { createWorld } from "../create_world.ts";
import type { GameData } from "../game_data.ts";
import { isArmedAtLaunch } from "../options.ts";
import { stepUntouched } from "../step.ts";
import type { World } from "../world.ts";
import { applyOperation } from "./operations.ts";
import type { Run, RunTic } from "./run.ts";

/** How many differences of one tic are listed. */
const LISTED_DIFFERENCES = 12;

function checkWarps(run: Run, map: BuildMap): void {
  run.tics.forEach(({ before }, tic) => {
    for (const [name, , , , , sector = 0] of before) {
      if (sector < map.sectorCount) continue;
      throw new InputError(run.name, `tic ${tic} has a ${name} to sector ${sector}; ${run.map} has ${map.sectorCount}`);
    }
  });
}

/** The world at tic 0. A sequel needs the `previous` level's world as it ended. */
export function startRun(data: GameData, map: BuildMap, run: Run, report: Report, previous?: World): World {
  checkWarps(run, map);
  const armed = run.options.armed ?? isArmedAtLaunch(run.options);
  return createWorld(data, map, { ...run.options, armed }, {
    mapName: run.map,
    previous: run.carry ? previous : undefined,
    report: (message) => report(`${run.map}: ${message}`),
  });
}

export function playTic(world: World, { before, inputs }: RunTic): void {
  for (let index = 0; index < before.length; index++) applyOperation(world, before[index]);
  stepUntouched(world, inputs);
}

/** Plays a started run, and pauses after each tic, tic 0 included, to give its number. */
export function* playRun(world: World, run: Run): Generator<number> {
  for (let tic = 0; tic < run.tics.length; tic++) {
    if (tic > 0) playTic(world, run.tics[tic]);
    yield tic;
  }
}

/** The first difference on a line of its own, then some more of the same tic. */
export function describeMismatch(tic: number, differences: readonly string[]): string {
  const unlisted = differences.length - LISTED_DIFFERENCES;
  // The seed and the sounds come last, and say the most about the cause.
  const listed = unlisted > 0
    ? [...differences.slice(0, LISTED_DIFFERENCES - 2), `... ${unlisted} more ...`, ...differences.slice(-2)]
    : differences;
  return `tic ${tic}: ${listed.join("\n  ")}`;
}

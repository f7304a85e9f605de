/** Does each piece of work on a usual input and on one ten times its size. A ratio above 10 is worse than linear. */
import { compileScripts } from "../../con/compile.ts";
import { readMap, writeMap } from "../../engine/formats/map.ts";
import { repairMap } from "../../engine/formats/map_repair.ts";
import type { BuildMap } from "../../engine/formats/map_schema.ts";
import { createWorld } from "../../systems/create_world.ts";
import { loadWorld, saveWorld } from "../../systems/saves/mod.ts";
import { scriptsOf } from "../../systems/scripts/host.ts";
import { step } from "../../systems/step.ts";
import { referenceData } from "../support/reference.ts";
import { longScripts, townMap } from "./big_inputs.ts";
import { bestTime } from "./timing.ts";

const quiet = { report: () => {} };
const TICS = 300;

function measureMap(map: BuildMap): Record<string, number> {
  const data = referenceData(), begin = () => createWorld(data, map, {}, quiet);
  const bytes = writeMap(map), world = begin(), save = saveWorld(world);
  return {
    "read, ms": bestTime(9, () => repairMap(readMap(bytes, "town"), "town", quiet.report)),
    "start, ms": bestTime(9, begin),
    "tic, µs": 1000 / TICS * bestTime(9, () => {
      for (let tic = 0; tic < TICS; tic++) step(world);
    }),
    "save, ms": bestTime(9, () => saveWorld(world)),
    "load, ms": bestTime(9, () => loadWorld(data, save, quiet)),
    "state, KB": world.buffer.byteLength / 1000,
  };
}

function measureScripts(times: number): Record<string, number> {
  const files = longScripts(times);
  return { "compile, ms": bestTime(5, () => scriptsOf(compileScripts(files))) };
}

function compare(title: string, measure: (isLarge: boolean) => Record<string, number>) {
  const large = measure(true), usual = measure(false);
  console.log(title.padEnd(42), ...["usual", "tenfold", "ratio"].map((name) => name.padStart(9)));
  for (const name in usual) {
    const values = [usual[name], large[name], large[name] / usual[name]];
    console.log(`  ${name}`.padEnd(42), ...values.map((value) => value.toFixed(2).padStart(9)));
  }
}

export function run() {
  compare("1,000 sprites, on 1,568 walls", (isLarge) => measureMap(townMap(14, isLarge ? 10_000 : 1000)));
  compare("1,568 walls, with 1,000 sprites", (isLarge) => measureMap(townMap(isLarge ? 44 : 14, 1000)));
  compare("Both", (isLarge) => measureMap(isLarge ? townMap(44, 10_000) : townMap(14, 1000)));
  compare("The stock scripts", (isLarge) => measureScripts(isLarge ? 10 : 1));
}

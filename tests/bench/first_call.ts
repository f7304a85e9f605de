/** Times one piece of work the first time that a process does it, before V8 has compiled it. Prints milliseconds. */
import { mountPaths } from "../../cli/data.ts";
import { compileScripts } from "../../con/compile.ts";
import { loadTiles } from "../../engine/formats/art.ts";
import { loadPalette } from "../../engine/formats/palette.ts";
import { createWorld } from "../../systems/create_world.ts";
import { loadWorld, saveWorld } from "../../systems/saves/mod.ts";
import { scriptsOf } from "../../systems/scripts/host.ts";
import { referenceData, referenceMount } from "../support/reference.ts";
import { townMap } from "./big_inputs.ts";
import { bestTime } from "./timing.ts";

const quiet = { report: () => {} };
const fullMap = () => townMap(32, 4095);
const fullWorld = () => createWorld(referenceData(), fullMap(), {}, quiet);

/** Each makes ready, and gives the work. */
const WORK: Record<string, (path: string) => () => unknown> = {
  mount: (path) => () => {
    const files = mountPaths([path]);
    return [loadTiles(files, quiet.report), loadPalette(files)];
  },
  compile() {
    const files = referenceMount();
    return () => scriptsOf(compileScripts(files));
  },
  start() {
    const data = referenceData(), map = fullMap();
    scriptsOf(data.program);
    return () => createWorld(data, map, {}, quiet);
  },
  save() {
    const world = fullWorld();
    return () => saveWorld(world);
  },
  load() {
    const bytes = saveWorld(fullWorld());
    return () => loadWorld(referenceData(), bytes, quiet);
  },
};

const work = WORK[Deno.args[0]](Deno.args[1]);
console.log(bestTime(1, work), bestTime(9, work));

/** Saves and loads every reference map, ten seconds into random play. */
import { createWorld } from "../../systems/create_world.ts";
import { loadWorld, readSaveInfo, saveWorld } from "../../systems/saves/mod.ts";
import { referenceFiles } from "../support/gates.ts";
import { playAtRandom } from "../support/random_play.ts";
import { playableReferenceMap, referenceData } from "../support/reference.ts";
import { bestTime, median } from "./timing.ts";

export function run() {
  const data = referenceData(), quiet = { report: () => {} };
  const results = ["maps", "large-maps"].flatMap((folder) =>
    referenceFiles(folder).map((name) => {
      const world = createWorld(data, playableReferenceMap(name, folder), {}, quiet);
      playAtRandom(world, 1, 300);
      const bytes = saveWorld(world);
      return {
        "save, ms": bestTime(5, () => saveWorld(world)),
        "load, ms": bestTime(5, () => loadWorld(data, bytes, quiet)),
        "summary, ms": bestTime(5, () => readSaveInfo(bytes)),
        "size, KB": bytes.length / 1000,
      };
    })
  );
  console.log("Saves           median     worst");
  for (const name of Object.keys(results[0]) as (keyof typeof results[0])[]) {
    const values = results.map((result) => result[name]);
    console.log(name.padEnd(12), ...[median(values), Math.max(...values)].map((value) => value.toFixed(2).padStart(9)));
  }
}

/** The waits and sizes that a user meets, each beside its budget. */
import { getHeapStatistics } from "node:v8";
import { gzipSync } from "node:zlib";
import { fileURLToPath } from "node:url";
import { COMMANDS } from "../../cli/main.ts";
import { pageFiles } from "../../cli/play_page.ts";
import { hashBytes } from "../../engine/formats/hash.ts";
import { createWorld } from "../../systems/create_world.ts";
import { step } from "../../systems/step.ts";
import type { World } from "../../systems/world.ts";
import { referenceFiles } from "../support/gates.ts";
import { playAtRandom } from "../support/random_play.ts";
import { playableReferenceMap, referenceData } from "../support/reference.ts";
import { bigGrp } from "./big_inputs.ts";
import { bestTime, median } from "./timing.ts";

const PROCESSES = 7;

function runDeno(...args: string[]) {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const { stdout, success } = new Deno.Command(Deno.execPath(), { args, cwd, stderr: "inherit" }).outputSync();
  if (!success) throw new Error(`deno ${args.join(" ")} failed`);
  return new TextDecoder().decode(stdout);
}

function printRow(name: string, ...values: (number | string)[]) {
  console.log(
    name.padEnd(44),
    ...values.map((value) => (typeof value === "number" ? value.toFixed(1) : value).padStart(9)),
  );
}

function timeWaits() {
  const grp = Deno.makeTempFileSync({ suffix: ".grp" });
  Deno.writeFileSync(grp, bigGrp(45e6));
  printRow("Milliseconds", "first", "later", "budget");
  for (
    const [work, name, budget] of [
      ["mount", "Mount a 45 MB GRP, with its art and palette", 200],
      ["compile", "Compile the stock scripts", 50],
      ["start", "Start a level at the version 7 limits", 50],
      ["save", "Save it", 20],
      ["load", "Load it", 20],
    ] as const
  ) {
    const times = Array.from(
      { length: PROCESSES },
      () => runDeno("run", "-RES", "tests/bench/first_call.ts", work, grp).split(" ").map(Number),
    );
    printRow(name, median(times.map(([first]) => first)), median(times.map(([, later]) => later)), budget);
  }
  Deno.removeSync(grp);
  const [slowest] = [...COMMANDS.keys()]
    .map((name) => ({ name, time: bestTime(5, () => runDeno("task", "--quiet", "cli", name, "--help")) }))
    .sort((a, b) => b.time - a.time);
  printRow(`The slowest command to start, ${slowest.name}`, slowest.time, "", 300);
}

async function weighPage() {
  const code = [...await pageFiles()].filter(([name]) => !name.endsWith(".map"));
  printRow(
    "All the page's code, KB gzipped",
    code.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0) / 1000,
    "",
    400,
  );
}

const collect = () => (globalThis as unknown as { gc(): void }).gc();
const heapBytes = () => getHeapStatistics().used_heap_size;

const NO_INPUTS: never[] = [];

/** What the heap grows by in a tic, less what reading it costs. */
function allocatedInTic(world: World) {
  const start = heapBytes(), ready = heapBytes();
  step(world, NO_INPUTS);
  return heapBytes() - ready - (ready - start);
}

/** For each of some tics in which the players rest and no sprite comes, goes or changes its list. */
function steadyAllocations(world: World) {
  const lists = () => hashBytes(world.byStatus.first, world.byStatus.next, world.sprite.tile);
  return Array.from({ length: 600 }, () => {
    const before = lists(), bytes = allocatedInTic(world);
    return lists() === before ? [bytes] : [];
  }).flat();
}

function watchMemory() {
  const begin = (name: string) => createWorld(referenceData(), playableReferenceMap(name), {}, { report: () => {} });
  const worlds = referenceFiles("maps").map(begin);
  for (const world of worlds) playAtRandom(world, 1, 1200);
  const steady = worlds.flatMap(steadyAllocations);
  printRow("Bytes that the median steady tic allocates", median(steady), "", 0);
  printRow(
    `Of ${steady.length} such tics, % that allocate`,
    100 * steady.filter((bytes) => bytes > 0).length / steady.length,
  );

  const [world] = worlds.splice(0).toSorted((a, b) => b.wallCount - a.wallCount);
  const sizes = [10_000, 50_000, 50_000].map((tics) => {
    playAtRandom(world, 2, tics);
    collect();
    return heapBytes() / 1e6;
  });
  printRow("MB of heap at tic 10,000, 60,000 and 110,000", ...sizes.map((size) => size.toFixed(2)));
}

export async function run() {
  timeWaits();
  await weighPage();
  watchMemory();
}

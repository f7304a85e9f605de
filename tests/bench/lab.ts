/** The laboratory: a volley's worst tic, the learning environment's speed, and the cost of a snapshot. */
import { fireVolley, firingRange } from "../../examples/volley.ts";
import { createEnv, type EnvOptions, Lab, restore, snapshot } from "../../mod.ts";
import { referenceData } from "../support/reference.ts";
import { bestTime } from "./timing.ts";

const VOLLEY_TICS = 70;
const EPISODE_STEPS = 300;
const EPISODES = 8;
/** Steps are timed in stretches this long, each at its best over all passes, since one pause would spoil a whole pass. */
const STRETCH = 25;

const print = (what: string, figure: string) => console.log(`  ${what.padEnd(58)}${figure.padStart(10)}`);

/** Each part's best time over some passes of the same work. */
function bestOfEach(passes: number, parts: number, work: (part: number) => unknown) {
  const best = new Array<number>(parts).fill(Infinity);
  for (let pass = 0; pass < passes; pass++) {
    for (let part = 0; part < parts; part++) best[part] = Math.min(best[part], bestTime(1, () => work(part)));
  }
  return best;
}

/** The first tic includes the firing. */
function worstTic(shot: string, passes: number) {
  const lab = firingRange({ data: referenceData(), history: 0, capacity: 16384 }), start = lab.snapshot();
  return Math.max(...bestOfEach(passes, VOLLEY_TICS, (tic) => {
    if (tic === 0) fireVolley(lab.restore(start), shot);
    lab.play();
  }));
}

/** Two rooms with a step between them, and six monsters that wake, close in and shoot. */
function skirmish() {
  const rooms = [{ width: 4096 }, { width: 4096, floorZ: -2048 }], lab = Lab.room({ rooms }, { data: referenceData() });
  for (let place = 0; place < 6; place++) {
    lab.spawn(place & 1 ? "PigCop" : "Trooper", { x: 6000, y: 1500 + 1000 * place });
  }
  return lab;
}

function duel() {
  const lab = Lab.room({}, { data: referenceData() });
  for (const y of [3000, 5000]) lab.spawn("Trooper", { x: 7000, y });
  return lab;
}

/** Random actions, each held for four steps. Resets count as part of the work. */
function stepsPerSecond(options: EnvOptions, passes: number) {
  const env = createEnv({ start: skirmish(), ...options }), steps = EPISODES * EPISODE_STEPS;
  const times = bestOfEach(passes, steps / STRETCH, (stretch) => {
    for (let step = stretch * STRETCH; step < (stretch + 1) * STRETCH; step++) {
      if (step % EPISODE_STEPS === 0 || env.isOver) env.reset(step);
      env.step((Math.imul((step >> 2) + 1, 0x9e3779b1) >>> 16) % env.actions.length);
    }
  });
  return Math.round(1000 * steps / times.reduce((sum, time) => sum + time)).toString();
}

function timeSnapshots() {
  const env = createEnv({ start: skirmish() }), lab = skirmish().play(100), { world } = env.lab;
  env.reset(1);
  for (let step = 0; step < 100; step++) env.step(5);
  const bytes = snapshot(world);
  let ofEnv = env.snapshot(), ofLab = lab.snapshot();
  const time = (what: string, work: () => unknown) => {
    const hundred = bestTime(30, () => {
      for (let call = 0; call < 100; call++) work();
    });
    print(what, (hundred / 100).toFixed(3));
  };
  time(
    `a world of ${Math.round(bytes.length / 1024)} KiB, reusing the memory`,
    () => restore(world, snapshot(world, bytes)),
  );
  time("an environment, reusing the memory", () => env.restore(ofEnv = env.snapshot(ofEnv)));
  time("an environment, in new memory", () => env.restore(env.snapshot()));
  time("a lab that keeps its history, reusing the memory", () => lab.restore(ofLab = lab.snapshot(ofLab)));
}

export function run() {
  console.log("Environment steps a second, one tic each; two rooms and six monsters");
  print("160x120 screen, palette indices", stepsPerSecond({}, 30));
  print("160x120 screen, grey", stepsPerSecond({ screen: { format: "gray" } }, 8));
  print("160x120 screen, RGBA", stepsPerSecond({ screen: { format: "rgba" } }, 8));
  print("160x120 screen, depth and labels", stepsPerSecond({ screen: { depth: true, labels: true } }, 4));
  print("no screen", stepsPerSecond({ screen: false }, 20));
  print(
    "one room, two monsters, indices, no weapon drawn",
    stepsPerSecond({ start: duel(), screen: { hud: "world" } }, 30),
  );
  console.log("Snapshot and restore, ms");
  timeSnapshots();
  console.log("Worst tic of a volley of 1,000, ms");
  print("freeze bolts", worstTic("FreezeBolt", 20).toFixed(2));
  print("laser bolts, each with a trail of five", worstTic("LaserBolt", 5).toFixed(2));
  print("rockets, each with smoke and a blast", worstTic("Rocket", 3).toFixed(2));
}

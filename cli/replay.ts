/** The `replay` command. */
import { Outcome } from "../components/game.ts";
import { hashState } from "../components/snapshot.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { mapOfDemo } from "../systems/demos/demo.ts";
import { loadGameData, loadMap } from "../systems/game_data.ts";
import { Checker } from "../systems/runs/checker.ts";
import { Recorder } from "../systems/runs/recorder.ts";
import { describeMismatch, playRun, startRun } from "../systems/runs/replay.ts";
import type { Run } from "../systems/runs/run.ts";
import type { World } from "../systems/world.ts";
import { ExitStatus, parseCommandLine, usageError, warn } from "./command.ts";
import { checkOutput } from "./disk.ts";
import { mountGame } from "./game_files.ts";
import { announce, trackProgress } from "./progress.ts";
import type { Shots } from "./replay_shots.ts";
import { readRunFile, writeRunFile } from "./run_file.ts";
import { timeRun } from "./run_timer.ts";

export const HELP = `\
Usage: nextsector replay RUN [OPTIONS]

Plays a run (.jsonl or .jsonl.br) or a DOS demo (.dmo), and checks each tic that has a seed. The map is found by name
in the mounted data.
The status is 0 if all matched, 1 at the first difference, and 2 if the input cannot be used.

  --record OUT.jsonl       Write the run as it was played here.
  --shot TIC:HUD:OUT.png   Draw player 0's view after a tic. HUD is world, mini or full. Repeat it for more.
  --size WxH               The size of shots; 640x480 by default.
  --renderer gpu|cpu       What draws the shots.
  --time                   Check nothing; warm up, then print the simulation's best time for a tic.`;

const OPTIONS = {
  record: { type: "string" },
  shot: { type: "string", multiple: true, default: [] as string[] },
  size: { type: "string" },
  renderer: { type: "string" },
  time: { type: "boolean", default: false },
} as const;

/** What looks at the world after each tic. */
interface Observers {
  readonly checker?: Checker;
  readonly recorder?: Recorder;
  readonly shots?: Shots;
}

/** `firstShot` is the number that `--shot` gives this level's tic 0. */
async function play(
  world: World,
  run: Run,
  { checker, recorder, shots }: Observers,
  firstShot: number,
): Promise<number> {
  let isFinished = false;
  const progress = trackProgress((tic) => `Playing tic ${tic} of ${run.tics.length - 1}`);
  for (const tic of playRun(world, run)) {
    progress(tic);
    recorder?.record(run.tics[tic]);
    await shots?.take(world, firstShot + tic);
    const differences = checker?.check(run.tics[tic].changes) ?? [];
    if (differences.length > 0) {
      console.log(describeMismatch(tic, differences));
      return ExitStatus.Failed;
    }
    if (!isFinished && world.game.outcome === Outcome.LevelFinished) {
      isFinished = true;
      console.log(`level finished at tic ${tic}`);
    }
  }
  const checked = checker ? run.tics.filter(({ changes }) => changes.seed !== undefined).length : 0;
  const verdict = checked === run.tics.length
    ? "all match"
    : checked > 0
    ? `the ${checked} with a seed match`
    : "none checked";
  console.log(`${run.tics.length - 1} tics played, ${verdict}`);
  if (run.hash === undefined) return ExitStatus.Success;
  const hash = hashState(world), isSame = hash === run.hash;
  const otherwise = `not the ${run.hash} that was saved; the inputs, the data or the release differ`;
  console.log(`${run.map} ends on the state hash ${hash}, ${isSame ? "as saved" : otherwise}`);
  return isSame ? ExitStatus.Success : ExitStatus.Failed;
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals: [path] } = parseCommandLine("replay", args, OPTIONS, ["RUN"]);
  if (values.record !== undefined) checkOutput(values.record, [path, ...values.data]);
  if (/\.dmo$/i.test(values.record ?? "")) throw usageError("--record", "it writes JSON Lines, so name a .jsonl file");
  const read = readRunFile(path, warn);
  if (values.time && read.tics.length < 2) throw new InputError(path, "it has no tics to time");
  const data = loadGameData(await mountGame(values.data, read.map), warn);
  const run = { ...read, map: mapOfDemo(data.program, read, path) }, map = loadMap(data, run.map, warn);
  const levels = [run, ...run.sequels ?? []], lastTic = levels.reduce((sum, { tics }) => sum + tics.length, -1);
  // The renderer's code is loaded only if it is needed.
  const shots = values.shot.length === 0
    ? undefined
    : await (await import("./replay_shots.ts")).prepareShots(data, values.shot, lastTic, values);
  let status: number = ExitStatus.Success, world: World | undefined, firstShot = 0, recorded = "";
  try {
    for (const level of levels) {
      world = startRun(data, level === run ? map : loadMap(data, level.map, warn), level, warn, world);
      const checker = values.time ? undefined : new Checker(world, level.columns);
      const recorder = values.record === undefined ? undefined : new Recorder(world, level.map, level.carry);
      status = await play(world, level, { checker, recorder, shots }, firstShot);
      recorded += recorder?.text() ?? "";
      firstShot += level.tics.length;
      if (status !== ExitStatus.Success) break;
    }
  } finally {
    shots?.close();
  }
  if (values.record !== undefined) writeRunFile(values.record, recorded);
  if (values.time) {
    announce("Timing, until the passes get no faster");
    console.log(`${timeRun(data, map, run).toFixed(1)} us/tic`);
  }
  return status;
}

/** The game's published mechanics, each measured by playing it. */
import type { Files, Report } from "../../engine/formats/files.ts";
import { pipeBombBlast } from "./blasts.ts";
import { friction, runSpeed, strafeRunning, thrust, ticRate } from "./movement.ts";
import { createRange, dataWithoutArt, type Experiment, type Result } from "./rig.ts";
import { autoaim, bulletDamage, hitscan, pendingDamage, shotSpread } from "./shooting.ts";

export type { Value } from "./rig.ts";

interface Finding extends Result {
  readonly id: string;
}

const EXPERIMENTS: Readonly<Record<string, Experiment>> = {
  "tic-rate": ticRate,
  "hitscan": hitscan,
  "bullet-damage": bulletDamage,
  "pending-damage": pendingDamage,
  "shot-spread": shotSpread,
  "autoaim": autoaim,
  "thrust": thrust,
  "friction": friction,
  "run-speed": runSpeed,
  "strafe-running": strafeRunning,
  "pipebomb-blast": pipeBombBlast,
};

/** Only the scripts in `files` are read. */
export function measureMechanics(files: Files, report: Report = console.warn): Finding[] {
  const range = createRange(dataWithoutArt(files, report));
  return Object.entries(EXPERIMENTS).map(([id, experiment]) => ({ id, ...experiment(range.fork()) }));
}

/** The game, as compiled scripts see it. */
import type { ScriptHost } from "../../con/host.ts";
import { type ActorScripts, linkProgram } from "../../con/link.ts";
import type { Program } from "../../con/program.ts";
import { SLEEP_TICS } from "../actors/sleep.ts";
import { respawn } from "../player/starts.ts";
import { reportOnce } from "../reports.ts";
import { commands } from "./commands.ts";
import { conditions } from "./conditions.ts";
import { giveAmmo, giveWeapon } from "./gifts.ts";
import { noteDistance } from "./senses.ts";
import type { Run } from "./run.ts";

const HOST: ScriptHost<Run> = {
  ...conditions,
  ...commands,
  addAmmo: giveAmmo,
  addWeapon: giveWeapon,
  resetPlayer: ({ world, id, player }) => respawn(world, player, id),
  afterDistanceTest: noteDistance,
  afterSeeingTarget: ({ world, id }) => void (world.body.sleepTimer[id] = SLEEP_TICS),
  reportRunaway: ({ world }, message) => reportOnce(world, message),
};

/** Code gets faster as it runs, so all the worlds of a program share one copy. */
const linked = new WeakMap<Program, ActorScripts<Run>>();

export function scriptsOf(program: Program): ActorScripts<Run> {
  if (!linked.has(program)) linked.set(program, linkProgram(program, HOST));
  return linked.get(program)!;
}

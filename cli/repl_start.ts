/** Runs inside the prompt, before the first line is typed. */
import * as library from "../mod.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { ExitStatus, printable } from "./command.ts";
import { openGame } from "./game_files.ts";

export const THINGS_TO_TRY = [
  `const lab = Lab.room(); lab.spawn("PigCop"); lab.arm("Shotgun")`,
  `const why = lab.log("shot", "deposit", "damage"); lab.play(10, { fire: true }); why`,
  `lab.rewind(10).define("RUNNINGSPEED", 60000).play(15, { strafe: RUN })`,
];

export async function start(paths: string[]): Promise<void> {
  try {
    const data = library.Lab.data = await openGame(...paths);
    // With nothing more to mount, the game that is open already will do.
    const loadGame: typeof library.loadGame = (...mounts) => mounts.length > 0 ? library.loadGame(...mounts) : data;
    Object.assign(globalThis, library, { loadGame, openGame });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`error: ${printable(error.message)}`);
    Deno.exit(ExitStatus.UnusableInput);
  }
  const tips = THINGS_TO_TRY.map((line) => `  ${line}`);
  console.log(["Nextsector's library is imported. Three things to try:", "", ...tips, ""].join("\n"));
  console.log("docs/lab.md has more. Ctrl+D leaves.");
}

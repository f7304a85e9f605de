/** The command line. A command's code is loaded only when it is named, so each starts quickly. */
import { InputError } from "../engine/formats/input_error.ts";
import { type Command, ExitStatus, printable, SHARED_HELP, usageError } from "./command.ts";

const COMMANDS: ReadonlyMap<string, { summary: string; load(): Promise<Command> }> = new Map(Object.entries({
  play: { summary: "Play in the browser; run it as `deno task play`", load: () => import("./play.ts") },
  edit: { summary: "Edit a map in the browser; run it as `deno task edit`", load: () => import("./edit.ts") },
  build: { summary: "Write the game as a static site; run it as `deno task build`", load: () => import("./build.ts") },
  replay: {
    summary: "Play a recorded or written run; check, record, draw or time it",
    load: () => import("./replay.ts"),
  },
  relay: { summary: "Serve the page and its multiplayer rooms", load: () => import("./relay.ts") },
  shot: { summary: "Take a picture of a map", load: () => import("./shot.ts") },
  check: { summary: "Report what is wrong with maps, scripts and archives", load: () => import("./check.ts") },
  convert: { summary: "Write a map in the same or another version", load: () => import("./convert.ts") },
  repl: { summary: "Experiment at a prompt; run it as `deno task repl`", load: () => import("./repl.ts") },
  mechanics: { summary: "Measure the game's mechanics by experiment", load: () => import("./mechanics.ts") },
  content: { summary: "Export the built-in game as a GRP file", load: () => import("./content.ts") },
}));

const asksForHelp = (argument: string): boolean => argument === "--help" || argument === "-h";

function overview(): string {
  const rows = [...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`);
  return ["Usage: deno task cli COMMAND [OPTIONS]", "", ...rows, "", "Every command takes --help."].join("\n");
}

async function dispatch([name = "--help", ...args]: string[]): Promise<number | void> {
  if (asksForHelp(name) || name === "help") return console.log(overview());
  const row = COMMANDS.get(name);
  if (!row) throw usageError(name, `no such command; there are ${[...COMMANDS.keys()].join(", ")}`);
  const command = await row.load();
  return args.some(asksForHelp) ? console.log(`${command.HELP.trimEnd()}\n${SHARED_HELP}`) : command.run(args);
}

/** Runs one command line and gives its exit status. */
export async function main(args: string[]): Promise<number> {
  try {
    return await dispatch(args) ?? ExitStatus.Success;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`error: ${printable(error.message)}`);
    return ExitStatus.UnusableInput;
  }
}

if (import.meta.main) Deno.exitCode = await main(Deno.args);

/** The command line. A command's code is loaded only when it is named, so each starts quickly. */
import { InputError } from "../engine/formats/input_error.ts";
import { type Command, ExitStatus, printable, SHARED_HELP, usageError } from "./command.ts";

const PERMISSIONS = ["read", "write", "env", "sys", "run", "net", "ffi", "import"] as const;
type Permission = typeof PERMISSIONS[number];

/** The cache's folder is found by the environment or the home folder. */
const CACHE: readonly Permission[] = ["read", "write", "env", "sys"];
/** The bundler, the browser and Deno's prompt are other programs. */
const PROGRAMS: readonly Permission[] = [...CACHE, "run"];
const SERVER: readonly Permission[] = [...PROGRAMS, "net"];

interface Row {
  readonly summary: string;
  /** The command gives up every other permission before it reads anything. */
  readonly needs: readonly Permission[];
  load(): Promise<Command>;
}

export const COMMANDS: ReadonlyMap<string, Row> = new Map(Object.entries<Row>({
  play: { summary: "Play in the browser", needs: SERVER, load: () => import("./play.ts") },
  edit: { summary: "Edit a map in the browser", needs: SERVER, load: () => import("./edit.ts") },
  relay: { summary: "Serve the page and its multiplayer rooms", needs: SERVER, load: () => import("./relay.ts") },
  build: { summary: "Write the game as a static site", needs: PROGRAMS, load: () => import("./build.ts") },
  replay: {
    summary: "Play a run or demo; check, record, draw or time it",
    needs: CACHE,
    load: () => import("./replay.ts"),
  },
  shot: { summary: "Take a picture of a map", needs: CACHE, load: () => import("./shot.ts") },
  check: {
    summary: "Report what is wrong with maps, scripts and archives",
    needs: ["read"],
    load: () => import("./check.ts"),
  },
  convert: {
    summary: "Write a map in the same or another version",
    needs: ["read", "write"],
    load: () => import("./convert.ts"),
  },
  repl: { summary: "Experiment at a prompt", needs: PROGRAMS, load: () => import("./repl.ts") },
  mechanics: {
    summary: "Measure the game's mechanics by experiment",
    needs: ["read"],
    load: () => import("./mechanics.ts"),
  },
  content: { summary: "Export the built-in game as a GRP file", needs: CACHE, load: () => import("./content.ts") },
}));

const IN_A_CLONE = "In a clone, `deno task cli` stands for `nextsector`.";

const asksForHelp = (argument: string): boolean => argument === "--help" || argument === "-h";

function overview(): string {
  const rows = [...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`);
  return `Usage: nextsector COMMAND [OPTIONS]\n\n${rows.join("\n")}\n\nEvery command takes --help. ${IN_A_CLONE}`;
}

async function dispatch([name = "--help", ...args]: string[]): Promise<number | void> {
  if (asksForHelp(name) || name === "help") return console.log(overview());
  const row = COMMANDS.get(name);
  if (!row) throw usageError(name, `no such command; there are ${[...COMMANDS.keys()].join(", ")}`);
  const command = await row.load();
  if (!args.some(asksForHelp)) return command.run(args);
  console.log(`${command.HELP.trimEnd()}\n${SHARED_HELP}\n\n${IN_A_CLONE}`);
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

if (import.meta.main) {
  const needs = COMMANDS.get(Deno.args[0])?.needs ?? [];
  for (const name of PERMISSIONS) if (!needs.includes(name)) Deno.permissions.revokeSync({ name });
  Deno.exitCode = await main(Deno.args);
}

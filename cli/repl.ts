/** The `repl` command: Deno's own prompt, with the library imported. */
import { parseCommandLine } from "./command.ts";
import { mountPaths } from "./data.ts";
import { CODE_ENDING, MANIFEST } from "./installation.ts";

export const HELP = `\
Usage: nextsector repl [OPTIONS]

Starts Deno's prompt with everything in mod.ts imported, and with the mounted data as the game that labs play.
docs/lab.md has recipes.
`;

/** The package has no deno.json: its dependencies lie in the node_modules that it was installed into. */
const RESOLUTION = CODE_ENDING === ".ts" ? ["--config", MANIFEST] : ["--no-config", "--node-modules-dir=manual"];
const PERMISSIONS = ["--allow-read", "--allow-write", "--allow-env", "--allow-sys=homedir"];

export async function run(args: string[]): Promise<number> {
  const { data } = parseCommandLine("repl", args, {}).values;
  // A path that cannot be mounted should end the command, not open a prompt.
  mountPaths(data);
  const starter = JSON.stringify(import.meta.resolve(`./repl_start${CODE_ENDING}`));
  const start = `await (await import(${starter})).start(Deno.args)`;
  const prompt = new Deno.Command(Deno.execPath(), {
    args: ["repl", "--quiet", ...PERMISSIONS, ...RESOLUTION, "--eval", start, "--", ...data],
  });
  return (await prompt.spawn().status).code;
}

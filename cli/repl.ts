/** The `repl` command: Deno's own prompt, with the library imported. */
import { fileURLToPath } from "node:url";
import { parseCommandLine } from "./command.ts";
import { mountPaths } from "./data.ts";

export const HELP = `\
Usage: deno task repl [OPTIONS]

Starts Deno's prompt with everything in mod.ts imported, and with the mounted data as the game that labs play.
docs/lab.md has recipes.
`;

const PERMISSIONS = ["--allow-read", "--allow-write", "--allow-env", "--allow-sys=homedir"];

export async function run(args: string[]): Promise<number> {
  const { data } = parseCommandLine("repl", args, {}).values;
  // A path that cannot be mounted should end the command, not open a prompt.
  mountPaths(data);
  const config = fileURLToPath(new URL("../deno.json", import.meta.url));
  const start = `await (await import(${JSON.stringify(import.meta.resolve("./repl_start.ts"))})).start(Deno.args)`;
  const prompt = new Deno.Command(Deno.execPath(), {
    args: ["repl", "--quiet", ...PERMISSIONS, "--config", config, "--eval", start, "--", ...data],
  });
  return (await prompt.spawn().status).code;
}

/** Runs the real `deno task play` and `deno task build`. */
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const taskCommand = (args: string[], env: Record<string, string> = {}) =>
  new Deno.Command(Deno.execPath(), {
    args: ["task", "--quiet", ...args],
    cwd: ROOT,
    env: { NO_COLOR: "1", ...env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  });

export const playCommand = (args: string[], env: Record<string, string> = {}, task = "play") =>
  taskCommand([task, "--no-open", ...args], env);

export function temporaryFolder() {
  const path = Deno.makeTempDirSync();
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** Starts a server on a free port, and waits until it has printed its address. */
export const startPlay = (args: string[] = [], env: Record<string, string> = {}, task = "play") =>
  startServer(playCommand(["--port", "0", ...args], env, task));

export async function startServer(command: Deno.Command) {
  const child = command.spawn(), errors = new Response(child.stderr).text();
  let printed = "", address: string | undefined;
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    address = /http:\S+\/\S*/.exec(printed += text)?.[0];
    if (printed.includes("\n")) break;
  }
  if (address === undefined) throw new Error(`no address was printed: ${printed}${await errors}`);
  return {
    address,
    async [Symbol.asyncDispose]() {
      child.kill();
      await Promise.all([child.status, errors]);
    },
  };
}

/** The `play` command. */
import { InputError } from "../engine/formats/input_error.ts";
import { parseCommandLine, usageError, warn } from "./command.ts";
import { mountPaths } from "./data.ts";
import { cachedBuiltInFiles } from "./play_cache.ts";
import { offerData } from "./play_data.ts";
import { offerPage } from "./play_page.ts";
import { createHandler, HOST, type Site } from "./play_site.ts";

const DEFAULT_PORT = 8196;
const LAST_PORT = 65535;

export const HELP = `\
Usage: deno task play [OPTIONS]

Serves the game to this machine alone, and opens it in the browser. With no --data it plays the built-in game.
Add ?level=N or ?map=NAME to the address to start there.

  --port N      ${DEFAULT_PORT} by default; 0 takes any that is free.
  --no-open     Only print the address.`;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw usageError("--port", `'${text}' is not a number from 0 to ${LAST_PORT}`);
}

function listen(port: number, site: Site): Deno.HttpServer<Deno.NetAddr> {
  try {
    const server: Deno.HttpServer<Deno.NetAddr> = Deno.serve(
      { hostname: HOST, port, onListen(): void {} },
      createHandler(site, () => server.addr.port),
    );
    return server;
  } catch (error) {
    const reason = error instanceof Deno.errors.AddrInUse
      ? "it is in use by another program"
      : (error as Error).message;
    throw new InputError(`port ${port}`, `${reason}; choose another with --port`);
  }
}

async function openBrowser(address: string): Promise<void> {
  try {
    const { default: open } = await import("open");
    await open(address);
  } catch (error) {
    warn(`no browser could be opened (${(error as Error).message}); open the address yourself`);
  }
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseCommandLine("play", args, {
    port: { type: "string", default: String(DEFAULT_PORT) },
    "no-open": { type: "boolean" },
  });
  const port = parsePort(values.port), mounted = mountPaths(values.data);
  // The bundler is another process, so it works while the data is being loaded.
  const [page, data] = await Promise.all([
    offerPage(),
    cachedBuiltInFiles().then((files) => offerData(files, mounted)),
  ]);
  const server = listen(port, new Map([...page, ...data])), address = `http://${HOST}:${server.addr.port}/`;
  console.log(`Nextsector is at ${address} (Ctrl+C stops it)`);
  if (!values["no-open"]) await openBrowser(address);
  await server.finished;
}

/** The `play` command. */
import { openBrowser } from "./browser.ts";
import { parseCommandLine, usageError } from "./command.ts";
import { mountPaths } from "./data.ts";
import { cachedBuiltInFiles } from "./game_files.ts";
import { offerData } from "./play_data.ts";
import { offerPage } from "./play_page.ts";
import { HOST } from "./play_site.ts";
import { listen } from "./relay_server.ts";

const DEFAULT_PORT = 8196;
const LAST_PORT = 65535;

export const SERVER_HELP = `\
  --port N      ${DEFAULT_PORT} by default; 0 takes any that is free.
  --host IP     Listen there, not on ${HOST}. With 0.0.0.0, whoever can reach this machine gets the page and its data.
  --name NAME   Answer to this host name too. Repeat it for more.`;

export const HELP = `\
Usage: nextsector play [OPTIONS]

Serves the game to this machine alone, and opens it in the browser. With no --data it plays the built-in game.
Add ?level=N or ?map=NAME to the address to start there.

${SERVER_HELP}
  --no-open     Only print the address.`;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw usageError("--port", `'${text}' is not a number from 0 to ${LAST_PORT}`);
}

export const SERVER_OPTIONS = {
  port: { type: "string", default: String(DEFAULT_PORT) },
  host: { type: "string" },
  name: { type: "string", multiple: true, default: [] as string[] },
  "no-open": { type: "boolean" },
} as const;

export function run(args: string[]): Promise<void> {
  return serve(parseCommandLine("play", args, SERVER_OPTIONS).values);
}

/** `query` ends the address that is opened. */
export async function serve(
  values: { port: string; host?: string; name: string[]; data: string[]; "no-open"?: boolean },
  query: string = "",
): Promise<void> {
  const port = parsePort(values.port), mounted = mountPaths(values.data);
  // The bundler is another process, so it works while the data is being loaded.
  const [page, data] = await Promise.all([
    offerPage(),
    cachedBuiltInFiles().then((files) => offerData(files, mounted)),
  ]);
  const server = listen(new Map([...page, ...data]), { port, host: values.host, names: values.name });
  const address = server.address + query;
  console.log(`Nextsector is at ${address} (Ctrl+C stops it)`);
  if (!values["no-open"]) openBrowser(address);
  await server.finished;
}

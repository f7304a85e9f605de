/** Opens an address in the user's browser. */
import { warn } from "./command.ts";

const OPENERS: Partial<Record<typeof Deno.build.os, string[]>> = {
  darwin: ["open"],
  windows: ["rundll32", "url.dll,FileProtocolHandler"],
};

export function openBrowser(address: string): void {
  const [program, ...args] = OPENERS[Deno.build.os] ?? ["xdg-open"];
  const fail = (reason: string): void => warn(`no browser could be opened (${reason}); open the address yourself`);
  try {
    // Detached, so that Ctrl+C does not close a browser that this has started.
    const quiet = { stdin: "null", stdout: "null", stderr: "null" } as const;
    const opener = new Deno.Command(program, { args: [...args, address], detached: true, ...quiet }).spawn();
    opener.unref();
    opener.status.then(({ code }) => code === 0 || fail(`${program} ended with status ${code}`));
  } catch (error) {
    fail((error as Error).message);
  }
}

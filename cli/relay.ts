/** The `relay` command: the same server as `play`, for a machine that nobody sits at. */
import { unguessableName } from "../engine/net/link.ts";
import { parseCommandLine } from "./command.ts";
import { serve, SERVER_HELP, SERVER_OPTIONS } from "./play.ts";

export const HELP = `\
Usage: nextsector relay [OPTIONS]

Serves the page and its multiplayer rooms, and opens no browser. The address that it prints is of a new room.

${SERVER_HELP}`;

export function run(args: string[]): Promise<void> {
  const { values } = parseCommandLine("relay", args, SERVER_OPTIONS);
  return serve({ ...values, "no-open": true }, `?room=${unguessableName()}`);
}

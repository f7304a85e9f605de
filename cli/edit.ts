/** The `edit` command. */
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { readMap } from "../engine/formats/map.ts";
import { parseCommandLine } from "./command.ts";
import { isOnDisk, readDiskFile } from "./disk.ts";
import { serve, SERVER_OPTIONS } from "./play.ts";

export const HELP = `\
Usage: nextsector edit [MAP] [OPTIONS]

Opens the map editor in the browser. MAP is a file, or the name of a map in the built-in game or the mounted data.
The file is never written to: Save downloads the map. docs/editor.md has the keys.

  --port N      As for play. Unsaved work is kept by the browser for each port.
  --no-open     Only print the address.`;

export function run(args: string[]): Promise<void> {
  const options = { args, options: { ...SERVER_OPTIONS, data: { type: "string" } }, strict: false } as const;
  const operands = parseArgs(options).positionals.length > 0 ? ["MAP"] : [];
  const { values, positionals: [map = ""] } = parseCommandLine("edit", args, SERVER_OPTIONS, operands);
  // A name with a folder in it can only be meant as a file, so it is an error if there is none.
  const isFile = isOnDisk(map) || basename(map) !== map;
  if (isFile) readMap(readDiskFile(map), map);
  const data = isFile ? [...values.data, map] : values.data;
  return serve({ ...values, data }, `?edit=${encodeURIComponent(basename(map))}`);
}

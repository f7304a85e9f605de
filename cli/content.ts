/** The `content` command. */
import { builtInFiles } from "../content/mod.ts";
import { writeGrp } from "../engine/formats/grp.ts";
import { overBuiltIn } from "../systems/game_data.ts";
import { parseCommandLine, usageError } from "./command.ts";
import { mountPaths } from "./data.ts";
import { writeDiskFile } from "./disk.ts";

export const HELP = `\
Usage: deno task cli content OUT.grp [OPTIONS]

Writes the built-in game (art, palettes, maps, scripts, sounds and music) as one GRP file, with any mounted data laid
over it as the game would see it.`;

export function run(args: string[]): void {
  const { values, positionals: [path] } = parseCommandLine("content", args, {}, ["OUT.grp"]);
  if (!/\.grp$/i.test(path)) throw usageError("content", `'${path}' does not end in .grp`);
  const files = overBuiltIn(builtInFiles(), mountPaths(values.data)), names = files.names();
  const archive = writeGrp(names.map((name) => [name, files.read(name)]));
  writeDiskFile(path, archive);
  console.log(`${path}: ${names.length} files, ${archive.length} bytes`);
}

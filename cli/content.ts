/** The `content` command. */
import { writeGrp } from "../engine/formats/grp.ts";
import { overBuiltIn } from "../systems/game_data.ts";
import { parseCommandLine, usageError } from "./command.ts";
import { mountPaths } from "./data.ts";
import { checkOutput, replaceDiskFile } from "./disk.ts";
import { cachedBuiltInFiles } from "./game_files.ts";

export const HELP = `\
Usage: nextsector content OUT.grp [OPTIONS]

Writes the built-in game (art, palettes, maps, scripts, sounds and music) as one GRP file, with any mounted data laid
over it as the game would see it.`;

export async function run(args: string[]): Promise<void> {
  const { values, positionals: [path] } = parseCommandLine("content", args, {}, ["OUT.grp"]);
  if (!/\.grp$/i.test(path)) throw usageError("content", `'${path}' does not end in .grp`);
  checkOutput(path, values.data);
  const files = overBuiltIn(await cachedBuiltInFiles(), mountPaths(values.data)), names = files.names();
  const archive = writeGrp(names.map((name) => [name, files.read(name)]));
  replaceDiskFile(path, archive);
  console.log(`${path}: ${names.length} files, ${archive.length} bytes`);
}

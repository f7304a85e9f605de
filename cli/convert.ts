/** The `convert` command. */
import { readMap, writeMap } from "../engine/formats/map.ts";
import { convertMap } from "../engine/formats/map_convert.ts";
import { MAP_LAYOUTS } from "../engine/formats/map_layouts.ts";
import { parseCommandLine, printable, usageError, warn } from "./command.ts";
import { checkOutput, readDiskFile, replaceDiskFile } from "./disk.ts";

export const HELP = `\
Usage: nextsector convert IN OUT [OPTIONS]

Writes the map IN as OUT, and warns of whatever is lost. Nothing is repaired, and IN is never written over.

  --version N   The version to write, 4 to 9. By default it is IN's own, and OUT is the same byte for byte.`;

export function run(args: string[]): void {
  const { values, positionals } = parseCommandLine("convert", args, { version: { type: "string" } }, ["IN", "OUT"]);
  const [input, output] = positionals;
  if (values.version !== undefined && !Object.hasOwn(MAP_LAYOUTS, values.version)) {
    throw usageError("--version", `'${values.version}' is not a map version from 4 to 9`);
  }
  const map = readMap(readDiskFile(input), input);
  checkOutput(output, [input]);
  const converted = convertMap(map, Number(values.version ?? map.version), input, warn), bytes = writeMap(converted);
  replaceDiskFile(output, bytes);
  console.log(printable(`${output}: version ${converted.version}, ${bytes.length} bytes`));
}

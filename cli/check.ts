/** The `check` command. */
import { dirname } from "node:path";
import { readArt } from "../engine/formats/art.ts";
import { baseName, type Files, layerFiles, normalName, reportingErrors } from "../engine/formats/files.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { readMap } from "../engine/formats/map.ts";
import { repairMap } from "../engine/formats/map_repair.ts";
import { ARCHIVE_NAME, mountFile } from "../engine/formats/mount.ts";
import { LOOKUP_FILE, PALETTE_FILE, readLookup, readPalette } from "../engine/formats/palette.ts";
import { checkLevel } from "./check_level.ts";
import { checkScripts, type Findings } from "./check_scripts.ts";
import { ExitStatus, parseCommandLine, printable } from "./command.ts";
import { listFolder, mountPath, mountPaths } from "./data.ts";
import { trackProgress } from "./progress.ts";

export const HELP = `\
Usage: nextsector check PATH... [--data PATH]...

Reports what is wrong with maps, scripts, art and palettes. A PATH is one such file, or a folder, GRP or ZIP of them.
The status is 0 if all is well, 1 if there are only warnings, and 2 if a file cannot be used.
`;

const isScript = (name: string): boolean => name.endsWith(".CON");

function checkMap(bytes: Uint8Array, name: string, findings: Findings): void {
  const map = readMap(bytes, name);
  repairMap(map, name, findings.warning, Infinity);
  checkLevel(map, name, findings.warning);
}

type Checker = (bytes: Uint8Array, name: string, findings: Findings) => void;

function checkerFor(name: string): Checker | undefined {
  if (name.endsWith(".MAP")) return checkMap;
  if (name.endsWith(".ART")) return readArt;
  if (ARCHIVE_NAME.test(name)) return (bytes, source) => mountFile(bytes, source);
  if (baseName(name) === LOOKUP_FILE) return (bytes, source) => readLookup(bytes, source);
  return baseName(name) === PALETTE_FILE ? readPalette : undefined;
}

/** Checks one path over `context`, and gives how many files it holds. */
function checkPath(path: string, own: Files, context: Files, findings: Findings): number {
  const names = own.names().sort();
  const isLoose = names.length === 1 && names[0] === normalName(baseName(path));
  if (isLoose && !isScript(names[0]) && !checkerFor(names[0])) {
    throw new InputError(path, "this is not an archive, nor named as a map, script, ART or palette file");
  }
  const progress = trackProgress((done) => `Checking file ${done + 1} of ${names.length} in ${path}`);
  for (const [done, name] of names.entries()) {
    if (isScript(name)) continue;
    progress(done);
    reportingErrors(findings.error, () => {
      const bytes = own.read(name);
      checkerFor(name)?.(bytes, isLoose ? path : `${path}/${name}`, findings);
    });
  }
  const siblings = isLoose && isScript(names[0]) ? [listFolder(dirname(path), 0)] : [];
  checkScripts(layerFiles([context, ...siblings, own]), names.filter(isScript), findings);
  return names.length;
}

export function run(args: string[]): number {
  const { values, positionals } = parseCommandLine("check", args, {}, ["PATH..."]);
  let warnings = 0, errors = 0, fileCount = 0;
  const findings: Findings = {
    warning: (message) => (warnings++, console.log(`warning: ${printable(message)}`)),
    error: (message) => (errors++, console.error(`error: ${printable(message)}`)),
  };
  const layers = [mountPaths(values.data)];
  const progress = trackProgress((done) => `Checking path ${done + 1} of ${positionals.length}`);
  for (const [done, path] of positionals.entries()) {
    progress(done);
    reportingErrors(findings.error, () => {
      const own = mountPath(path);
      fileCount += checkPath(path, own, layerFiles(layers), findings);
      layers.push(own);
    });
  }
  console.log(`files: ${fileCount}, errors: ${errors}, warnings: ${warnings}`);
  return errors > 0 ? ExitStatus.UnusableInput : warnings > 0 ? ExitStatus.Failed : ExitStatus.Success;
}

/** Checks the scripts in one path. Most CON files make sense only where another includes them. */
import { compileScripts, ENTRY_SCRIPT } from "../con/compile.ts";
import { type Files, normalName, type Report, reportingErrors } from "../engine/formats/files.ts";

/** Where the findings of `check` go. After an error, the file cannot be used. */
export interface Findings {
  readonly warning: Report;
  readonly error: Report;
}

interface Trial {
  readonly entry: string;
  /** Every file that the compiler opened. */
  readonly opened: ReadonlySet<string>;
  readonly warnings: readonly string[];
  readonly errors: readonly string[];
}

function tryCompiling(files: Files, entry: string): Trial {
  const opened = new Set<string>(), warnings: string[] = [], errors: string[] = [];
  const read = (name: string): Uint8Array => (opened.add(normalName(name)), files.read(name));
  reportingErrors(
    (message) => errors.push(message),
    () => compileScripts({ ...files, read }, entry, (message) => warnings.push(message)),
  );
  return { entry, opened, warnings, errors };
}

/** Each of `scripts` is judged as part of GAME.CON or another script if one includes it, and otherwise on its own. */
export function checkScripts(files: Files, scripts: readonly string[], findings: Findings): void {
  const game = files.has(ENTRY_SCRIPT) && scripts.length > 0 ? [tryCompiling(files, ENTRY_SCRIPT)] : [];
  const trials = game.filter(({ opened }) => scripts.some((script) => opened.has(script)));
  // After an error there is no telling what GAME.CON would have gone on to include.
  if (!trials[0]?.errors.length) {
    const others = scripts.filter((script) => !trials[0]?.opened.has(script)).map((entry) =>
      tryCompiling(files, entry)
    );
    const isPart = (part: Trial): boolean =>
      others.some((whole) => whole.opened.has(part.entry) && !part.opened.has(whole.entry));
    trials.push(...others.filter((trial) => !isPart(trial)));
  }
  for (const { warnings, errors } of trials) {
    for (const message of warnings) findings.warning(message);
    for (const message of errors) findings.error(message);
  }
}

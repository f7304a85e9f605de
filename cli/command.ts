/** What every command shares: its arguments, its help and its warnings. */
import { parseArgs, type ParseArgsOptionsConfig } from "node:util";
import { InputError } from "../engine/formats/input_error.ts";

export const ExitStatus = { Success: 0, Failed: 1, UnusableInput: 2 } as const;

/** What a command's file exports. */
export interface Command {
  /** Printed for --help, with the options that all commands share. */
  readonly HELP: string;
  /** Gives the exit status, or nothing for success. An InputError becomes one message and status 2. */
  run(args: string[]): number | void | Promise<number | void>;
}

export const SHARED_HELP = `\
  --data PATH   Mount a folder, GRP, ZIP or single file. Repeat it for more; later ones win.
  --help        Show this text.`;

const SHARED_OPTIONS = { data: { type: "string", multiple: true, default: [] as string[] } } as const;

type Parsed<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options & typeof SHARED_OPTIONS; allowPositionals: true }>
>;

export function usageError(command: string, reason: string): InputError {
  return new InputError(command, `${reason} (see --help)`);
}

/** Parses a command's own options and `--data`. `operands` names the positionals; a last name may end in "...". */
export function parseCommandLine<const Options extends ParseArgsOptionsConfig>(
  command: string,
  args: string[],
  options: Options,
  operands: readonly string[] = [],
): Parsed<Options> {
  let parsed: Parsed<Options>;
  try {
    parsed = parseArgs({ args, options: { ...options, ...SHARED_OPTIONS }, allowPositionals: true });
  } catch (error) {
    throw usageError(command, (error as Error).message.split(/\.\s/)[0]);
  }
  const { positionals, values } = parsed;
  // An unset shell variable must not come to mean the current folder.
  const blank = Object.entries(values).find(([, value]) => [value].flat().includes(""));
  if (blank) throw usageError(`--${blank[0]}`, "it needs a value");
  if (positionals.includes("")) throw usageError(command, "an argument is empty");
  if (positionals.length < operands.length) throw usageError(command, `${operands[positionals.length]} is missing`);
  if (positionals.length > operands.length && !operands.at(-1)?.endsWith("...")) {
    throw usageError(command, `unexpected argument '${positionals[operands.length]}'`);
  }
  return parsed;
}

/** Names and words from users' files reach messages; their control codes must not reach the terminal. */
export function printable(message: string): string {
  return message.replace(/(?!\n)\p{Cc}/gu, "\ufffd");
}

/** The `Report` of the command line. */
export function warn(message: string): void {
  console.error(`warning: ${printable(message)}`);
}

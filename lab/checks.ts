/** Checks of what people type, with errors that say what would do. */
import { InputError } from "../engine/formats/input_error.ts";

const LISTED_NAMES = 8;

const plain = (name: string): string => name.toLowerCase().replace(/[ _-]/g, "");

/** The share of their pairs of letters that two words have in common, counting each word's start as a letter. */
function likeness(one: string, other: string): number {
  const [ones, others] = [one, other].map((word) => new Set(Array.from(word, (_, at) => ` ${word}`.slice(at, at + 2))));
  return ones.intersection(others).size / ones.union(others).size;
}

/** The one of `known` that is meant, whatever its case and spacing. An error lists those that come near. */
export function matchName<Name extends string>(name: string, known: readonly Name[], what: string): Name {
  const wanted = plain(String(name));
  const match = known.find((one) => one === name) ?? known.find((one) => plain(one) === wanted);
  if (match !== undefined) return match;
  const choices = known.toSorted((a, b) => likeness(plain(b), wanted) - likeness(plain(a), wanted));
  const listed = choices.slice(0, LISTED_NAMES).join(", ") + (choices.length > LISTED_NAMES ? ", ..." : "");
  throw new InputError(name, `no such ${what}; try ${listed}`);
}

export function checkWhole(name: string, value: number, lowest: number, highest: number = 2 ** 31 - 1): number {
  if (Number.isInteger(value) && value >= lowest && value <= highest) return value;
  throw new InputError(name, `it must be a whole number from ${lowest} to ${highest}, not ${value}`);
}

/** A misspelt option would otherwise be ignored. */
export function checkKeys(given: object, known: readonly string[], what: string): void {
  for (const key of Object.keys(given)) {
    if (!known.includes(key)) throw new InputError(key, `it is written '${matchName(key, known, what)}'`);
  }
}

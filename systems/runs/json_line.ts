/** One line of a run's file, with readers that check each value and name the line when it is wrong. */
import { InputError } from "../../engine/formats/input_error.ts";

const LONGEST_SHOWN_VALUE = 40;

export type Range = readonly [lowest: number, highest: number];

function show(value: unknown): string {
  if (typeof value === "object" && value !== null) {
    return Array.isArray(value) ? `a list of ${value.length}` : "an object";
  }
  return JSON.stringify(value)?.slice(0, LONGEST_SHOWN_VALUE) ?? "nothing";
}

export class JsonLine {
  readonly fields: Readonly<Record<string, unknown>>;

  /** `place` is the file and line number. */
  constructor(text: string, readonly place: string) {
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch (error) {
      throw new InputError(place, `this line is cut short or is not JSON (${(error as Error).message})`);
    }
    this.fields = this.object(value, "each line");
  }

  refuse(what: string, expected: string, found: unknown): never {
    throw new InputError(this.place, `${what} must be ${expected}, but is ${show(found)}`);
  }

  object(value: unknown, what: string): Record<string, unknown> {
    const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    return isObject ? value as Record<string, unknown> : this.refuse(what, "an object", value);
  }

  /** A list that is left out is empty. */
  list(value: unknown, what: string): unknown[] {
    return value === undefined ? [] : Array.isArray(value) ? value : this.refuse(what, "a list", value);
  }

  integer(value: unknown, what: string, [lowest, highest]: Range): number {
    const fits = typeof value === "number" && Number.isInteger(value) && value >= lowest && value <= highest;
    return fits ? value : this.refuse(what, `a whole number from ${lowest} to ${highest}`, value);
  }

  /** A list of exactly the named integers. */
  integers(value: unknown, what: string, ranges: Readonly<Record<string, Range>>): number[] {
    const names = Object.keys(ranges), values = this.list(value, what);
    if (values.length !== names.length) this.refuse(what, `[${names.join(", ")}]`, value);
    return names.map((name, place) => this.integer(values[place], name, ranges[name]));
  }

  oneOf<Choice>(value: unknown, what: string, choices: readonly Choice[]): Choice {
    return choices.includes(value as Choice)
      ? value as Choice
      : this.refuse(what, `one of ${choices.join(", ")}`, value);
  }
}

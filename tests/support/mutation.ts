/** Damaging valid files, and holding parsers to what they must do with them. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { InputError } from "../../engine/formats/input_error.ts";
import { setting } from "./gates.ts";

/** With this set, each test runs for so many seconds from a new seed, and says how it went. */
const SECONDS = Number(setting("NEXTSECTOR_MUTATE_SECONDS") ?? 0);

/** Copies of a file with bytes overwritten, mostly near either end where the counts are, and perhaps cut short. */
export function mutationsOf(bytes: Uint8Array) {
  const near = fc.nat(Math.min(bytes.length - 1, 127));
  const place = fc.oneof(near, near.map((back) => bytes.length - 1 - back), fc.nat(bytes.length - 1));
  const value = fc.oneof(fc.constantFrom(0, 1, 0x7f, 0x80, 0xff), fc.nat(255));
  const edits = fc.array(fc.tuple(place, value, fc.integer({ min: 1, max: 4 })), { maxLength: 6 });
  return fc.tuple(edits, fc.option(place, { freq: 2 }), fc.boolean()).map(([changes, cut, keepsLength]) => {
    const copy = bytes.slice();
    for (const [at, byte, length] of changes) copy.fill(byte, at, at + length);
    return cut === null || keepsLength ? copy : copy.subarray(0, cut);
  });
}

/** Copies of a text with a few matches of `pattern` replaced. These get past the syntax far more often. */
export function swapsOf(text: string, pattern: RegExp, replacements: readonly (string | number)[]) {
  const swap = fc.tuple(fc.nat(text.match(pattern)!.length - 1), fc.constantFrom(...replacements));
  return fc.array(swap, { maxLength: 4 }).map((list) => {
    const swaps = new Map(list);
    let place = 0;
    return text.replace(pattern, (match) => `${swaps.get(place++) ?? match}`);
  });
}

export const AWKWARD_VALUES = [0, 1, 2, -1, -2, 13, 255, 1024, 4096, 5000, 32767, -32768, 2 ** 31 - 1, -(2 ** 31)];

/** Every input must give a result, or an InputError whose source matches `name`. Both must happen. */
export function assertResultOrRefusal<Input>(
  inputs: fc.Arbitrary<Input>,
  name: RegExp,
  use: (input: Input) => unknown,
  numRuns = 400,
) {
  let used = 0, refused = 0, slowest = 0;
  const property = fc.property(inputs, (input) => {
    const start = performance.now();
    try {
      use(input);
      used++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      assert.match(error.source, name);
      refused++;
    }
    slowest = Math.max(slowest, performance.now() - start);
  });
  if (SECONDS === 0) fc.assert(property, { seed: 1996, numRuns });
  else {
    for (const end = Date.now() + 1000 * SECONDS; Date.now() < end;) fc.assert(property, { numRuns });
    console.log(`${used} used, ${refused} refused, the slowest in ${slowest.toFixed(0)} ms`);
  }
  assert.ok(used > 0 && refused > 0, `${used} used, ${refused} refused`);
}

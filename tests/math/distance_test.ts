import assert from "node:assert/strict";
import * as fc from "fast-check";
import { distance2d, distance3d, squareRoot } from "../../engine/math/distance.ts";
import { nextSeed } from "../../engine/math/random.ts";

const isWithin = (value: number, truth: number, share: number) => Math.abs(value - truth) <= truth * share + 2;

Deno.test("the approximations stay close to the true lengths", () => {
  const side = fc.integer({ min: -200000, max: 200000 });
  fc.assert(
    fc.property(side, side, side, fc.integer(), (x, y, z, n) => {
      assert.ok(isWithin(squareRoot(n), Math.sqrt(n >>> 0), 0.001));
      assert.ok(isWithin(distance2d(x, y), Math.hypot(x, y), 0.05));
      assert.ok(isWithin(distance3d(x, y, z), Math.hypot(x, y, z), 0.09));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

Deno.test("the generator wraps at 32 bits", () => {
  assert.equal(nextSeed(nextSeed(17)), Number(BigInt.asIntN(32, (17n * 27584621n + 1n) * 27584621n + 1n)));
});

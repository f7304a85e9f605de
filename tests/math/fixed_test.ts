import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cross, divide, dot, dotShift, mulDivide, mulShift, shiftDivide } from "../../engine/math/fixed.ts";

const int = fc.oneof(
  fc.integer(),
  fc.integer({ min: -70000, max: 70000 }),
  fc.constantFrom(0, -1, 2 ** 31 - 1, -(2 ** 31)),
);
const divisor = int.filter((value) => value !== 0);
const shift = fc.integer({ min: 1, max: 32 });
const settings = { seed: 1, numRuns: 3000 };
const low = (value: bigint) => Number(BigInt.asIntN(32, value));
const big = BigInt;

Deno.test("shifted products equal 64-bit arithmetic", () => {
  fc.assert(
    fc.property(int, int, int, int, shift, (a, b, c, d, bits) => {
      assert.equal(mulShift(a, b, bits), low((big(a) * big(b)) >> big(bits)));
      assert.equal(dotShift(a, b, c, d, bits), low((big(a) * big(b) + big(c) * big(d)) >> big(bits)));
    }),
    settings,
  );
});

Deno.test("plain products wrap at 32 bits", () => {
  fc.assert(
    fc.property(int, int, int, int, (a, b, c, d) => {
      assert.equal(dot(a, b, c, d), low(big(a) * big(b) + big(c) * big(d)));
      assert.equal(cross(a, b, c, d), low(big(a) * big(b) - big(c) * big(d)));
    }),
    settings,
  );
});

Deno.test("scaled quotients equal 64-bit arithmetic", () => {
  fc.assert(
    fc.property(int, int, divisor, fc.integer({ min: 0, max: 30 }), (a, b, by, bits) => {
      assert.equal(mulDivide(a, b, by), low((big(a) * big(b)) / big(by)));
      assert.equal(mulDivide(a, by, by), a);
      assert.equal(shiftDivide(a, by, bits), low((big(a) << big(bits)) / big(by)));
    }),
    settings,
  );
});

Deno.test("a quotient just short of a whole number is not rounded up", () => {
  const n = 2 ** 31 - 2;
  assert.equal(mulDivide(n + 1, n - 1, n), n - 1);
});

Deno.test("a zero divisor gives zero", () => {
  assert.deepEqual([divide(5, 0), mulDivide(5, 5, 0), mulDivide(2 ** 30, 2 ** 30, 0), shiftDivide(0, 0, 4)], [
    0,
    0,
    0,
    0,
  ]);
});

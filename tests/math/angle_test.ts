import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { angleDelta, angleOf, cos, fineArctangent, rotatedX, rotatedY, sin } from "../../engine/math/angle.ts";

const checksum = (length: number, entry: (index: number) => number) =>
  crc32(new Uint8Array(Int16Array.from({ length }, (_, index) => entry(index)).buffer));

Deno.test("the sine and arctangent tables have the checksums of Duke's", () => {
  assert.equal(checksum(2048, sin), 0xee1e7aba);
  assert.equal(checksum(640, (index) => fineArctangent(index - 640)), 0xee893d92);
});

Deno.test("angleOf undoes sin and cos to within three units", () => {
  for (let angle = 0; angle < 2048; angle++) {
    assert.ok(Math.abs(angleDelta(angle, angleOf(cos(angle), sin(angle)))) <= 3, `angle ${angle}`);
  }
  assert.deepEqual([angleOf(0, 0), angleOf(5, 5), angleOf(-5, 5), angleOf(-5, -5), angleOf(5, -5)], [
    0,
    256,
    768,
    1280,
    1792,
  ]);
});

Deno.test("angleDelta takes the short way round", () => {
  assert.deepEqual([angleDelta(2000, 10), angleDelta(10, 2000), angleDelta(-8, 4100)], [58, -58, 12]);
});

Deno.test("a quarter turn takes east to south", () => {
  assert.deepEqual([rotatedX(10, 20, 110, 20, 512), rotatedY(10, 20, 110, 20, 512)], [10, 120]);
});

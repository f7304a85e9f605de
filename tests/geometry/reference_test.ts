import assert from "node:assert/strict";
import { type Board, createBoard } from "../../engine/geometry/board.ts";
import { clipMove } from "../../engine/geometry/clip_move.ts";
import { findSector } from "../../engine/geometry/locate.ts";
import { nearTag } from "../../engine/geometry/near_tag.ts";
import { pushOut } from "../../engine/geometry/push_out.ts";
import { castRay } from "../../engine/geometry/ray.ts";
import { canSee } from "../../engine/geometry/sight.ts";
import { ceilingZAt, floorZAt } from "../../engine/geometry/slope.ts";
import { zRange } from "../../engine/geometry/z_range.ts";
import { angleOf } from "../../engine/math/angle.ts";
import { distance2d, distance3d, squareRoot } from "../../engine/math/distance.ts";
import { int16 } from "../../engine/math/fixed.ts";
import { hasReference, referenceFiles, referencePath } from "../support/gates.ts";
import { referenceMap, referenceTiles } from "../support/reference.ts";

type Arguments = [number, number, number, number, number, number, number, number, number, number];

/** Our answer to each of the original engine's functions, in the recorded form. */
const ANSWERS: Record<string, (board: Board, args: Arguments) => number[]> = {
  hitscan(board, [x, y, z, from, dx, dy, dz, mask]) {
    const hit = castRay(board, x, y, z, from, dx, dy, dz, mask);
    return [hit.sector, hit.wall, hit.sprite, hit.x, hit.y, hit.z];
  },
  clipmove(board, args) {
    const { x, y, sector, contact } = clipMove(board, ...args);
    return [x, y, sector, int16(contact)];
  },
  pushmove(board, [x, y, z, from, radius, ceilingGap, floorGap, mask]) {
    const pushed = pushOut(board, x, y, z, from, radius, ceilingGap, floorGap, mask);
    return [pushed.x, pushed.y, pushed.sector, pushed.stuck ? -1 : 0];
  },
  getzrange(board, [x, y, z, sector, radius, mask]) {
    const range = zRange(board, x, y, z, sector, radius, mask);
    return [range.ceilingZ, range.ceilingContact, range.floorZ, range.floorContact];
  },
  neartag(board, [x, y, z, from, angle, range, search]) {
    const { sector, wall, sprite } = nearTag(board, x, y, z, from, angle, range, search);
    return [sector, wall, sprite];
  },
  getzsofslope: (board, [sector, x, y]) => [ceilingZAt(board, sector, x, y), floorZAt(board, sector, x, y)],
  updatesector: (board, [x, y, hint]) => [findSector(board, x, y, hint)],
  cansee: (board, [x1, y1, z1, from, x2, y2, z2, to]) => [+canSee(board, x1, y1, z1, from, x2, y2, z2, to)],
  getangle: (_, [dx, dy]) => [angleOf(dx, dy)],
  ksqrt: (_, [n]) => [squareRoot(n)],
  distance2d: (_, [dx, dy]) => [distance2d(dx, dy)],
  distance3d: (_, [dx, dy, dz]) => [distance3d(dx, dy, dz)],
};

Deno.test("every recorded geometry call gives the recorded answer", { ignore: !hasReference }, () => {
  let checked = 0;
  for (const file of referenceFiles("geometry")) {
    const board = createBoard(referenceMap(file.replace(".jsonl", ".map")), referenceTiles());
    for (const line of Deno.readTextFileSync(referencePath("geometry", file)).trim().split("\n")) {
      const [name, args, expected] = JSON.parse(line);
      const actual = ANSWERS[name](board, args);
      assert.deepEqual(actual, expected, `${file}: ${line} gave ${actual}`);
      checked++;
    }
  }
  assert.ok(checked >= 17266, `only ${checked} cases were found`);
});

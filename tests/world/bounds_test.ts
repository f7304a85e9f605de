/** A typed array turns NaN and undefined into 0 without a word, so these worlds are played with their columns guarded. */
import assert from "node:assert/strict";
import { NONE } from "../../engine/formats/columns.ts";
import { createWorld } from "../../systems/create_world.ts";
import { referenceCases } from "../support/gates.ts";
import { guardColumns, playAtRandom } from "../support/random_play.ts";
import { playableReferenceMap, referenceData } from "../support/reference.ts";
import { DUMMY, makeWorld } from "../support/room.ts";

Deno.test("the guard notices a read outside a column and a stored NaN", () => {
  const world = makeWorld();
  guardColumns(world);
  assert.throws(() => world.sector.lotag[NONE], /read sector.lotag\[-1\]/);
  assert.throws(() => world.players[0].x = NaN, /wrote NaN/);
});

Deno.test("a player outside the map reads nothing that is not there", () => {
  const world = makeWorld({ sprites: [{ tile: DUMMY }], options: { players: 2 } });
  guardColumns(world);
  for (let tic = 0; tic < 200; tic++) {
    if (tic % 9 === 0) Object.assign(world.players[0], { x: -5000, sector: NONE });
    playAtRandom(world, 3, 1);
  }
  assert.equal(world.game.tic, 200);
});

for (const name of referenceCases("odd-maps")) {
  Deno.test(`${name}, on which the original stops, reads and stores only whole numbers`, () => {
    const world = createWorld(referenceData(), playableReferenceMap(name, "odd-maps"), {}, { report: () => {} });
    guardColumns(world);
    playAtRandom(world, 1, 70);
    assert.equal(world.game.tic, 70);
  });
}

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { defineComponent, hashState, query, RUN, step } from "../../mod.ts";
import { liveIds } from "../../systems/describe.ts";
import { brawl, room } from "./support.ts";

const Mark = defineComponent("Mark", { weight: Float32Array, count: Int16Array });

Deno.test("any tic can be returned to exactly, edits and entities included", () => {
  const lab = brawl(), hashes: number[] = [];
  for (let tic = 0; tic <= 80; tic++) {
    if (tic % 7 === 0) lab.body.health = 200 + tic;
    if (tic === 30) lab.spawn("PigCop");
    hashes.push(hashState(lab.world));
    if (tic < 80) lab.play(1, { fire: true, turn: 2 });
  }
  const property = fc.property(fc.integer({ min: 0, max: 80 }), (tic) => {
    assert.equal(hashState(lab.seek(tic).world), hashes[tic]);
    assert.deepEqual(lab.query(lab.world.components.Sprite).map(({ id }) => id), liveIds(lab.world));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

Deno.test("playing after a rewind drops the old future; a plain step is kept too", () => {
  const lab = room().play(20, { forward: RUN }).rewind(15);
  assert.deepEqual(lab.timeline, { earliest: 0, latest: 20 });
  step(lab.world);
  assert.deepEqual(lab.timeline, { earliest: 0, latest: 6 });
});

Deno.test("history is bounded, and can be off", () => {
  assert.deepEqual(room({}, { history: 10 }).play(260).timeline, { earliest: 246, latest: 260 });
  assert.throws(() => room({}, { history: 0 }).play(5).rewind(), /from 5 to 5/);
  const lab = room().play(5), bare = lab.fork(0);
  bare.body.health = 1;
  assert.equal(lab.restore(bare.snapshot()).timeline.earliest, 5);
});

Deno.test("a fork shares its past and nothing else", () => {
  const lab = brawl().play(10, { fire: true }), early = hashState(lab.world);
  const saved = lab.play(10).snapshot(), late = hashState(lab.world), fork = lab.fork();
  assert.equal(hashState(fork.play(40, { fire: true }).world), hashState(lab.play(40, { fire: true }).world));
  assert.equal(hashState(fork.seek(10).world), early);
  assert.equal(lab.tic, 60);
  assert.equal(hashState(fork.restore(saved).world), late);
  assert.equal(hashState(fork.rewind(10).world), early);
  assert.throws(() => room({}, { capacity: 64 }).restore(saved), /another map or other options/);
});

Deno.test("a component of one's own survives snapshot, fork and rewind", () => {
  const lab = brawl().addSystem("count", (world) => {
    for (const id of query(world, [Mark(world)])) Mark(world).count[id]++;
  });
  const marks = ({ world }: typeof lab) =>
    Array.from(query(world, [Mark(world)]), (id) => [id, Mark(world).weight[id], Mark(world).count[id]]).sort();
  const unmarked = lab.play(2).snapshot();
  lab.play().entity(1).add(Mark, { weight: 0.5 });
  const saved = lab.play(4).snapshot(), fork = lab.fork().play(10);
  lab.play(2).entity(1).delete();
  assert.equal(lab.spawn("Medkit").has(Mark), false, "the slot's next user starts without it");
  lab.entity(2).add(Mark);
  assert.deepEqual(marks(lab.play()), [[2, 0, 1]]);
  assert.deepEqual(marks(fork), [[1, 0.5, 14]]);
  assert.deepEqual(marks(lab.rewind(2)), [[1, 0.5, 5]]);
  assert.deepEqual(marks(lab.seek(2)), []);
  assert.deepEqual(marks(lab.restore(saved)), [[1, 0.5, 4]]);
  assert.equal(lab.entity(1).remove(Mark).has(Mark), false);
  assert.deepEqual(marks(fork.restore(unmarked)), []);
});

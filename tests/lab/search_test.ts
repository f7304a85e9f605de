import assert from "node:assert/strict";
import { defineComponent, type Lab, query, RUN, search } from "../../mod.ts";
import { hasPermissions } from "../support/gates.ts";
import { room } from "./support.ts";

const moves = [{}, { forward: RUN }, { forward: RUN, strafe: RUN }, { forward: RUN, strafe: RUN, turn: -64 }];
const score = ({ player }: Lab) => player.x;

Deno.test("a search finds what trying everything by hand finds", async () => {
  const lab = room({}, { capacity: 64 }), start = lab.snapshot(), seen: number[] = [];
  const best = await search(lab, {
    moves,
    depth: 5,
    hold: 2,
    score,
    workers: 0,
    onProgress: ({ tried }) => seen.push(tried),
  });
  assert.equal(lab.tic, 0);
  const scores = Array.from({ length: 4 ** 5 }, (_, sequence) => {
    lab.restore(start);
    for (let turn = 0; turn < 5; turn++) lab.play(2, moves[(sequence >> 2 * turn) & 3]);
    return score(lab);
  });
  assert.deepEqual([best.score, score(best.lab), best.lab.tic], [Math.max(...scores), best.score, 10]);
  assert.deepEqual(seen, [256, 512, 768, 1024]);
});

Deno.test("the soonest to reach a goal wins, and is cut there", async () => {
  const best = await search(room(), { moves, depth: 4, hold: 4, goal: ({ player }) => player.y > 4400, workers: 0 });
  const soonest = room().playUntil(({ player }) => player.y > 4400, moves[2]).tic;
  assert.deepEqual([best.reached, best.tics, best.lab.tic], [true, soonest, soonest]);
  assert.equal((await search(room(), { moves, depth: 2, goal: () => false, workers: 0 })).reached, false);
});

Deno.test("a search that cannot be done is refused", async () => {
  await assert.rejects(search(room(), { moves, depth: 3 }), /needs a goal, a score or both/);
  await assert.rejects(search(room(), { moves, depth: 30, score }), /the limit is/);
});

Deno.test("Workers agree with one thread, under changed rules", { ignore: !hasPermissions }, async () => {
  const Wind = defineComponent("Wind", { force: Int32Array }), finish = 1800;
  const lab = room({}, { capacity: 64 }).define("RUNNINGSPEED", 60000).addSystem(
    "wind",
    (world, player) => {
      for (const id of query(world, [Wind(world)])) player.velocityY += Wind(world).force[id];
    },
    { after: "thrust" },
  );
  lab.addSystem("brake", (_, player) => player.velocityX = 0).switchOff("brake");
  lab.body.add(Wind, { force: -100_000 });
  const plan = {
    ...{ moves, depth: 6, hold: 2, share: { finish } },
    goal: ({ player }: Lab) => player.x > finish,
    score({ player }: Lab) {
      return -Math.abs(player.y - 4096);
    },
  };
  const [here, there] = [await search(lab, { ...plan, workers: 0 }), await search(lab, { ...plan, workers: 2 })];
  assert.deepEqual([there.moves, there.score, there.tics, there.reached], [here.moves, here.score, here.tics, true]);
  await assert.rejects(search(lab, { ...plan, share: {}, workers: 1 }), /finish is not defined.*`share`/);
});

Deno.test("a cancelled search gives the best so far", { ignore: !hasPermissions }, async () => {
  for (const workers of [0, 2]) {
    const canceller = new AbortController(), onProgress = () => canceller.abort();
    const best = await search(room(), { moves, depth: 16, score, workers, signal: canceller.signal, onProgress });
    assert(best.tried > 0 && best.tried < best.total && best.score > 1024);
  }
});

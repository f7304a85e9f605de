import assert from "node:assert/strict";
import { query } from "bitecs";
import * as fc from "fast-check";
import { hashState, restore, snapshot } from "../../components/snapshot.ts";
import { Status } from "../../components/status.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { clipMove } from "../../engine/geometry/clip_move.ts";
import { castRay } from "../../engine/geometry/ray.ts";
import { zRange } from "../../engine/geometry/z_range.ts";
import { createWorld } from "../../systems/create_world.ts";
import { DEFAULT_VIEW, Presenter } from "../../systems/present/mod.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import type { World } from "../../systems/world.ts";
import { hasReference, referenceFiles } from "../support/gates.ts";
import { playAtRandom } from "../support/random_play.ts";
import { playableReferenceMap, referenceData } from "../support/reference.ts";
import { DUMMY, makeWorld } from "../support/room.ts";

const THINGS = [DUMMY, Tile.Slimer, Tile.Rat, Tile.CueBall, Tile.Explosive, Tile.Toilet, Tile.PipeBomb, Tile.Cactus];

const madeUpWorlds = fc.tuple(fc.array(fc.constantFrom(...THINGS), { maxLength: 12 }), fc.integer({ min: 1, max: 3 }))
  .map(([tiles, players]) => () =>
    makeWorld({
      rooms: [{ width: 4096 }, { width: 256, ceilingZ: 0, lotag: SectorTag.CeilingDoor }, {
        lotag: SectorTag.WaterSurface,
      }],
      sprites: tiles.map((tile, index) => ({ tile, x: 500 + 900 * index, y: 3000 + 200 * index })),
      options: { players, mode: players > 1 ? "dukematch" : "single" },
    })
  );

const realWorlds = fc.tuple(fc.nat(), fc.integer({ min: 1, max: 2 })).map(([index, players]) => () => {
  const maps = referenceFiles("maps");
  return createWorld(referenceData(), playableReferenceMap(maps[index % maps.length]), { players }, {
    report: () => {},
  });
});

const seeds = fc.nat(1000), lengths = fc.integer({ min: 1, max: 250 });

function hashAfter(make: () => World, seed: number, tics: number) {
  const world = make();
  playAtRandom(world, seed, tics);
  return hashState(world);
}

function liveSprites({ sprite, capacity }: World) {
  return Array.from({ length: capacity }, (_, id) => id).filter((id) => sprite.status[id] !== Status.Free);
}

for (const [kind, worlds, ignore] of [["made-up", madeUpWorlds, false], ["real", realWorlds, !hasReference]] as const) {
  const settings = { seed: 1996, numRuns: 8 };

  Deno.test(`on ${kind} maps, restoring a snapshot and playing on equals playing straight through`, { ignore }, () => {
    const property = fc.property(worlds, seeds, lengths, lengths, (make, seed, before, after) => {
      const world = make(), stranger = make();
      playAtRandom(world, seed, before);
      const saved = snapshot(world), expected = hashAfter(make, seed, before + after);
      for (const restored of [world, stranger]) {
        playAtRandom(restored, seed + 1, 70);
        restore(restored, saved);
        playAtRandom(restored, seed, after);
        assert.equal(hashState(restored), expected);
        assert.deepEqual(
          [...query(restored, [restored.components.Sprite])].sort((a, b) => a - b),
          liveSprites(restored),
        );
      }
      assert.notEqual(hashAfter(make, seed + 1, before + after + 7), hashAfter(make, seed, before + after + 7));
    });
    fc.assert(property, settings);
  });

  Deno.test(`on ${kind} maps, two worlds stepped in turn do not affect each other`, { ignore }, () => {
    const property = fc.property(worlds, worlds, seeds, lengths, (makeFirst, makeSecond, seed, tics) => {
      const first = makeFirst(), second = makeSecond();
      for (let tic = 0; tic < tics; tic++) {
        playAtRandom(first, seed, 1);
        playAtRandom(second, seed + 5, 1);
      }
      assert.equal(hashState(first), hashAfter(makeFirst, seed, tics));
      assert.equal(hashState(second), hashAfter(makeSecond, seed + 5, tics));
    });
    fc.assert(property, settings);
  });

  Deno.test(`on ${kind} maps, queries never change a hash`, { ignore }, () => {
    const property = fc.property(worlds, seeds, lengths, (make, seed, tics) => {
      const world = make(), [player] = world.players;
      for (let tic = 0; tic < tics; tic++) {
        playAtRandom(world, seed, 1);
        for (const component of Object.values(world.components)) query(world, [component]);
        const { x, y, z, sector } = player;
        castRay(world, x, y, z, sector, 9000, -7000, 300, ClipMask.Shot);
        clipMove(world, x, y, z, sector, 1 << 24, 1 << 23, 164, 1024, 1024, ClipMask.Movement);
        zRange(world, x, y, z, sector, 164, ClipMask.Movement);
      }
      assert.equal(hashState(world), hashAfter(make, seed, tics));
    });
    fc.assert(property, settings);
  });
}

Deno.test("drawing never changes a hash", { ignore: !hasReference }, () => {
  const presenter = new Presenter(referenceData());
  const views = fc.record({ chase: fc.boolean(), hud: fc.constantFrom("mini", "full" as const) });
  const property = fc.property(realWorlds, seeds, views, (make, seed, view) => {
    const world = make();
    for (let tic = 0; tic < 130; tic++) {
      playAtRandom(world, seed, 1);
      presenter.present(world, 0, { ...DEFAULT_VIEW, ...view }, (tic % 4) / 4);
    }
    assert.equal(hashState(world), hashAfter(make, seed, 130));
  });
  fc.assert(property, { seed: 1996, numRuns: 6 });
});

import assert from "node:assert/strict";
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { Sound } from "../../systems/sounds.ts";
import { Tile } from "../../systems/tiles.ts";
import { makeWorld, spritesOf } from "../support/room.ts";
import { countOf, countScrap, countShards, exists, hit } from "../support/stage.ts";

interface Wreck {
  /** Left out if nothing is left. */
  becomes?: number;
  solid?: boolean;
  shards?: number;
  scrap?: number;
  releases?: number;
  sounds?: number[];
}

const { GlassBreak, HeavyGlassBreak, VentBreak, Squish } = Sound;

const WRECKS: Record<string, [tile: number, Wreck]> = {
  "bottle": [954, { shards: 8, sounds: [GlassBreak] }],
  "tip jar": [1157, { shards: 8, releases: Tile.Money, sounds: [GlassBreak] }],
  "vase": [765, { shards: 48, sounds: [GlassBreak] }],
  "flask": [1025, { shards: 10, sounds: [GlassBreak] }],
  "statue": [Tile.Statue, { shards: 48, sounds: [HeavyGlassBreak, GlassBreak] }],
  "dome light": [Tile.DomeLight, { shards: 8, sounds: [GlassBreak] }],
  "chair": [556, { becomes: 559 }],
  "film camera": [686, { scrap: 16, sounds: [HeavyGlassBreak] }],
  "hanging lamp": [979, { scrap: 6, sounds: [HeavyGlassBreak] }],
  "fan": [Tile.Fan, { becomes: Tile.FanBroken, scrap: 16, sounds: [HeavyGlassBreak] }],
  "grate": [595, { becomes: 596, sounds: [VentBreak] }],
  "duct panel": [Tile.DuctPanel2, { becomes: 341, sounds: [VentBreak] }],
  "satellite dish": [516, { scrap: 15, releases: Tile.Explosion }],
  "toilet": [Tile.Toilet, { becomes: Tile.ToiletBroken, releases: Tile.WaterJet, sounds: [GlassBreak] }],
  "urinal": [Tile.Urinal, { becomes: Tile.UrinalBroken, releases: Tile.WaterJet, sounds: [HeavyGlassBreak] }],
  "hydrant": [Tile.Hydrant, { becomes: 950, solid: true, releases: Tile.WaterJet, sounds: [HeavyGlassBreak] }],
  "fountain": [Tile.Fountain, { becomes: Tile.FountainBroken, solid: true, releases: Tile.WaterJet }],
  "pipe": [619, { becomes: 617, solid: true, releases: Tile.Steam }],
  "seaweed": [974, { releases: Tile.Smoke }],
  "specimen jar": [1358, { becomes: 1359, solid: true, shards: 10, sounds: [GlassBreak] }],
  "specimen": [1359, { shards: 10, sounds: [HeavyGlassBreak, Squish, GlassBreak] }],
};

for (const [name, [tile, wreck]] of Object.entries(WRECKS)) {
  Deno.test(`a hit breaks a ${name}`, () => {
    const world = makeWorld({ sprites: [{ tile }] }), { sprite } = world;
    hit(world, 0);
    assert.equal(sprite.status[0] === Status.Free ? undefined : sprite.tile[0], wreck.becomes);
    if (wreck.becomes) assert.equal(sprite.flags[0] & SpriteFlag.Solid, wreck.solid ? SpriteFlag.Solid : 0);
    assert.deepEqual([countShards(world), countScrap(world)], [wreck.shards ?? 0, wreck.scrap ?? 0]);
    if (wreck.releases) assert.ok(countOf(world, wreck.releases) > 0);
    assert.deepEqual([...world.events].map(({ value }) => value), wreck.sounds ?? []);
  });
}

Deno.test("a broken fan stops its shadow", () => {
  const world = makeWorld({ rooms: [{ floorTile: Tile.FanShadow }], sprites: [{ tile: Tile.Fan }] });
  hit(world, 0);
  assert.equal(world.sector.floorTile[0], Tile.FanShadowBroken);
});

Deno.test("station gear stands up to exactly a bullet's base strength", () => {
  const world = makeWorld({ sprites: [{ tile: 516 }] });
  hit(world, 0, Tile.Bullet, 6);
  assert.ok(exists(world, 0, 516));
  hit(world, 0, Tile.Bullet, 5);
  assert.ok(!exists(world, 0, 516));
});

Deno.test("a cactus ignores bullets and bursts in a blast", () => {
  const world = makeWorld({ sprites: [{ tile: Tile.Cactus }] });
  hit(world, 0);
  assert.equal(world.sprite.tile[0], Tile.Cactus);
  hit(world, 0, Tile.Rocket);
  assert.deepEqual([world.sprite.tile[0], world.sprite.flags[0], countScrap(world)], [Tile.CactusBroken, 0, 64]);
});

Deno.test("a plant tank cracks, falls, and then takes no more hits", () => {
  const world = makeWorld({ sprites: [{ tile: 969, flags: SpriteFlag.Blocking }] });
  const after = [1, 2, 3].map(() => (hit(world, 0), [countShards(world), world.sprite.z[0]]));
  assert.deepEqual(after, [[10, 0], [15, 4096], [15, 4096]]);
});

Deno.test("a dead marine takes 20 points, and bursts into 17 gibs", () => {
  const world = makeWorld({ sprites: [{ tile: Tile.DeadMarine }] });
  hit(world, 0, Tile.Bullet, 19);
  assert.ok(exists(world, 0, Tile.DeadMarine));
  hit(world, 0, Tile.Bullet, 1);
  assert.ok(!exists(world, 0, Tile.DeadMarine));
  assert.equal(spritesOf(world, Tile.Gib1, Tile.Gib2, Tile.Gib3, Tile.Gib4, Tile.Gib5).length, 17);
});

Deno.test("a cameo plays its lotag and drops its hitag", () => {
  const world = makeWorld({ sprites: [{ tile: 1352, lotag: 123, hitag: Tile.Medkit }] });
  hit(world, 0);
  assert.equal([...world.events][0].value, 123);
  assert.equal(countOf(world, Tile.Medkit), 1);
});

import assert from "node:assert/strict";
import { Item } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { Palette } from "../../systems/palettes.ts";
import { spawn } from "../../systems/spawn/spawn.ts";
import { Tile } from "../../systems/tiles.ts";
import { play, playUntil } from "../support/room.ts";
import { countOf, exists, healthOf, worldWithSource } from "../support/stage.ts";

const UNDER_PLAYER = { x: 1024, z: 0 };

Deno.test("a pool's colour depends on what spilt it", () => {
  const cases = [
    [{}, Palette.Red],
    [{ palette: Palette.Frozen }, Palette.Frozen],
    [{ palette: Palette.GreenBlood }, Palette.Normal],
    [{ tile: Tile.Dung }, Palette.Brown],
    [{ tile: Tile.Tyre }, Palette.Normal],
  ] as const;
  for (const [source, palette] of cases) {
    const world = worldWithSource({}, source);
    assert.equal(world.sprite.palette[spawn(world, 0, Tile.BloodPool)], palette);
  }
});

Deno.test("blood spreads, and marks the boots of a player who stands in it", () => {
  const world = worldWithSource({}, UNDER_PLAYER), [player] = world.players;
  const pool = spawn(world, 0, Tile.BloodPool);
  playUntil(world, () => player.footprints > 0, 32);
  assert.equal(player.footprintPalette, Palette.Red);
  play(world, 100);
  assert.ok(Math.max(world.sprite.repeatX[pool], world.sprite.repeatY[pool]) >= 32);
  assert.equal(healthOf(world), 100);
});

Deno.test("acid eats boots first, then health", () => {
  const world = worldWithSource({}, { ...UNDER_PLAYER, palette: Palette.GreenBlood }), [player] = world.players;
  player.items[Item.Boots] = 2;
  spawn(world, 0, Tile.BloodPool);
  playUntil(world, () => healthOf(world) < 100);
  assert.equal(player.items[Item.Boots], 0);
});

Deno.test("no pool forms on water or over a step", () => {
  for (const rooms of [[{ lotag: 1 }], [{ width: 4100 }, { floorZ: 1024 }]]) {
    const world = worldWithSource({ rooms }, { x: 4096 });
    spawn(world, 0, Tile.BloodPool);
    play(world, 1);
    assert.equal(countOf(world, Tile.BloodPool), 0);
  }
});

Deno.test("a footprint lies on the floor, but one over a step stays as scenery with no size", () => {
  const print = (width: number) => {
    const world = worldWithSource({ rooms: [{ width }, { floorZ: 1024 }] }, { x: 512 });
    const id = spawn(world, world.players[0].id, Tile.Footprint1);
    return [world.sprite.status[id], world.sprite.repeatX[id], world.sprite.flags[id]];
  };
  assert.deepEqual(print(2048), [Status.Effect, 32, SpriteFlag.FloorAligned]);
  assert.deepEqual(print(1050), [Status.Scenery, 0, 0]);
});

Deno.test("a splat runs down the wall for seven seconds", () => {
  const world = worldWithSource(), { z, repeatY } = world.sprite;
  const splat = spawn(world, 0, Tile.BloodSplat1), height = repeatY[splat];
  play(world, 182);
  const restZ = z[splat];
  play(world, 20);
  assert.deepEqual([z[splat], repeatY[splat]], [restZ, height + 20]);
  assert.ok(restZ >= -8192 - 4096 + 182 * 16);
});

Deno.test("new bullet holes push the oldest out", () => {
  const world = worldWithSource(), { decalLimit } = world.settings;
  const [oldest] = Array.from({ length: decalLimit + 1 }, () => spawn(world, 0, Tile.BulletHole));
  play(world, 1);
  assert.equal(countOf(world, Tile.BulletHole), decalLimit);
  assert.ok(!exists(world, oldest, Tile.BulletHole));
});

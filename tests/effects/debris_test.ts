import assert from "node:assert/strict";
import { Status } from "../../components/status.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { sprayGibs, throwGibs } from "../../systems/effects/gibs.ts";
import {
  shatterCeiling,
  shatterSprite,
  shatterStainedWall,
  shatterWall,
  shedGlass,
} from "../../systems/effects/glass.ts";
import { scatterPaper } from "../../systems/effects/paper.ts";
import { throwDebris, throwScrap } from "../../systems/effects/scrap.ts";
import { Palette } from "../../systems/palettes.ts";
import { random } from "../../systems/random.ts";
import { spawn } from "../../systems/spawn/spawn.ts";
import { Tile } from "../../systems/tiles.ts";
import { CEILING_Z, DUMMY, play, playUntil, spritesOf } from "../support/room.ts";
import { countOf, countScrap, countShards, exists, worldWithSource } from "../support/stage.ts";

const SHARDS = [Tile.GlassShard, Tile.GlassShard + 1, Tile.GlassShard + 2];

Deno.test("a gib flies, lands as gore and drains away", () => {
  const world = worldWithSource();
  throwGibs(world, 0, Tile.TrooperArm, 1);
  const [gib] = spritesOf(world, Tile.TrooperArm);
  assert.equal(world.sprite.owner[gib], world.players[0].id);
  playUntil(world, () => world.sprite.tile[gib] === Tile.Gore);
  assert.equal(world.sprite.z[gib], -512);
  assert.equal(playUntil(world, () => !exists(world, gib, Tile.Gore)), 21);
});

Deno.test("a gib that lands on a slope leaves no gore", () => {
  const world = worldWithSource({ rooms: [{ floorFlags: SurfaceFlag.Sloped }] });
  throwGibs(world, 0, Tile.Gib1, 1);
  playUntil(world, () => countOf(world, Tile.Gib1) === 0);
  assert.equal(countOf(world, Tile.Gore), 0);
});

Deno.test("gibs take a shrunken enemy's size and green blood, but sprayed ones stay red", () => {
  const world = worldWithSource({}, { tile: DUMMY, repeatX: 8, palette: Palette.GreenBlood });
  throwGibs(world, 0, Tile.Gib1, 1);
  sprayGibs(world, 0, Tile.Gib3, 1);
  const [thrown, sprayed] = spritesOf(world, Tile.Gib1, Tile.Gib3), { repeatX, palette, speed } = world.sprite;
  assert.deepEqual([repeatX[thrown], palette[thrown]], [8, Palette.GreenBlood]);
  assert.deepEqual([repeatX[sprayed], palette[sprayed], speed[sprayed] >= 256], [8, Palette.Normal, true]);
});

Deno.test("scrap draws its motion first, then its tile, then its place from z to x", () => {
  const world = worldWithSource(), twin = worldWithSource();
  throwScrap(world, 0, 1);
  const draw = (mask: number) => random(twin) & mask;
  const expected = {
    speedZ: -512 - draw(2047),
    speed: 64 + draw(63),
    angle: draw(2047),
    tile: Tile.Scrap6 + draw(15),
    z: -8192 - 2048 - draw(8191),
    y: 4096 - 128 + draw(255),
    x: 4096 - 128 + draw(255),
  };
  const [piece] = spritesOf(world, expected.tile);
  for (const [column, value] of Object.entries(expected)) {
    assert.equal(world.sprite[column as keyof typeof expected][piece], value, column);
  }
  assert.equal(world.game.seed, twin.game.seed);
  playUntil(world, () => countScrap(world) === 0, 100);
});

Deno.test("a blimp's debris lands as cargo, and other debris does not", () => {
  for (const [tile, cargo] of [[Tile.Blimp, 1], [5001, 0]]) {
    const world = worldWithSource({}, { tile });
    throwDebris(world, 0, Tile.Scrap1, 2);
    playUntil(world, () => countScrap(world) === 0, 100);
    assert.deepEqual([countOf(world, Tile.RocketLauncherPickup), countOf(world, Tile.ChaingunPickup)], [cargo, cargo]);
  }
});

Deno.test("a shard halves at each of three bounces and is then gone", () => {
  const world = worldWithSource();
  shatterSprite(world, 0, 1);
  const [shard] = spritesOf(world, ...SHARDS), sizes = new Set<number>();
  playUntil(world, () => (sizes.add(world.sprite.repeatX[shard]), countShards(world) === 0));
  assert.deepEqual([...sizes], [36, 18, 9, 4]);
});

Deno.test("a pane's shards are spread along it, just inside the room unless it is stained", () => {
  for (const [shatter, y] of [[shatterWall, 1], [shatterStainedWall, 0]] as const) {
    const world = worldWithSource();
    shatter(world, 0, 0, 3);
    const places = spritesOf(world, ...SHARDS).map((id) => [world.sprite.x[id], world.sprite.y[id]]);
    assert.deepEqual(places, [[2048, y], [4096, y], [6144, y]]);
  }
});

Deno.test("a ceiling drops shards from all of its edges but one", () => {
  const world = worldWithSource();
  shatterCeiling(world, 0, 0, 10);
  assert.equal(countShards(world), 30);
  assert.ok(spritesOf(world, ...SHARDS).every((id) => world.sprite.z[id] - CEILING_Z < 4096));
});

Deno.test("a frozen actor sheds glass of its own colour", () => {
  const world = worldWithSource({}, { palette: Palette.Frozen });
  shedGlass(world, 0, 3);
  assert.deepEqual(spritesOf(world, ...SHARDS).map((id) => world.sprite.palette[id]), [1, 1, 1]);
});

Deno.test("paper settles as its next tile, rides the floor, and soaks up blood", () => {
  const world = worldWithSource({}, { z: -1024 });
  scatterPaper(world, 0, Tile.Money, 1);
  const [note] = spritesOf(world, Tile.Money), pool = spawn(world, 0, Tile.BloodPool);
  playUntil(world, () => {
    world.sprite.x[pool] = world.sprite.x[note];
    world.sprite.y[pool] = world.sprite.y[note];
    return world.sprite.tile[note] === Tile.Money + 1;
  });
  assert.equal(world.sprite.palette[note], Palette.Red);
  world.sector.floorZ[0] = 1024;
  play(world, 1);
  assert.equal(world.sprite.z[note], 1024);
});

Deno.test("a casing lasts until it has lost its speed, except under water, where it sinks through the floor", () => {
  const lifetime = (lotag: number) => {
    const world = worldWithSource({ rooms: [{ lotag }] });
    const casing = spawn(world, world.players[0].id, Tile.Casing);
    assert.equal(world.sprite.status[casing], Status.Effect);
    return playUntil(world, () => !exists(world, casing, Tile.Casing));
  };
  assert.equal(lifetime(0), 21);
  assert.ok(lifetime(2) > 100);
});

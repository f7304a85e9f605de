import assert from "node:assert/strict";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { changeSector } from "../../engine/geometry/sprite_lists.ts";
import { Sound } from "../../systems/sounds.ts";
import { Tile } from "../../systems/tiles.ts";
import { play, playUntil, spritesOf } from "../support/room.ts";
import { awakeWorld, countOf, countScrap, exists, healthOf, hit } from "../support/stage.ts";

Deno.test("a reactor shocks only a player who is near", () => {
  for (const [x, shocks] of [[3000, true], [7000, false]] as const) {
    const world = awakeWorld({ sprites: [{ tile: Tile.Reactor, x }] });
    assert.equal(play(world, 100).has(Sound.ShortCircuit), shocks);
    assert.equal(healthOf(world) < 100, shocks);
  }
});

Deno.test("a destroyed reactor melts down, fires its master switch and burns out its sector", () => {
  const world = awakeWorld({
    rooms: [{}, {}],
    sprites: [
      { tile: Tile.Reactor2, hitag: 9, sector: 1 },
      { tile: Tile.Reactor2Spark, sector: 1 },
      { tile: Tile.MasterSwitch, hitag: 9, lotag: 1 },
      { tile: Tile.MasterSwitch, hitag: 8, lotag: 9 },
    ],
  });
  hit(world, 0, Tile.Bullet, 12);
  assert.equal(playUntil(world, () => world.sprite.tile[0] === Tile.Reactor2Burnt), 22);
  assert.equal(world.sprite.flags[1], SpriteFlag.Invisible);
  assert.deepEqual(spritesOf(world, Tile.MasterSwitch), [3]);
});

Deno.test("a melting reactor spares a player who has just come into its sector", () => {
  const world = awakeWorld({ rooms: [{}, {}], sprites: [{ tile: Tile.Reactor, x: 7000 }] }), [{ id }] = world.players;
  hit(world, 0, Tile.Bullet, 12);
  play(world, 3);
  changeSector(world, id, 1);
  play(world, 1);
  assert.equal(world.bySector.first[1], NONE);
  assert.equal(world.sprite.status[id], Status.Player);
});

Deno.test("a camera pans by its hitag to each side", () => {
  const world = awakeWorld({ sprites: [{ tile: Tile.Camera + 2, angle: 512, hitag: 128 }] });
  const angles = Array.from({ length: 200 }, () => (play(world, 1), world.sprite.angle[0]));
  assert.deepEqual([world.sprite.tile[0], Math.min(...angles), Math.max(...angles)], [Tile.Camera, 376, 632]);
});

Deno.test("a camera can be shot out only if the scripts allow it", () => {
  const breakable = `gamestartup 512 10 100 0 768 768 53200 176 ${"100 ".repeat(17)} 1 3 0 64 0\n`;
  for (const script of ["", breakable]) {
    const world = awakeWorld({ script, sprites: [{ tile: Tile.Camera }] });
    hit(world, 0);
    play(world, 1);
    assert.equal(countScrap(world), script ? 5 : 0);
  }
});

Deno.test("a force sphere throws out 128 sparks, and collapses at the eleventh hit", () => {
  const world = awakeWorld({ sprites: [{ tile: Tile.ForceSphere, z: -24000 }] }), { x, status } = world.sprite;
  play(world, 70);
  const sparks = spritesOf(world, Tile.ForceSphere).filter((id) => status[id] === Status.Effect);
  assert.equal(sparks.length, 128);
  assert.equal(Math.max(...sparks.map((id) => x[id] - x[0])), 2048);
  for (const spark of sparks.slice(0, 10)) hit(world, spark);
  play(world, 70);
  assert.equal(countOf(world, Tile.ForceSphere), 119);
  hit(world, sparks[10]);
  assert.equal(playUntil(world, () => countOf(world, Tile.ForceSphere) === 0), 65);
});

Deno.test("an aircraft trails explosions, and crashes after eight seconds", () => {
  const world = awakeWorld({ sprites: [{ tile: Tile.Helicopter, z: -40000 }] });
  assert.ok(play(world, 4).has(Sound.CrashDive));
  assert.equal(countOf(world, Tile.Explosion), 1);
  assert.equal(4 + playUntil(world, () => !exists(world, 0, Tile.Helicopter)), 209);
  assert.deepEqual([world.game.quakeTics, countScrap(world)], [16, 32]);
});

import assert from "node:assert/strict";
import { Weapon } from "../../components/player.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { bombState } from "../../systems/actors/bomb_state.ts";
import { Sound } from "../../systems/sounds.ts";
import { Tile } from "../../systems/tiles.ts";
import { shoot } from "../../systems/weapons/shoot.ts";
import { DUMMY, play, playUntil } from "../support/room.ts";
import { awakeWorld, countOf, exists, healthOf, hit } from "../support/stage.ts";

const AT_FEET = { tile: Tile.PipeBomb, x: 1200 };

Deno.test("a pipe bomb bounces three times, and goes off when its owner lets go", () => {
  const world = awakeWorld({ sprites: [{ tile: Tile.PipeBomb, x: 6000, z: -8192 }, { tile: DUMMY, x: 6500 }] });
  const [player] = world.players, { bounces } = bombState(world);
  world.sprite.owner[0] = player.id;
  player.bombsArmed = true;
  bounces[0] = 0;
  assert.ok(play(world, 100).has(Sound.PipeBombBounce));
  assert.deepEqual([bounces[0], world.sprite.z[0], world.sprite.strength[1]], [3, -256, 1000]);
  player.bombsArmed = false;
  assert.ok(play(world, 3).has(Sound.PipeBombBlast));
  assert.ok(world.sprite.strength[1] <= 1000 - 105);
  assert.equal(playUntil(world, () => !exists(world, 0, Tile.PipeBomb)), 18);
});

Deno.test("a hit sets off a pipe bomb that the map placed", () => {
  const world = awakeWorld({ sprites: [{ tile: Tile.PipeBomb }] });
  assert.ok(!play(world, 10).has(Sound.PipeBombBlast));
  hit(world, 0);
  assert.ok(play(world, 2).has(Sound.PipeBombBlast));
  assert.equal(countOf(world, Tile.GroundExplosion), 1);
});

Deno.test("a pipe bomb at rest is picked up", () => {
  const world = awakeWorld({ sprites: [AT_FEET] }), [player] = world.players;
  assert.equal(playUntil(world, () => !exists(world, 0, Tile.PipeBomb)), 9);
  assert.deepEqual([player.ammo[Weapon.PipeBomb], player.weapon], [1, Weapon.PipeBomb]);
});

Deno.test("in co-op a map's pipe bomb stays, and gives a player one only", () => {
  const world = awakeWorld({ sprites: [AT_FEET], options: { players: 2 } });
  play(world, 40);
  assert.ok(exists(world, 0, Tile.PipeBomb));
  assert.equal(Math.max(...world.players.map(({ ammo }) => ammo[Weapon.PipeBomb])), 1);
});

Deno.test("a respawning pipe bomb comes back as its marker runs through three colours", () => {
  const world = awakeWorld({ sprites: [AT_FEET], options: { respawnItems: true } });
  const { ammo } = world.players[0];
  playUntil(world, () => ammo[Weapon.PipeBomb] === 1);
  assert.equal(world.sprite.flags[0], SpriteFlag.Invisible);
  assert.equal(playUntil(world, () => countOf(world, Tile.RespawnMarkerYellow) === 1), 384);
  assert.equal(playUntil(world, () => countOf(world, Tile.RespawnMarkerGreen) === 1), 193);
  assert.equal(playUntil(world, () => ammo[Weapon.PipeBomb] === 2), 192);
  assert.equal(countOf(world, Tile.RespawnMarkerGreen), 0);
});

Deno.test("a mine floats until a player comes near", () => {
  const world = awakeWorld({ sprites: [{ tile: Tile.Mine, z: -4096 }] });
  play(world, 20);
  assert.equal(world.sprite.z[0], -4096);
  assert.ok(countOf(world, Tile.AfterImage) > 0);
  playUntil(world, () => healthOf(world) < 100, 100, { forward: 40 });
});

Deno.test("a mortar shell goes off by itself", () => {
  const world = awakeWorld({ sprites: [{ tile: DUMMY, angle: 1024 }] });
  shoot(world, 0, Tile.Mortar);
  assert.ok(play(world, 60).has(Sound.PipeBombBlast));
});

import assert from "node:assert/strict";
import { Status } from "../../components/status.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { health } from "../../systems/player/harm.ts";
import { Sound } from "../../systems/sounds.ts";
import { spawn } from "../../systems/spawn/spawn.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import { shoot } from "../../systems/weapons/shoot.ts";
import type { World } from "../../systems/world.ts";
import { DUMMY, type Level, play, playUntil, readyWorld, spritesOf } from "../support/room.ts";

const GUNNER: Level = { sprites: [{ tile: DUMMY, x: 5000, angle: 1024 }] };

function fired(world: World, shooter: number, tile: number) {
  shoot(world, shooter, tile);
  return world.byStatus.first[Status.Projectile];
}

Deno.test("a rocket flies at 644, and at half of that under water", () => {
  for (const [lotag, distance] of [[SectorTag.Plain, 322], [SectorTag.Underwater, 161]]) {
    const world = readyWorld({ rooms: [{ lotag }] });
    const rocket = fired(world, world.players[0].id, Tile.Rocket), start = world.sprite.x[rocket];
    play(world, 1);
    assert.deepEqual([world.sprite.speed[rocket], world.sprite.x[rocket] - start], [644, distance]);
  }
});

Deno.test("a rocket bursts on a ceiling and vanishes into a sky", () => {
  for (const ceilingFlags of [0, SurfaceFlag.Sky]) {
    const world = readyWorld({ rooms: [{ ceilingFlags }] });
    world.players[0].horizon = 299;
    fired(world, world.players[0].id, Tile.Rocket);
    assert.equal(play(world, 15).has(Sound.RocketBlast), ceilingFlags === 0);
    assert.deepEqual(spritesOf(world, Tile.Rocket), []);
  }
});

Deno.test("a freeze bolt bounces off walls and floors at half strength", () => {
  const world = readyWorld({ start: { x: 6000 } }), [player] = world.players;
  const level = fired(world, player.id, Tile.FreezeBolt), strength = world.sprite.strength[level];
  playUntil(world, () => world.sprite.angle[level] === 1024);
  assert.equal(world.sprite.strength[level], strength >> 1);

  player.horizon = 0;
  const falling = fired(world, player.id, Tile.FreezeBolt);
  playUntil(world, () => world.sprite.speedZ[falling] < 0);
  assert.equal(world.sprite.angle[falling], 0);
});

Deno.test("a shrink bolt comes back from a mirror and can hit the one who fired it", () => {
  const world = readyWorld({ walls: { 1: { tile: Tile.Mirror } }, start: { x: 5000 } }), [player] = world.players;
  fired(world, player.id, Tile.ShrinkRay);
  play(world, 25);
  assert.equal(world.damage.cause[player.id], Tile.ShrinkBolt);
});

for (const name of ["LaserBolt", "Spit", "PsychicBlast", "Rocket", "Mortar"] as const) {
  Deno.test(`an enemy's ${name} hurts the player`, () => {
    const world = readyWorld({ sprites: [{ ...GUNNER.sprites![0], x: name === "Mortar" ? 2200 : 2800 }] }),
      [player] = world.players;
    shoot(world, 0, Tile[name]);
    playUntil(world, () => health(world, player) < 100, 90);
    assert.equal(player.spitBlobs > 0, name === "Spit");
  });
}

Deno.test("a laser bolt draws five beads, which last one tic", () => {
  const world = readyWorld(GUNNER);
  fired(world, 0, Tile.LaserBolt);
  play(world, 3);
  assert.equal(spritesOf(world, Tile.LaserBolt).length, 6);
});

Deno.test("a tongue reaches out and is gone after 64 tics", () => {
  const world = readyWorld(GUNNER);
  const tongue = spawn(world, 0, Tile.Tongue);
  play(world, 17);
  assert.deepEqual(spritesOf(world, Tile.Jaw, Tile.Jaw + 1).map((id) => world.sprite.x[id]), [5000 - 1024]);
  play(world, 47);
  assert.equal(world.sprite.status[tongue], Status.Free);
});

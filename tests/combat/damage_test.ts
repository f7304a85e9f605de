import assert from "node:assert/strict";
import * as fc from "fast-check";
import { deleteSprite } from "../../components/entities.ts";
import { Weapon } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { angleDelta } from "../../engine/math/angle.ts";
import { findTarget } from "../../systems/combat/autoaim.ts";
import { blast } from "../../systems/combat/hitradius.ts";
import { resolveDamage } from "../../systems/combat/pending_damage.ts";
import { strikeSprite } from "../../systems/combat/strike.ts";
import { health } from "../../systems/player/harm.ts";
import { createSprite } from "../../systems/spawn/create.ts";
import { Tile } from "../../systems/tiles.ts";
import { shoot } from "../../systems/weapons/shoot.ts";
import type { World } from "../../systems/world.ts";
import { arm, DUMMY, type Level, makeWorld, readyWorld, spritesOf } from "../support/room.ts";

/** A source of damage at a place, owned by nobody. */
function charge(world: World, tile: number, x: number, strength: number, sector = 0) {
  const id = createSprite(world, tile, Status.Locator, NONE, sector, x, 4096, 0);
  world.sprite.strength[id] = strength;
  return id;
}

const AWAKE: Level = { sprites: [{ tile: DUMMY, x: 5000 }] };

Deno.test("any number of hits between two askings do one less than their sum", () => {
  const world = readyWorld(AWAKE);
  for (const strength of [10, 20, 30]) strikeSprite(world, 0, charge(world, Tile.Bullet, 5000, strength));
  assert.equal(world.sprite.strength[0], 1000);
  assert.equal(resolveDamage(world, 0), Tile.Bullet);
  assert.equal(world.sprite.strength[0], 941);
  assert.equal(resolveDamage(world, 0), NONE);
});

Deno.test("a pipe bomb's blast does 105–139, 70–104 and 35–69 by thirds, and nothing beyond", () => {
  const world = readyWorld(AWAKE);
  const band = (distance: number) => {
    const bomb = charge(world, Tile.PipeBomb, 5000 + distance, 140);
    const rolls = Array.from({ length: 400 }, () => {
      world.damage.pending[0] = -1;
      blast(world, bomb, 2500, 140);
      return world.damage.pending[0];
    });
    return [Math.min(...rolls), Math.max(...rolls)];
  };
  assert.deepEqual([500, 1300, 2200, 2800].map(band), [[105, 139], [70, 104], [35, 69], [-1, -1]]);
});

Deno.test("a blast wipes out earlier hits, and strikes a sleeper with its whole strength", () => {
  const awake = readyWorld(AWAKE);
  awake.damage.pending[0] = 900;
  blast(awake, charge(awake, Tile.PipeBomb, 7200, 140), 2500, 140);
  assert.ok(awake.damage.pending[0] < 70);

  const asleep = makeWorld(AWAKE);
  blast(asleep, charge(asleep, Tile.PipeBomb, 7200, 140), 2500, 140);
  assert.deepEqual([asleep.damage.pending[0], asleep.sprite.status[0]], [139, Status.Actor]);
});

Deno.test("a shut door shields from a blast", () => {
  const world = readyWorld({ ...AWAKE, rooms: [{ width: 5500 }, { width: 256, ceilingZ: 0 }, {}] });
  blast(world, charge(world, Tile.PipeBomb, 6000, 140, 2), 2500, 140);
  assert.equal(world.damage.pending[0], -1);
});

Deno.test("a hit of any size pushes its victim away and never heals", () => {
  const property = fc.property(fc.integer({ min: 2, max: 32767 }), fc.integer({ min: 1, max: 5 }), (strength, hits) => {
    const world = readyWorld(AWAKE), [player] = world.players;
    const shot = charge(world, Tile.Rocket, 500, strength);
    for (let hit = 0; hit < hits; hit++) for (const victim of [0, player.id]) strikeSprite(world, victim, shot);
    for (const victim of [0, player.id]) resolveDamage(world, victim);
    // The enemy faces west and goes backwards.
    assert.ok(world.sprite.angle[0] === 1024 && world.sprite.speed[0] < 0 && world.sprite.strength[0] < 1000);
    assert.ok(player.velocityX > 0 && health(world, player) < 100);
  });
  fc.assert(property, { seed: 5, numRuns: 30, examples: [[32767, 5]] });
});

Deno.test("autoaim takes the nearest enemy within 48 units either side and beyond 512", () => {
  const chosen = (...places: [distance: number, angle: number][]) => {
    const sprites = places.map(([distance, angle]) => ({
      tile: Tile.PigCop,
      x: 1024 + distance,
      y: 4096 + Math.round(distance * Math.tan(angle * Math.PI / 1024)),
    }));
    const world = makeWorld({ sprites }), [player] = world.players;
    for (let id = 0; id < sprites.length; id++) world.sprite.strength[id] = 100;
    return findTarget(world, player, player.id);
  };
  assert.deepEqual([chosen([4000, 47]), chosen([4000, -47]), chosen([4000, 50]), chosen([500, 0])], [0, 0, NONE, NONE]);
  assert.equal(chosen([5000, 0], [3000, 30], [6000, 0]), 1);
});

Deno.test("a player's bullets stray by −15 to 16, an enemy's twice that, and an autoaimed pistol's not at all", () => {
  const strays = (world: World, shooter: number, tile: number) => {
    const angles = Array.from({ length: 500 }, () => {
      shoot(world, shooter, tile);
      const spark = world.byStatus.first[Status.Projectile], angle = world.sprite.angle[spark];
      deleteSprite(world, spark);
      return angleDelta(0, angle);
    });
    return [Math.min(...angles), Math.max(...angles)];
  };
  const empty = readyWorld(), occupied = readyWorld(AWAKE);
  assert.deepEqual(strays(empty, empty.players[0].id, Tile.Bullet), [-15, 16]);
  assert.deepEqual(strays(occupied, 0, Tile.Bullet), [-31, 32]);
  assert.deepEqual(strays(occupied, occupied.players[0].id, Tile.Bullet), [0, 0]);
});

Deno.test("bullets hole a plain wall, but not one that is tagged or damaged", () => {
  for (const [wall, holes] of [[{}, 1], [{ hitag: 1 }, 0], [{ nextSector: -7 }, 0]] as const) {
    const world = readyWorld({ walls: { 1: wall } });
    shoot(world, world.players[0].id, Tile.Bullet);
    assert.equal(spritesOf(world, Tile.BulletHole).length, holes);
  }
});

Deno.test("the shotgun sprays an enemy's blood on the wall behind it", () => {
  const world = readyWorld({ sprites: [{ tile: DUMMY, x: 7700, angle: 1024 }], start: { x: 6000 } });
  shoot(world, arm(world, Weapon.Shotgun).id, Tile.Pellet);
  assert.equal(spritesOf(world, Tile.BloodSplat1, Tile.BloodSplat2, Tile.BloodSplat3, Tile.BloodSplat4).length, 4);
});

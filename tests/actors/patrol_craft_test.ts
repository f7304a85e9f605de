import assert from "node:assert/strict";
import { CraftPhase, patrolCraftState } from "../../systems/actors/patrol_craft.ts";
import { Sound } from "../../systems/sounds.ts";
import { Tile } from "../../systems/tiles.ts";
import { play, playUntil } from "../support/room.ts";
import { awakeWorld, countOf, hit } from "../support/stage.ts";

const CRAFT = { tile: Tile.PatrolCraft, x: 12000, z: -20000 };

function patrol(playerX: number) {
  const route = [9000, 16000].map((x, lotag) => ({ tile: Tile.Locator, x, lotag, z: -20000 }));
  return awakeWorld({ rooms: [{ width: 24000 }], sprites: [CRAFT, ...route], start: { x: playerX, y: 1024 } });
}

Deno.test("a patrol craft flies round the locators, and leaves a distant player alone", () => {
  const world = patrol(512), { waypoint } = patrolCraftState(world);
  for (const locator of [1, 2, 1]) playUntil(world, () => waypoint[0] === locator);
  assert.ok(!play(world, 200).has(Sound.PatrolCraftFire));
});

Deno.test("a patrol craft attacks a near player in both ways", () => {
  const world = patrol(12000), { phase } = patrolCraftState(world);
  world.sprite.strength[world.players[0].id] = 30000;
  for (const attack of [CraftPhase.Hovering, CraftPhase.Strafing]) {
    playUntil(world, () => phase[0] === attack, 3000);
    assert.ok(play(world, 17).has(Sound.PatrolCraftFire));
  }
});

Deno.test("a patrol craft that is shot down leaves its pilot", () => {
  const world = patrol(512);
  hit(world, 0, Tile.Bullet, 132);
  playUntil(world, () => countOf(world, Tile.PatrolCraft) === 0, 40);
  assert.deepEqual([countOf(world, Tile.PigCop), world.players[0].kills], [1, 1]);
});

Deno.test("a patrol craft with no route vanishes, and one is tallied even without monsters", () => {
  for (const monsters of [true, false]) {
    const world = awakeWorld({ rooms: [{ width: 24000 }], sprites: [CRAFT], options: { monsters } });
    play(world, 1);
    assert.deepEqual([countOf(world, Tile.PatrolCraft), world.game.enemyCount], [0, 1]);
  }
});

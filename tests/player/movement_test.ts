import assert from "node:assert/strict";
import { Button } from "../../components/input.ts";
import { Item, LEVEL_HORIZON, speedOf, ViewPalette } from "../../components/player.ts";
import { SpriteFlag, SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { RUN, WALK } from "../../systems/player/controls.ts";
import { health } from "../../systems/player/harm.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import type { World } from "../../systems/world.ts";
import { CEILING_Z, makeWorld, play, playUntil, readyWorld, ROOM_SIZE, spritesOf, tap } from "../support/room.ts";

const HALL = { rooms: [{ width: 60000 }] };

function steadySpeed(world: World, controls: Parameters<typeof play>[2]) {
  play(world, 40, controls);
  return speedOf(world.players[0]);
}

function assertNear(actual: number, expected: number, tolerance = 0.1) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

Deno.test("thrust and friction settle at 86.3 walking and 172.5 running", () => {
  assertNear(steadySpeed(readyWorld(HALL), { forward: WALK }), 86.3);
  assertNear(steadySpeed(readyWorld(HALL), { forward: RUN }), 172.5);
});

Deno.test("running diagonally is 1.41 times as fast", () => {
  const world = readyWorld({ ...HALL, start: { angle: 1792 } });
  assertNear(steadySpeed(world, { forward: RUN, strafe: RUN }) / 172.5, Math.SQRT2, 0.01);
  assertNear(world.players[0].y, ROOM_SIZE / 2, 50);
});

Deno.test("a released run is under half speed in 4 tics, and then stops dead", () => {
  const world = readyWorld(HALL), [player] = world.players;
  const top = steadySpeed(world, { forward: RUN });
  assert.equal(playUntil(world, () => speedOf(player) < top / 2), 4);
  play(world, 40);
  assert.equal(player.velocityX, 0);
});

Deno.test("steroids double the speed; crouching and water slow it", () => {
  const boosted = readyWorld(HALL);
  boosted.players[0].items[Item.Steroids] = 400;
  tap(boosted, Button.Steroids);
  assertNear(steadySpeed(boosted, { forward: RUN }), 345, 0.3);
  assertNear(steadySpeed(readyWorld(HALL), { forward: RUN, buttons: Button.Crouch }), 87.7);
  assertNear(
    steadySpeed(readyWorld({ rooms: [{ width: 60000, lotag: SectorTag.Underwater }] }), { forward: RUN }),
    110.2,
  );
});

Deno.test("a wall stops a player at arm's length, and a low step does not", () => {
  const world = readyWorld({ rooms: [{}, { floorZ: -4096 }] }), [player] = world.players;
  play(world, 150, { forward: RUN });
  assert.equal(player.sector, 1);
  assertNear(player.x, 2 * ROOM_SIZE - 164, 2);
  assertNear(player.z, -4096 - 10240, 512);
});

Deno.test("a ledge that stops a run can be jumped onto", () => {
  const world = readyWorld({ rooms: [{ width: 2048 }, { floorZ: -12288 }] }), [player] = world.players;
  play(world, 30, { forward: RUN });
  assert.equal(player.sector, 0);
  play(world, 30, { forward: RUN, buttons: Button.Jump });
  assert.equal(player.sector, 1);
});

Deno.test("holding jump jumps once", () => {
  const world = readyWorld(), [player] = world.players;
  play(world, 3, { buttons: Button.Jump });
  assert.equal(player.onGround, false);
  playUntil(world, () => player.onGround, 60, { buttons: Button.Jump });
  play(world, 5, { buttons: Button.Jump });
  assert.equal(player.onGround, true);
});

Deno.test("crouching lowers the eye until it is released", () => {
  const world = readyWorld(), [player] = world.players;
  play(world, 15, { buttons: Button.Crouch });
  assertNear(player.z, -10240 + 2 * 2816, 300);
  play(world, 15);
  assertNear(player.z, -10240, 512);
});

Deno.test("a short fall is harmless, a long one hurts, and a very long one leaves no body", () => {
  const healthAfter = (height: number) => {
    const world = makeWorld({ rooms: [{ ceilingZ: -1000000 }], start: { z: -height } });
    play(world, 150);
    return [health(world, world.players[0]), world.sprite.flags[world.players[0].id] & SpriteFlag.Invisible];
  };
  assert.deepEqual(healthAfter(40000), [100, 0]);
  const [wounded] = healthAfter(200000);
  assert.ok(wounded > 50 && wounded < 80, `${wounded}`);
  assert.deepEqual(healthAfter(600000), [0, SpriteFlag.Invisible]);
});

Deno.test("the view tips up on rising ground, unless the mouse aims", () => {
  const slope = { rooms: [{ floorFlags: SurfaceFlag.Sloped, floorSlope: 2048 }], start: { angle: 1536, z: 22000 } };
  const keyboard = readyWorld(slope), mouse = makeWorld(slope);
  play(mouse, 32, { buttons: Button.MouseAim });
  assert.ok(keyboard.players[0].slopeHorizon > 10);
  assert.equal(mouse.players[0].slopeHorizon, 0);
});

Deno.test("a look springs back, and an aim stays", () => {
  const world = readyWorld(), [player] = world.players;
  play(world, 30, { buttons: Button.LookUp });
  assert.equal(player.horizon, 299);
  play(world, 12);
  assertNear(player.horizon, LEVEL_HORIZON, 6);
  player.horizon = LEVEL_HORIZON;
  play(world, 5, { buttons: Button.AimDown });
  play(world, 12);
  assert.equal(player.horizon, LEVEL_HORIZON - 30);
});

Deno.test("an about-face takes eight tics", () => {
  const world = readyWorld();
  play(world, 8, { buttons: Button.TurnAround });
  assert.equal(world.players[0].angle, 1024);
});

Deno.test("a swimmer rises and dives, runs out of air and drowns", () => {
  const world = readyWorld({ rooms: [{ lotag: SectorTag.Underwater }] }), [player] = world.players;
  assert.equal(player.viewPalette, ViewPalette.Water);
  play(world, 60, { buttons: Button.Jump });
  assert.equal(player.z, CEILING_Z + 1024);
  play(world, 10, { buttons: Button.Crouch });
  assert.ok(player.z > CEILING_Z + 10000);
  playUntil(world, () => player.air === 0);
  assert.equal(health(world, player), 100);
  play(world, 81);
  assert.equal(health(world, player), 90);
});

Deno.test("a wader gets a stand-in and wet feet, and leaves prints ashore", () => {
  const world = readyWorld({ rooms: [{ width: 2048, lotag: SectorTag.WaterSurface }, {}] });
  assert.equal(spritesOf(world, Tile.Swimmer).length, 1);
  play(world, 80, { forward: WALK });
  assert.equal(spritesOf(world, Tile.Swimmer).length, 0);
  assert.equal(spritesOf(world, Tile.Footprint1, Tile.Footprint2, Tile.Footprint3, Tile.Footprint4).length, 6);
});

Deno.test("a pause stops the game until the next press", () => {
  const world = readyWorld(), [player] = world.players;
  tap(world, Button.Pause);
  play(world, 10, { forward: RUN });
  assert.equal(player.x, 1024);
  tap(world, Button.Pause);
  play(world, 10, { forward: RUN });
  assert.ok(player.x > 1500);
});

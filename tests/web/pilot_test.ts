import assert from "node:assert/strict";
import { Weapon } from "../../components/player.ts";
import { hashState } from "../../components/snapshot.ts";
import { step } from "../../systems/step.ts";
import { SectorTag } from "../../systems/tags.ts";
import { ACTIONS } from "../../web/input/actions.ts";
import { Pilot } from "../../web/input/pilot.ts";
import { DEFAULT_PREFERENCES } from "../../web/preferences.ts";
import { TicClock } from "../../web/tic_clock.ts";
import { arm, type Level, readyWorld } from "../support/room.ts";

function fly(level: Level = {}, settings = DEFAULT_PREFERENCES) {
  const world = readyWorld(level), [player] = world.players, pilot = new Pilot(settings);
  function tics(count: number) {
    for (let tic = 0; tic < count; tic++) {
      step(world, [pilot.takeInput(player)]);
      pilot.look.settle(player);
    }
  }
  function strike(code: string) {
    pilot.keys.press(code);
    pilot.keys.release(code);
  }
  tics(1);
  return { world, player, pilot, tics, strike };
}

Deno.test("no key has two meanings, and none is a modifier of the browser's", () => {
  const codes = [...ACTIONS.values()].flatMap(({ defaults }) => defaults).filter((code) => code !== "");
  assert.equal(new Set(codes).size, codes.length);
  assert.deepEqual(codes.filter((code) => /Control|Alt|Meta/.test(code)), []);
});

Deno.test("a press that ends before the tic still counts, once", () => {
  const { player, tics, strike } = fly(), { x } = player, bullets = player.ammo[Weapon.Pistol];
  strike("MouseLeft");
  strike("KeyW");
  tics(30);
  assert.equal(player.ammo[Weapon.Pistol], bullets - 1);
  assert.ok(player.x > x && player.velocityX === 0);
});

Deno.test("one-shot keys in the same tic all act, even while the kick is held", () => {
  const { world, player, pilot, tics, strike } = fly();
  arm(world).items.fill(100);
  pilot.keys.press("KeyQ");
  for (const code of ["KeyN", "KeyJ", "KeyX"]) strike(code);
  tics(40);
  assert.deepEqual([player.nightVisionOn, player.jetpackTics > 0, player.angle], [true, true, 1024]);
});

Deno.test("the run key walks when running is the default", () => {
  const distance = (alwaysRun: boolean, ...codes: string[]) => {
    const { player, pilot, tics } = fly({}, { ...DEFAULT_PREFERENCES, alwaysRun }), { x } = player;
    for (const code of codes) pilot.keys.press(code);
    tics(15);
    return player.x - x;
  };
  assert.equal(distance(true, "KeyW"), distance(false, "KeyW", "ShiftLeft"));
  assert.equal(distance(false, "KeyW"), distance(true, "KeyW", "ShiftRight"));
  assert.ok(distance(true, "KeyW") > 1.8 * distance(false, "KeyW"));
});

Deno.test("slow mouse motion adds up, on land and under water, and the view never steps back", () => {
  for (const lotag of [0, SectorTag.Underwater]) {
    for (const direction of [1, -1]) {
      const { player, pilot, tics } = fly({ rooms: [{ lotag }], start: { angle: 1024 } }), { horizon } = player;
      for (let count = 1; count <= 200; count++) {
        pilot.moveMouse(player, direction, direction);
        tics(1);
        assert.equal(player.angle + pilot.look.turn, 1024 + direction * count / 2);
      }
      assert.ok(Math.abs(player.angle - 1024 - direction * 100) <= 1);
      assert.equal(player.horizon, horizon - direction * 39);
    }
  }
});

Deno.test("pitch stops at its limit, and comes back at once", () => {
  const { player, pilot, tics } = fly();
  pilot.moveMouse(player, 0, -5000);
  tics(5);
  assert.deepEqual([player.horizon, pilot.look.pitch], [299, 0]);
  pilot.moveMouse(player, 0, 100);
  tics(1);
  assert.ok(player.horizon < 285);
});

Deno.test("a shot after a flick waits until the player faces the crosshair", () => {
  const { player, pilot, tics, strike } = fly();
  pilot.moveMouse(player, 2048, 0);
  strike("MouseLeft");
  for (let tic = 0; tic < 10 && player.weaponFrame === 0; tic++) tics(1);
  assert.deepEqual([player.weaponFrame > 0, player.angle], [true, 1024]);
});

Deno.test("a turning key turns as far at any refresh rate", () => {
  const [slow, fast] = [1, 8].map((framesPerTic) => {
    const { player, pilot, tics } = fly();
    pilot.keys.press("ArrowRight");
    for (let tic = 0; tic < 30; tic++) {
      for (let frame = 0; frame < framesPerTic; frame++) pilot.pass(player, 1 / 30 / framesPerTic);
      tics(1);
    }
    return player.angle;
  });
  assert.ok(slow > 900 && Math.abs(slow - fast) <= 2, `${slow} and ${fast}`);
});

Deno.test("a full stick equals a keyboard run, and one within the dead zone is at rest", () => {
  const after = (steer: (pilot: Pilot) => unknown, alwaysRun = false) => {
    const { world, pilot, tics } = fly({}, { ...DEFAULT_PREFERENCES, alwaysRun });
    steer(pilot);
    tics(10);
    return hashState(world);
  };
  const byKeys = (...codes: string[]) => after(({ keys }) => codes.forEach((code) => keys.press(code)));
  assert.equal(after(({ sticks }) => sticks.forward = 1), byKeys("KeyW", "ShiftLeft"));
  assert.equal(after(({ sticks }) => sticks.strafe = -1), byKeys("KeyA", "ShiftLeft"));
  assert.equal(after(({ sticks }) => sticks.forward = 0.1), byKeys());
  assert.notEqual(byKeys("KeyW", "ShiftLeft"), byKeys("KeyW"));
});

Deno.test("the looking stick turns at the controller's running rate, and up is up unless it is inverted", () => {
  const look = (turn: number, pitch: number, invertStick = false) => {
    const { player, pilot, tics } = fly({}, { ...DEFAULT_PREFERENCES, invertStick }), { horizon } = player;
    Object.assign(pilot.sticks, { turn, pitch });
    for (let tic = 0; tic < 10; tic++) {
      pilot.pass(player, 1 / 30);
      tics(1);
    }
    return [player.angle, Math.sign(player.horizon - horizon)];
  };
  assert.deepEqual([look(1, 0), look(0, 1), look(0, 1, true)], [[600, 0], [0, 1], [0, -1]]);
});

Deno.test("the state is the same at any refresh rate", () => {
  const hashes = [20, 30, 59.94, 144, 240].map((rate) => {
    const { world, player, pilot, tics } = fly(), clock = new TicClock();
    for (const code of ["KeyW", "KeyD", "Space", "MouseLeft"]) pilot.keys.press(code);
    pilot.moveMouse(player, 333, -41);
    while (world.game.tic < 90) {
      pilot.pass(player, 1 / rate);
      tics(Math.min(clock.advance(1 / rate), 90 - world.game.tic));
    }
    return hashState(world);
  });
  assert.equal(new Set(hashes).size, 1);
});

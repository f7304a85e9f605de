/** Seeded, restless players, and a world that notices any read outside its columns. */
import assert from "node:assert/strict";
import { Button, weaponButton } from "../../components/input.ts";
import { EYE_HEIGHT } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { buildViews } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { floorZAt } from "../../engine/geometry/slope.ts";
import { nextSeed } from "../../engine/math/random.ts";
import { type Controls, makeInput } from "../../systems/player/controls.ts";
import { applyOperation } from "../../systems/runs/operations.ts";
import { step } from "../../systems/step.ts";
import type { World } from "../../systems/world.ts";

/** Each button, and the chance in 100 that it is held through a spell. */
const HABITS = [
  [Button.Fire, 45],
  [Button.Use, 25],
  [Button.Jump, 15],
  [Button.Crouch, 10],
  [Button.Run, 60],
  [Button.MouseAim, 30],
  [Button.CenterView, 15],
  ...[Button.QuickKick, Button.Jetpack, Button.Hologram, Button.Steroids, Button.NightVision, Button.Medkit]
    .map((button) => [button, 2]),
  ...[Button.Holster, Button.NextItem, Button.UseItem, Button.TurnAround, Button.LookUp, Button.LookLeft, Button.Escape]
    .map((button) => [button, 1]),
];

const SPELL_TICS = 7;
const TRIP_TICS = 60;

function dice(seed: number) {
  return (sides: number) => ((seed = nextSeed(seed ^ (seed >>> 13))) >>> 8) % sides;
}

function whim(roll: (sides: number) => number): Controls {
  const held = HABITS.reduce((buttons, [button, odds]) => roll(100) < odds ? buttons | button : buttons, 0);
  const buttons = held | (roll(6) === 0 ? weaponButton(roll(12)) : 0);
  return { forward: roll(150) - 50, strafe: roll(161) - 80, turn: roll(61) - 30, pitch: roll(41) - 20, buttons };
}

/** Takes a player, healed and armed, to some sprite of the level, so that a short run meets much of it. */
function trip(world: World, number: number, roll: (sides: number) => number) {
  const { sprite } = world;
  applyOperation(world, ["heal", number]);
  applyOperation(world, ["arm", number]);
  const id = roll(Math.min(world.capacity, 1500)), sector = sprite.sector[id], x = sprite.x[id], y = sprite.y[id];
  if (sprite.status[id] === Status.Free || sector === NONE || sector === world.sectorCount) return;
  applyOperation(world, ["warp", number, x, y, floorZAt(world, sector, x, y) - EYE_HEIGHT, sector, roll(2048)]);
}

/** What the players do depends only on `seed` and the world, so a restored world is played on in the same way. */
export function playAtRandom(world: World, seed: number, tics: number) {
  for (const end = world.game.tic + tics; world.game.tic < end;) {
    const { tic } = world.game;
    step(
      world,
      world.players.map((player, number) => {
        const roll = dice(Math.imul(seed + number, 0x9e3779b1) ^ Math.imul(Math.floor(tic / SPELL_TICS), 0x85ebca6b));
        const controls = whim(roll);
        if (tic % TRIP_TICS === TRIP_TICS - 1) trip(world, number, roll);
        return makeInput(player, controls);
      }),
    );
  }
}

function guard(column: ArrayLike<number>, name: string) {
  return new Proxy(column, {
    get(target, key) {
      const value = Reflect.get(target, key);
      if (value === undefined && typeof key === "string") assert.fail(`read ${name}[${key}]`);
      return typeof value === "function" ? value.bind(target) : value;
    },
    set(target, key, value) {
      if (!Number.isInteger(value) || key === "undefined" || key === "NaN") {
        assert.fail(`wrote ${value} to ${name}[${String(key)}]`);
      }
      return Reflect.set(target, key, value);
    },
  });
}

/** From now on, reading outside a column or storing anything but a whole number throws. It makes the world slow. */
export function guardColumns(world: World) {
  const { sprite, sector, wall, body, damage, scratch, bySector, byStatus, starts, decals, level } = world;
  const tables = { sprite, sector, wall, body, damage, scratch, bySector, byStatus, starts, decals, ...level };
  for (const [tableName, table] of Object.entries(tables) as [string, Record<string, ArrayLike<number>>][]) {
    for (const [name, column] of Object.entries(table)) {
      if (ArrayBuffer.isView(column)) table[name] = guard(column, `${tableName}.${name}`);
    }
  }
  for (const record of [world.game, ...world.players] as unknown as { words: ArrayLike<number> }[]) {
    record.words = guard(record.words, "a record");
  }
  buildViews(world);
}

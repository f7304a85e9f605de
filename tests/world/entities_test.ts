import assert from "node:assert/strict";
import { query } from "bitecs";
import { deleteSprite } from "../../components/entities.ts";
import { Button } from "../../components/input.ts";
import { Weapon } from "../../components/player.ts";
import { restore, snapshot } from "../../components/snapshot.ts";
import { SCHEDULE } from "../../systems/schedule.ts";
import { spawn } from "../../systems/spawn/spawn.ts";
import { Tile } from "../../systems/tiles.ts";
import { shoot } from "../../systems/weapons/shoot.ts";
import type { World } from "../../systems/world.ts";
import { assertRefused } from "../support/made_up_files.ts";
import { arm, DUMMY, type Level, makeWorld, play, readyWorld, spritesOf } from "../support/room.ts";

const sorted = (ids: ArrayLike<number>) => Array.from(ids).sort((a, b) => a - b);
const having = (world: World, name: keyof World["components"]) => sorted(query(world, [world.components[name]]));
const LEVEL: Level = { sprites: [{ tile: 100 + 1 }, { tile: DUMMY, x: 7000, y: 1000 }] };

Deno.test("queries find the player, the sprites and the projectiles, also after a restore", () => {
  const world = readyWorld(LEVEL), [player] = world.players;
  const census =
    () => [having(world, "Player"), having(world, "Actor"), having(world, "Projectile"), having(world, "Sprite")];
  const calm = snapshot(world);
  assert.deepEqual(census(), [[player.id], [1], [], [0, 1, player.id]]);

  shoot(world, player.id, Tile.Rocket);
  const [rocket] = spritesOf(world, Tile.Rocket), inFlight = snapshot(world);
  assert.deepEqual(census(), [[player.id], [1], [rocket], [0, 1, player.id, rocket]]);
  assert.equal(world.components.Projectile.speed[rocket], 644);

  play(world, 60);
  deleteSprite(world, 1);
  assert.deepEqual(census(), [[player.id], [], [], [0, player.id]]);
  restore(world, inFlight);
  assert.deepEqual(census(), [[player.id], [1], [rocket], [0, 1, player.id, rocket]]);
  restore(world, calm);
  assert.deepEqual(census(), [[player.id], [1], [], [0, 1, player.id]]);
});

Deno.test("the slot freed last is used first, and keeps its columns until then", () => {
  const world = makeWorld(LEVEL), [player] = world.players;
  deleteSprite(world, 0);
  deleteSprite(world, 1);
  assert.equal(world.sprite.tile[1], DUMMY);
  assert.deepEqual([1, 2, 3].map(() => spawn(world, player.id, Tile.Smoke)), [1, 0, 3]);
  assert.deepEqual(having(world, "Sprite"), [0, 1, 2, 3]);
});

Deno.test("a full world drops new sprites, says so once, and plays on", () => {
  const world = readyWorld({ ...LEVEL, options: { capacity: 6 } });
  arm(world, Weapon.Shotgun);
  play(world, 100, { buttons: Button.Fire });
  assert.deepEqual([...world.reported], ["more than 6 sprites at once: new ones are dropped"]);
  assert.ok(having(world, "Sprite").length <= 6 && world.players[0].ammo[Weapon.Shotgun] < 48);
});

Deno.test("a map that is nearly full has room for every player", () => {
  const sprites = Array.from({ length: 4095 }, () => ({ tile: DUMMY }));
  const worlds = [1, 2, 8].map((players) => makeWorld({ sprites, options: { players } }));
  assert.deepEqual(worlds.map(({ capacity }) => capacity), [4096, 16384, 16384]);
  assert.deepEqual(worlds.map((world) => having(world, "Player").length), [1, 2, 8]);
});

Deno.test("the schedule names thrust, friction, hitscan, hitradius and pending damage", () => {
  const systems = SCHEDULE.flatMap((system) => system.kind === "pipeline" ? system.steps : [system] as never);
  const kinds = Object.fromEntries(systems.map(({ name, kind }) => [name, kind]));
  assert.equal(Object.keys(kinds).length, systems.length);
  assert.deepEqual(
    ["thrust", "friction", "hitscan", "hitradius", "pending damage"].map((name) => kinds[name]),
    ["step", "step", "triggered", "triggered", "triggered"],
  );
});

Deno.test("options and snapshots that cannot be used are refused by name", () => {
  assertRefused(() => makeWorld({ options: { players: 9 } }), /players in coop mode .* 1 to 8, not 9/);
  assertRefused(() => makeWorld({ options: { skill: 1.5 } }), /skill/);
  assertRefused(() => makeWorld({ options: { mode: "tag" as never } }), /mode must be one of/);
  assertRefused(() => restore(makeWorld(), snapshot(makeWorld({ rooms: [{}, {}] }))), /another map/);
});

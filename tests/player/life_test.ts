import assert from "node:assert/strict";
import { Outcome } from "../../components/game.ts";
import { Button } from "../../components/input.ts";
import { Item, Weapon } from "../../components/player.ts";
import { SurfaceFlag, WallFlag } from "../../engine/formats/map_flags.ts";
import { RUN, WALK } from "../../systems/player/controls.ts";
import { health } from "../../systems/player/harm.ts";
import { Quote } from "../../systems/quotes.ts";
import { Tile } from "../../systems/tiles.ts";
import { arm, type Level, makeWorld, play, playUntil, readyWorld, tap } from "../support/room.ts";

const START = { tile: Tile.Player, x: 5000, z: -10240, angle: 1024 };
const DUEL: Level = { sprites: [START], options: { players: 2, mode: "dukematch" } };
const COOP: Level = { sprites: [{ ...START, lotag: 1 }], options: { players: 2, mode: "coop" } };

Deno.test("a dead player drops to the floor, and alone asks for the level again", () => {
  const world = readyWorld(), [player] = world.players;
  world.sprite.strength[player.id] = 0;
  play(world, 10, { forward: RUN });
  assert.ok(player.deathTilt !== 0 && player.x === 1024);
  assert.equal(world.game.outcome, Outcome.Playing);
  tap(world, Button.Use);
  assert.equal(world.game.outcome, Outcome.RestartWanted);
});

Deno.test("a kill in a deathmatch scores a frag, and the victim comes back at a start", () => {
  const world = readyWorld(DUEL), [killer, victim] = world.players;
  assert.deepEqual([killer.keys, victim.x, victim.colour], [7, 5000, 10]);
  playUntil(world, () => killer.frags === 1, 300, { buttons: Button.Fire });
  assert.deepEqual([killer.fragsOf[1], victim.quote, victim.quoteAbout], [1, Quote.KilledBy, 0]);
  play(world, 1, {}, { buttons: Button.Use });
  assert.equal(health(world, victim), 100);
  assert.ok([1024, 5000].includes(victim.x));
});

Deno.test("in co-op, players hurt each other only with friendly fire", () => {
  for (const friendlyFire of [false, true]) {
    const world = readyWorld({ ...COOP, options: { ...COOP.options, friendlyFire } });
    play(world, 30, { buttons: Button.Fire });
    assert.equal(health(world, world.players[1]) < 100, friendlyFire);
  }
});

Deno.test("eight players get a body each, even on a map with one start", () => {
  const world = readyWorld({ options: { players: 8, mode: "dukematch" } });
  assert.equal(new Set(world.players.map(({ id }) => id)).size, 8);
  assert.match([...world.reported].join(), /only 1 of 8 players have a start/);
});

Deno.test("starts past the sixteenth are reported and ignored", () => {
  const world = makeWorld({ ...DUEL, sprites: Array(20).fill(START) });
  assert.equal(world.game.startCount, 16);
  assert.match([...world.reported].join(), /sprite \d+ at \(5000, 4096\): more than 16 player starts/);
});

Deno.test("a player treads on a shrunken rival", () => {
  const world = readyWorld({ ...DUEL, sprites: [{ ...START, x: 2000 }] }), [giant, small] = world.players;
  world.sprite.repeatY[small.id] = 9;
  play(world, 20);
  assert.deepEqual([health(world, small), giant.frags], [0, 1]);
});

Deno.test("health, weapons and items carry over to the next level; keys do not", () => {
  const previous = readyWorld(), before = arm(previous, Weapon.Shotgun);
  previous.sprite.strength[before.id] = 60;
  before.items[Item.Jetpack] = 500;
  before.keys = 7;
  play(previous, 1);
  const world = makeWorld({ previous }), [player] = world.players;
  assert.deepEqual(
    [health(world, player), player.weapon, player.ammo[Weapon.Shotgun], player.items[Item.Jetpack], player.keys],
    [60, Weapon.Shotgun, 50, 500, 0],
  );
  const [stripped] = makeWorld({ previous, rooms: [{ floorTile: Tile.ElectricRail }] }).players;
  assert.deepEqual([stripped.weapon, stripped.items[Item.Jetpack]], [Weapon.Foot, 0]);
});

Deno.test("the punch on an exit button ends the level, and a secret level leads back", () => {
  const world = readyWorld({ options: { level: 2 } }), [player] = world.players;
  player.fist = 1;
  player.takingSecretExit = true;
  world.game.secretLevel = 9;
  playUntil(world, () => world.game.outcome === Outcome.LevelFinished);
  assert.equal(world.game.nextLevel, 8);

  const secret = readyWorld({ options: { level: 8 }, previous: world });
  secret.players[0].exitTics = 10;
  playUntil(secret, () => secret.game.outcome === Outcome.LevelFinished);
  assert.deepEqual([secret.game.nextLevel, secret.game.returnLevel], [3, 0]);
});

Deno.test("vacuum kills at once", () => {
  const world = makeWorld({ rooms: [{ ceilingTile: Tile.MoonSky, ceilingFlags: SurfaceFlag.Sky }] });
  play(world, 1);
  assert.equal(health(world, world.players[0]), 0);
});

Deno.test("a force field stings and throws a player back; a cactus only stings", () => {
  const field = { overTile: Tile.ForceField, flags: WallFlag.Masked };
  const fenced = readyWorld({ rooms: [{ width: 2048 }, {}], walls: { 1: field, 7: field } });
  playUntil(fenced, () => health(fenced, fenced.players[0]) === 95, 60, { forward: RUN });
  assert.ok(fenced.players[0].velocityX < 0);

  const desert = readyWorld({ sprites: [{ tile: Tile.Cactus, x: 2000 }] });
  play(desert, 30, { forward: WALK });
  assert.equal(health(desert, desert.players[0]), 95);
});

Deno.test("a player with no room either way is crushed only if the way out lies between east and south", () => {
  const survives = (angle: number) => {
    const world = makeWorld({ rooms: [{ width: 200 }], start: { x: 100, y: angle < 1024 ? 500 : 7500, angle } });
    play(world, 2);
    return health(world, world.players[0]) > 0;
  };
  assert.deepEqual([survives(510), survives(1534)], [false, true]);
});

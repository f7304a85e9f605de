import assert from "node:assert/strict";
import { Outcome } from "../../components/game.ts";
import { Button } from "../../components/input.ts";
import { Weapon } from "../../components/player.ts";
import { PICKUP_TILES } from "../../content/art/sprite_tiles.ts";
import { ENEMY_TILES } from "../../content/mapping/things.ts";
import { SCRIPT_TILES } from "../../content/scripts/names.ts";
import { data, fireUntil, healthOf, liveTiles, play, provingGround, wield } from "./proving_ground.ts";

const { conger: _swims, ...walkersAndFlyers } = ENEMY_TILES;

for (
  const [name, tile] of Object.entries({ ...walkersAndFlyers, tug: SCRIPT_TILES.tug, sentry: SCRIPT_TILES.sentry })
) {
  const meeting = () => provingGround({ tile, at: [9, 0], repeat: 40, height: name === "sentry" ? 1.1 : 0 });

  Deno.test(`the ${name} hurts a player who stands still`, () => {
    const world = meeting();
    play(world, 600, {}, () => healthOf(world) < 100);
    assert.ok(healthOf(world) < 100);
  });

  Deno.test(`the ${name} can be killed, and counts once`, () => {
    const world = meeting(), [player] = world.players;
    play(world, 60);
    world.damage.pending[0] = 5000;
    world.damage.cause[0] = SCRIPT_TILES.spark;
    world.damage.attacker[0] = player.id;
    play(world, 40);
    assert.equal(player.kills, 1);
  });
}

for (const name of ["Pistol", "Shotgun", "Chaingun", "RocketLauncher", "Devastator"] as const) {
  Deno.test(`the ${name} slot kills a bailiff, and its effects clear away`, () => {
    const world = provingGround({ tile: ENEMY_TILES.bailiff, at: [12, 0] }), [player] = world.players;
    wield(world, Weapon[name]);
    fireUntil(world, 600, () => player.kills > 0);
    play(world, 200);
    assert.equal(player.kills, 1);
    const effects: number[] = [SCRIPT_TILES.spark, SCRIPT_TILES.smoke, SCRIPT_TILES.explosion, SCRIPT_TILES.oilSpray];
    assert.deepEqual(liveTiles(world).filter((tile) => effects.includes(tile)), []);
  });
}

Deno.test("the chiller freezes an enemy, which thaws", () => {
  const world = provingGround({ tile: ENEMY_TILES.bailiff, at: [8, 0] });
  wield(world, Weapon.Freezer);
  fireUntil(world, 300, () => world.sprite.palette[0] === 1);
  assert.equal(world.sprite.palette[0], 1);
  play(world, 200, {}, () => world.sprite.palette[0] === 0);
  assert.deepEqual([world.sprite.palette[0], world.players[0].kills], [0, 0]);
});

Deno.test("the compactor shrinks an enemy, which grows back", () => {
  const world = provingGround({ tile: ENEMY_TILES.bailiff, at: [10, 0] });
  wield(world, Weapon.Shrinker);
  fireUntil(world, 300, () => world.sprite.repeatX[0] < 38);
  play(world, 40);
  assert.equal(world.sprite.repeatX[0], 9);
  play(world, 260);
  assert.equal(world.sprite.repeatX[0], 40);
});

Deno.test("one fuel drum sets off the next", () => {
  const drum = { tile: SCRIPT_TILES.fuelDrum, repeat: 64, flags: 257 };
  const world = provingGround({ ...drum, at: [8, 0] }, { ...drum, at: [9, 1.5] });
  play(world, 60);
  fireUntil(world, 200, () => !liveTiles(world).includes(drum.tile));
  assert.ok(!liveTiles(world).includes(drum.tile));
});

Deno.test("every pickup is taken by a player who needs it", () => {
  const { inflator: _onlyAnIcon, depthCharge: _takenByTheRules, ...placed } = PICKUP_TILES;
  for (const [name, tile] of Object.entries(placed)) {
    const world = provingGround({ tile, at: [0.6, 0] }), [player] = world.players;
    world.sprite.strength[player.id] = player.lastHealth = 50;
    play(world, 30);
    assert.ok(!liveTiles(world).includes(tile), name);
    assert.ok(data.program.quotes[player.quote], `${name} has words`);
  }
});

Deno.test("bandages are left for later by a player in full health", () => {
  const world = provingGround({ tile: PICKUP_TILES.bandages, at: [0.6, 0] });
  play(world, 30);
  assert.ok(liveTiles(world).includes(PICKUP_TILES.bandages));
});

Deno.test("a dead player starts again with the use key", () => {
  const world = provingGround({ tile: ENEMY_TILES.shellback, at: [4, 0] });
  play(world, 1500, {}, () => healthOf(world) <= 0);
  play(world, 60);
  assert.equal(world.game.outcome, Outcome.Playing);
  play(world, 2, { buttons: Button.Use });
  assert.equal(world.game.outcome, Outcome.RestartWanted);
});

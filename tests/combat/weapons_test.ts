import assert from "node:assert/strict";
import { Button, weaponButton, WeaponChoice } from "../../components/input.ts";
import { Item, Weapon, WeaponRaise } from "../../components/player.ts";
import { RUN } from "../../systems/player/controls.ts";
import { Sound } from "../../systems/sounds.ts";
import { Tile } from "../../systems/tiles.ts";
import type { World } from "../../systems/world.ts";
import { arm, DUMMY, type Level, play, readyWorld, spritesOf, tap } from "../support/room.ts";

const FIRE = { buttons: Button.Fire };

/** A dummy `distance` ahead of an armed player. */
function range(weapon: number, distance = 4000, level: Level = {}) {
  const world = readyWorld({ sprites: [{ tile: DUMMY, x: 1024 + distance }], ...level });
  const player = arm(world, weapon);
  return { world, player, harm: () => 1000 - world.sprite.strength[0] };
}

function select(world: World, choice: number) {
  tap(world, weaponButton(choice));
  play(world, 20);
  return world.players[0].weapon;
}

const ONE_PULL: [name: string, weapon: number, rounds: number, least: number, most: number][] = [
  ["pistol", Weapon.Pistol, 1, 5, 10],
  ["shotgun", Weapon.Shotgun, 1, 69, 104],
  ["chaingun", Weapon.Chaingun, 1, 8, 13],
  ["expander", Weapon.Expander, 1, 14, 14],
  ["freezer", Weapon.Freezer, 1, 19, 26],
  // A direct hit doubles a rocket, and its blast then takes the hit's place.
  ["rocket launcher", Weapon.RocketLauncher, 1, 140, 294],
  ["devastator", Weapon.Devastator, 2, 34, 150],
];

for (const [name, weapon, rounds, least, most] of ONE_PULL) {
  Deno.test(`one pull of the ${name} spends ${rounds} and does ${least} to ${most}`, () => {
    const { world, player, harm } = range(weapon, 3000);
    const ammo = player.ammo[weapon];
    play(world, 1, FIRE);
    play(world, 40);
    assert.equal(ammo - player.ammo[weapon], rounds);
    assert.ok(harm() >= least && harm() <= most, `${harm()}`);
    assert.equal(player.weaponFrame, 0);
  });
}

Deno.test("a kick reaches only what is near, and steroids add 25", () => {
  const kickHarm = (distance: number, steroids: number) => {
    const { world, player, harm } = range(Weapon.Pistol, distance);
    player.items[Item.Steroids] = steroids;
    tap(world, Button.QuickKick);
    play(world, 14);
    return harm();
  };
  assert.equal(kickHarm(2000, 0), 0);
  assert.ok(kickHarm(800, 0) >= 9 && kickHarm(800, 0) <= 16);
  assert.equal(kickHarm(800, 300), kickHarm(800, 0) + 25);
});

Deno.test("the foot kicks for as long as fire is held", () => {
  const { world, harm } = range(Weapon.Foot, 800);
  play(world, 45, FIRE);
  assert.ok(harm() >= 27, `${harm()}`);
});

Deno.test("the pistol reloads after every twelfth round", () => {
  const world = readyWorld(), [player] = world.players;
  assert.ok(!play(world, 55, FIRE).has(Sound.ClipOut));
  assert.equal(player.ammo[Weapon.Pistol], 37);
  assert.ok(play(world, 10, FIRE).has(Sound.ClipOut));
});

Deno.test("the shrinker's burst does no damage but names itself as the cause", () => {
  const { world, harm } = range(Weapon.Shrinker);
  play(world, 1, FIRE);
  assert.ok(play(world, 30).has(Sound.ShrinkerHit));
  assert.deepEqual([harm(), world.damage.cause[0]], [0, Tile.ShrinkBolt]);
});

Deno.test("a thrown pipe bomb waits for the detonator", () => {
  const world = readyWorld(), player = arm(world, Weapon.PipeBomb);
  play(world, 1, FIRE);
  play(world, 90);
  assert.deepEqual([player.weapon, spritesOf(world, Tile.PipeBomb).length], [Weapon.Detonator, 1]);
  play(world, 1, FIRE);
  assert.ok(play(world, 30).has(Sound.PipeBombBlast));
  assert.deepEqual([player.weapon, spritesOf(world, Tile.PipeBomb).length], [Weapon.PipeBomb, 0]);
});

Deno.test("a trip bomb goes only on a wall within reach, and not beside another", () => {
  const world = readyWorld(), player = arm(world, Weapon.TripBomb);
  play(world, 30, FIRE);
  assert.equal(player.ammo[Weapon.TripBomb], 10);
  play(world, 60, { forward: RUN });
  play(world, 60, FIRE);
  assert.deepEqual([player.ammo[Weapon.TripBomb], spritesOf(world, Tile.TripBomb).length], [9, 1]);
});

Deno.test("the weapon keys select, and the shrinker's key swaps it with the expander", () => {
  const world = readyWorld();
  assert.equal(select(world, Weapon.Shotgun), Weapon.Pistol);
  arm(world);
  assert.deepEqual([6, 6, 2, 6, WeaponChoice.Next, WeaponChoice.Previous].map((key) => select(world, key)), [
    Weapon.Shrinker,
    Weapon.Expander,
    Weapon.Shotgun,
    Weapon.Expander,
    Weapon.Devastator,
    Weapon.Expander,
  ]);
});

Deno.test("an empty weapon gives way to the best loaded one, and is shown only briefly if chosen", () => {
  const world = readyWorld(), player = arm(world, Weapon.RocketLauncher);
  player.ammo[Weapon.RocketLauncher] = 1;
  play(world, 1, FIRE);
  play(world, 30);
  assert.equal(player.weapon, Weapon.Shotgun);
  assert.equal(select(world, Weapon.RocketLauncher), Weapon.RocketLauncher);
  play(world, 15);
  assert.equal(player.weapon, Weapon.Shotgun);
});

Deno.test("fire draws a holstered weapon instead of shooting", () => {
  const world = readyWorld(), [player] = world.players;
  tap(world, Button.Holster);
  play(world, 20);
  assert.equal(player.weaponRaise, WeaponRaise.Lowered);
  play(world, 5, FIRE);
  assert.deepEqual([player.holstered, player.ammo[Weapon.Pistol]], [false, 48]);
});

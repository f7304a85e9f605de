import assert from "node:assert/strict";
import { Outcome } from "../../components/game.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { Quote } from "../../systems/quotes.ts";
import { isOpen } from "../../systems/sectors/door_state.ts";
import { Sound } from "../../systems/sounds.ts";
import { Action, DOOR_TILES, SWITCH_KINDS, SWITCH_TILES } from "../../systems/switches/kinds.ts";
import { pressSpriteSwitch, pressWallSwitch } from "../../systems/switches/press.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import { AT_HAND, marker, pressUse } from "../support/machines.ts";
import { type Level, makeWorld, play, playUntil, readyWorld, type SpriteFields } from "../support/room.ts";

const CHANNEL = 5;

/** The door, room 1, is wired to `channel`. */
function wired(switches: SpriteFields[], walls: Level["walls"] = {}, channel = CHANNEL) {
  const sprites = switches.map((fields) => ({
    ...AT_HAND,
    angle: 1024,
    flags: SpriteFlag.WallAligned,
    lotag: CHANNEL,
    ...fields,
  }));
  const rooms = [{}, { lotag: SectorTag.CeilingDoor, ceilingZ: 0 }];
  return makeWorld({ rooms, walls, sprites: [...sprites, marker(Tile.Activator, channel, { sector: 1 })] });
}

const kinds = [...new Set(SWITCH_TILES.tiles.flatMap((tile) => SWITCH_KINDS.get(tile) ?? []))];

Deno.test("each of the 19 kinds, as a sprite, changes its look and opens its door", () => {
  assert.equal(kinds.length, 19);
  for (const { tile, action } of kinds) {
    const world = wired([{ tile }]);
    world.players[0].keys = 1;
    pressUse(world);
    if (action === Action.KeyCard) play(world, 12);
    assert.deepEqual([world.sprite.tile[0], isOpen(world, 1)], [tile + 1, true], `tile ${tile}`);
  }
});

Deno.test("toggles on a channel flip together, and not while their door moves", () => {
  const world = wired([{ tile: Tile.LightSwitch }], { 0: { tile: Tile.PullSwitch + 1, lotag: CHANNEL } });
  const press = () => pressWallSwitch(world, world.players[0], 0);
  assert.deepEqual([press(), press()], [true, false]);
  assert.deepEqual([world.sprite.tile[0], world.wall.tile[0]], [Tile.LightSwitch + 1, Tile.PullSwitch]);
  play(world, 60);
  assert.ok(press());
});

Deno.test("a combination triggers only when the other switches stand as their hitags say", () => {
  const world = wired([1, 1, 0].map((hitag) => ({ tile: Tile.DipSwitch, hitag })));
  assert.deepEqual([0, 1].map((id) => pressSpriteSwitch(world, world.players[0], id)), [false, true]);
});

Deno.test("a dial triggers one channel from each position", () => {
  const world = wired([{ tile: Tile.DialSwitch }], {}, CHANNEL + 2);
  assert.deepEqual([1, 2, 3, 4].map(() => (pressUse(world), isOpen(world, 1))), [false, false, true, true]);
  assert.equal(world.sprite.tile[0], Tile.DialSwitch);
});

Deno.test("a lock asks for the card of its colour", () => {
  const world = wired([{ tile: Tile.KeyCardLock, palette: 23 }]), [player] = world.players;
  player.keys = 3;
  pressUse(world);
  play(world, 20);
  assert.deepEqual([player.quote, isOpen(world, 1)], [Quote.NeedBlueCard + 2, false]);
});

Deno.test("a tagged door picture is a silent switch", () => {
  const world = wired([{ tile: DOOR_TILES.tiles[0] }]);
  assert.deepEqual([pressUse(world).has(Sound.Switch), isOpen(world, 1)], [false, true]);
});

Deno.test("a switch on channel −1 ends the level", () => {
  const world = wired([{ tile: Tile.LightSwitch, lotag: -1 }]);
  pressUse(world);
  assert.equal(world.game.outcome, Outcome.LevelFinished);
});

Deno.test("the exit button opens, is punched, and with a palette leads to a secret level", () => {
  const world = readyWorld({ sprites: [marker(Tile.ExitButton, 6, { ...AT_HAND, palette: 14 })] });
  pressUse(world);
  playUntil(world, () => world.game.outcome === Outcome.LevelFinished);
  assert.deepEqual([world.sprite.tile[0], world.game.nextLevel], [Tile.ExitButton + 3, 5]);
});

Deno.test("a toilet heals once, and then only flushes", () => {
  const world = readyWorld({ sprites: [{ tile: Tile.Toilet, ...AT_HAND }] }), [player] = world.players;
  world.sprite.strength[player.id] = player.lastHealth = 50;
  assert.deepEqual([pressUse(world).has(Sound.Urinate), pressUse(world).has(Sound.Flush)], [true, true]);
  assert.equal(world.sprite.strength[player.id], 60);
});

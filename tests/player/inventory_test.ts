import assert from "node:assert/strict";
import { query } from "bitecs";
import { Button } from "../../components/input.ts";
import { Item, ViewPalette } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { WALK } from "../../systems/player/controls.ts";
import { health } from "../../systems/player/harm.ts";
import { Quote } from "../../systems/quotes.ts";
import { Sound } from "../../systems/sounds.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import { type Level, play, readyWorld, tap } from "../support/room.ts";

function carrying(item: number, amount: number, level: Level = {}) {
  const world = readyWorld(level), [player] = world.players;
  player.items[item] = amount;
  return { world, player };
}

Deno.test("the medkit gives what is missing and keeps the rest", () => {
  const { world, player } = carrying(Item.Medkit, 100);
  world.sprite.strength[player.id] = 70;
  tap(world, Button.Medkit);
  assert.deepEqual([health(world, player), player.items[Item.Medkit]], [100, 70]);
});

Deno.test("the jetpack climbs, hovers, and drops its wearer when it runs dry", () => {
  const { world, player } = carrying(Item.Jetpack, 40);
  tap(world, Button.Jetpack);
  play(world, 12, { buttons: Button.Jump });
  const height = player.z;
  play(world, 10);
  assert.ok(height < -35000 && player.z === height);
  assert.ok(play(world, 60).has(Sound.JetpackOff));
  assert.equal(player.onGround, true);
});

Deno.test("night vision tints the view while it lasts", () => {
  const { world, player } = carrying(Item.NightVision, 10);
  tap(world, Button.NightVision);
  assert.equal(player.viewPalette, ViewPalette.Slime);
  play(world, 10);
  assert.deepEqual([player.viewPalette, player.selectedItem], [ViewPalette.Normal, Item.None]);
});

Deno.test("scuba gear saves the breath", () => {
  const { world, player } = carrying(Item.Scuba, 100, { rooms: [{ lotag: SectorTag.Underwater }] });
  const air = player.air;
  play(world, 50);
  assert.deepEqual([player.air, player.items[Item.Scuba]], [air, 51]);
});

Deno.test("boots take the harm of slime", () => {
  const level = { rooms: [{ width: 2048 }, { floorTile: Tile.SlimeFloor }] };
  const shod = carrying(Item.Boots, 200, level), barefoot = carrying(Item.Boots, 0, level);
  for (const { world } of [shod, barefoot]) play(world, 200, { forward: WALK });
  assert.equal(health(shod.world, shod.player), 100);
  assert.ok(shod.player.items[Item.Boots] < 200 && health(barefoot.world, barefoot.player) < 100);
});

Deno.test("a hologram walks out, grows to full size, and goes when switched off", () => {
  const { world, player } = carrying(Item.Hologram, 2400);
  tap(world, Button.Hologram);
  play(world, 20);
  const { hologram } = player;
  assert.ok(world.sprite.x[hologram] > player.x + 400);
  assert.equal(world.sprite.repeatY[hologram], world.sprite.repeatY[player.id]);
  assert.deepEqual([...query(world, [world.components.Player])], [player.id]);
  tap(world, Button.Hologram);
  assert.equal(world.sprite.status[hologram], Status.Free);
});

Deno.test("the item keys skip what is not carried, and the use key works the one selected", () => {
  const { world, player } = carrying(Item.Jetpack, 100);
  player.items[Item.Boots] = 100;
  tap(world, Button.PreviousItem);
  assert.equal(player.selectedItem, Item.Boots);
  tap(world, Button.NextItem);
  assert.deepEqual([player.selectedItem, player.quote], [Item.Jetpack, Quote.Jetpack]);
  tap(world, Button.UseItem);
  assert.ok(player.jetpackTics > 0);
});

Deno.test("armour gives back 20 to 49 per cent of a loss", () => {
  const world = readyWorld(), [player] = world.players;
  const absorbed = new Set<number>();
  for (let hit = 0; hit < 400; hit++) {
    player.armour = 100;
    player.lastHealth = 200;
    world.sprite.strength[player.id] = 100;
    play(world, 1);
    assert.equal(health(world, player) - 100, 100 - player.armour);
    absorbed.add(100 - player.armour);
  }
  assert.deepEqual([Math.min(...absorbed), Math.max(...absorbed)], [20, 49]);
});

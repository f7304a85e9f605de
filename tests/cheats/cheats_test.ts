import assert from "node:assert/strict";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { Button, CheatMatcher, enterCheat, hashState, Item, Tile, Weapon } from "../../mod.ts";
import { CHEATS } from "../../systems/cheats/mod.ts";
import { CheatQuote } from "../../systems/cheats/mod.ts";
import { health, obliterate } from "../../systems/player/harm.ts";
import { SectorTag, SectorTagBit } from "../../systems/tags.ts";
import { CEILING_Z, DUMMY, makeWorld, play, readyWorld, ROOM_SIZE, spritesOf } from "../support/room.ts";

function typed(keys: Iterable<string>) {
  const matcher = new CheatMatcher();
  return [...keys].flatMap((key) => matcher.press(key) ?? []);
}

Deno.test("each of the 23 codes is found among other keys, in any case", () => {
  const codes = Object.keys(CHEATS).map((pattern) => `dn${pattern.replaceAll("#", "1")}`);
  assert.equal(codes.length, 23);
  assert.deepEqual(typed(codes.join("wd")), codes);
  assert.deepEqual(typed(["D", "Shift", ..."NKROZ", ..."dndnclip", ..."dntodnkeys"]), ["dnkroz", "dnclip", "dnkeys"]);
  assert.deepEqual(typed([..."kroz dnskill# dnskillx dnkr", "ArrowUp", ..."oz"]), []);
  const matcher = new CheatMatcher();
  assert.deepEqual([..."dnkex"].map((key) => (matcher.press(key), matcher.isTyping)), [
    false,
    false,
    true,
    true,
    false,
  ]);
});

Deno.test("cheats are refused at the hardest skill, in company and in a demo", () => {
  const hardest = makeWorld({ options: { skill: 4 } });
  assert.match(enterCheat(hardest, "dnkeys").refusal!, /hardest skill/);
  assert.deepEqual([hardest.players[0].keys, hardest.players[0].quote], [0, CheatQuote.TooGood]);
  for (
    const [players, code, isInDemo] of [[2, "dnkeys", false], [1, "dnkeys", true], [1, "constructor", false]] as const
  ) {
    const world = makeWorld({ options: { players } }), before = hashState(world);
    assert.ok(enterCheat(world, code, isInDemo).refusal);
    assert.equal(hashState(world), before);
  }
});

Deno.test("each gift gives its own share", () => {
  const share = (code: string) => {
    const world = makeWorld(), [{ ammo, items }] = world.players;
    enterCheat(world, code);
    return [ammo[Weapon.Freezer], items[Item.Scuba], items[Item.Steroids], world.players[0].keys];
  };
  assert.deepEqual(["stuff", "items", "weapons", "inventory", "keys", "hyper"].map(share), [
    [99, 6400, 400, 7],
    [0, 6400, 400, 7],
    [99, 0, 0, 0],
    [0, 6400, 400, 0],
    [0, 0, 0, 7],
    [0, 0, 399, 0],
  ]);
});

Deno.test("god mode undoes all harm, lasts into the next level, and leaves no harm waiting", () => {
  const world = readyWorld(), [player] = world.players;
  enterCheat(world, "dnkroz");
  world.damage.pending[player.id] = 500;
  play(world, 2);
  assert.deepEqual([health(world, player), player.velocityX, player.items[Item.Jetpack]], [100, 0, 1599]);
  obliterate(world, player);
  play(world, 1);
  assert.deepEqual([health(world, player), spritesOf(world, Tile.Gore)], [100, []]);
  assert.ok(makeWorld({ previous: world }).game.godMode);
  enterCheat(world, "dncornholio");
  play(world, 2);
  assert.deepEqual([health(world, player), player.quote], [100, CheatQuote.GodOff]);
  world.damage.pending[player.id] = 30;
  play(world, 2);
  assert.equal(health(world, player), 70);
});

Deno.test("with no clipping a player walks out of the map and lives, until it is turned off", () => {
  const world = readyWorld(), [player] = world.players;
  enterCheat(world, "dnclip");
  play(world, 80, { forward: 80 });
  assert.deepEqual([player.x > ROOM_SIZE + 1000, player.sector, health(world, player)], [true, NONE, 100]);
  enterCheat(world, "dnclip");
  play(world, 1);
  assert.equal(health(world, player), 0);
});

Deno.test("monsters vanish and stand still, come back, and then are left alone", () => {
  const world = readyWorld({ sprites: [{ tile: DUMMY }] });
  const after = (pending: number) => {
    enterCheat(world, "dnmonsters");
    world.damage.pending[0] = pending;
    play(world, 2);
    return [world.sprite.flags[0], world.sprite.strength[0]];
  };
  assert.deepEqual([after(10), after(20)], [[SpriteFlag.Invisible, 1000], [SpriteFlag.Solid, 980]]);
  after(0);
  assert.equal(world.game.monsterCheat, 0);
});

Deno.test("cashman throws money with the use key", () => {
  const world = readyWorld();
  enterCheat(world, "dncashman");
  play(world, 3, { buttons: Button.Use });
  assert.equal(spritesOf(world, Tile.Money, Tile.Money + 1).length, 6);
});

Deno.test("unlock opens locked doors, and leaves secrets and exits as they are", () => {
  const tags = [SectorTag.Secret, SectorTag.EndLevel, SectorTag.DelayedEndLevel];
  const door = { lotag: SectorTag.CeilingDoor | SectorTagBit.Locked, ceilingZ: 0 };
  const world = readyWorld({ rooms: [{}, door, ...tags.map((lotag) => ({ lotag }))] });
  enterCheat(world, "dnunlock");
  play(world, 100);
  assert.deepEqual([world.sector.ceilingZ[1], ...world.sector.lotag.subarray(2, 5)], [CEILING_Z, ...tags]);
});

Deno.test("the cheats that are not the simulation's come back as requests", () => {
  const world = makeWorld({ script: "definelevelname 1 9 PIER.MAP 01:00 00:30 Pier\n" }), before = hashState(world);
  const outcome = (code: string) => enterCheat(world, code).request;
  assert.deepEqual(["dnscotty210", "dnscotty209", "dnskill3", "dnskill0", "dnshowmap", "dnview"].map(outcome), [
    { kind: "warp", episode: 1, level: 9 },
    undefined,
    { kind: "skill", skill: 2 },
    undefined,
    { kind: "map" },
    { kind: "view" },
  ]);
  assert.equal(hashState(world), before);
});

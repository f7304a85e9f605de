import assert from "node:assert/strict";
import { Outcome } from "../../components/game.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { WallFlag } from "../../engine/formats/map_flags.ts";
import { EffectorKind } from "../../systems/effectors/effector.ts";
import { strikeCeiling } from "../../systems/sectors/breakable_ceilings.ts";
import { strikeWall } from "../../systems/sectors/breakable_walls.ts";
import { triggerActivators, triggerForceFields } from "../../systems/sectors/channels.ts";
import { BROKEN_SCREENS, CASH_MACHINE, FIRST_STATIC, LIGHTS, SCREENS } from "../../systems/sectors/wall_tiles.ts";
import { Sound } from "../../systems/sounds.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import type { World } from "../../systems/world.ts";
import { effector, isGone, marker, pressUse } from "../support/machines.ts";
import { type Level, makeWorld, play, playUntil, ROOM_SIZE, spritesOf } from "../support/room.ts";

const PORTAL = 1, PANE = WallFlag.Masked | WallFlag.Blocking | WallFlag.Shootable;
const [LIGHT] = LIGHTS.tiles, [SCREEN] = SCREENS.tiles;

const divided = (wall: NonNullable<Level["walls"]>[number], level: Level = {}) =>
  makeWorld({ rooms: [{}, {}], walls: { [PORTAL]: wall }, ...level });

const strike = (world: World, cause: number = Tile.Bullet) =>
  strikeWall(world, world.players[0].id, PORTAL, ROOM_SIZE - 8, 4096, -8192, cause);

Deno.test("glass shatters, shows its frames and leaves a clear opening", () => {
  const world = divided({ overTile: Tile.Glass, flags: PANE });
  strike(world);
  assert.ok(spritesOf(world, Tile.GlassShard).length > 0);
  play(world, 1);
  assert.equal(world.wall.flags[PORTAL], WallFlag.Masked);
  play(world, 5);
  assert.deepEqual([world.wall.flags[PORTAL], spritesOf(world, Tile.Effector)], [0, []]);
});

Deno.test("fans and stained glass stop blocking once they are hit", () => {
  for (const overTile of [Tile.Fan, Tile.StainedGlass]) {
    const world = divided({ overTile, flags: PANE });
    strike(world);
    assert.equal(world.wall.flags[PORTAL] & WallFlag.Blocking, 0);
  }
});

Deno.test("a mirror claims the room behind it, and only an explosion breaks it", () => {
  const world = divided({ overTile: Tile.Mirror, flags: WallFlag.OneWay });
  assert.deepEqual([world.level.counts.mirrors, world.wall.tile[5]], [1, Tile.Mirror]);
  strike(world);
  assert.equal(world.wall.overTile[PORTAL], Tile.Mirror);
  strike(world, Tile.Rocket);
  assert.equal(world.wall.overTile[PORTAL], Tile.MirrorBroken);
});

Deno.test("a screen shows static now and then, until it is broken", () => {
  const world = divided({ tile: SCREEN });
  playUntil(world, () => world.wall.tile[PORTAL] === FIRST_STATIC);
  play(world, 2);
  assert.equal(world.wall.tile[PORTAL], SCREEN);
  strike(world);
  assert.ok(BROKEN_SCREENS.includes(world.wall.tile[PORTAL]));
});

Deno.test("a cash machine pays out once, and a panel breaks", () => {
  const machine = divided({ tile: CASH_MACHINE }), panel = divided({ tile: 297 });
  strike(machine);
  const notes = spritesOf(machine, Tile.Money).length;
  strike(machine);
  strike(panel);
  assert.ok(notes > 0);
  assert.deepEqual([spritesOf(machine, Tile.Money).length, panel.wall.tile[PORTAL]], [notes, 362]);
});

Deno.test("a force field drifts, ripples when hit, and is toggled by its channel", () => {
  const world = divided({ overTile: Tile.ForceField, lotag: 6 });
  play(world, 40);
  strike(world);
  assert.notEqual(world.wall.panX[PORTAL], 0);
  assert.equal(spritesOf(world, Tile.ForceRipple).length, 1);
  for (const blocking of [0, WallFlag.Blocking]) {
    triggerForceFields(world, NONE, 6);
    assert.equal(world.wall.flags[PORTAL] & WallFlag.Blocking, blocking);
  }
});

Deno.test("shooting out a wall lamp darkens the sector on its channel", () => {
  const sprites = [effector(EffectorKind.DamagedLight, { hitag: 3, shade: -5 })];
  const world = makeWorld({
    rooms: [{}, {}],
    walls: { [PORTAL]: { tile: LIGHT, lotag: 3 }, 5: { shade: 25 } },
    sprites,
  });
  play(world, 10);
  assert.equal(world.sector.floorShade[0], -5);
  strike(world);
  playUntil(world, () => world.sector.floorShade[0] === 25, 10);
});

Deno.test("shooting out a ceiling lamp ends its switched light", () => {
  const world = makeWorld({
    rooms: [{ ceilingTile: LIGHT }],
    sprites: [effector(EffectorKind.SwitchedLight, { hitag: 3 })],
  });
  strikeCeiling(world, 0);
  play(world, 1);
  assert.deepEqual([world.sector.ceilingTile[0], isGone(world, 0)], [LIGHT + 1, true]);
});

function shadesSeen(world: World) {
  return new Set(Array.from({ length: 32 }, () => (play(world, 1), world.wall.shade[0])));
}

Deno.test("a cycler pulses between its shade and its sector's while it is on", () => {
  const world = makeWorld({ rooms: [{ floorShade: 20 }], sprites: [{ tile: Tile.LightCycler, shade: 10, hitag: 2 }] });
  assert.deepEqual(shadesSeen(world), new Set([0]));
  triggerActivators(world, 2);
  assert.deepEqual(shadesSeen(world), new Set([10, 20]));
});

Deno.test("a secret counts once, and a sound tag plays once", () => {
  const secret = makeWorld({ rooms: [{ lotag: SectorTag.Secret }] }), noisy = makeWorld({ rooms: [{ lotag: 10077 }] });
  play(secret, 3);
  assert.deepEqual([secret.players[0].secrets, secret.game.secretCount], [1, 1]);
  assert.deepEqual([play(noisy, 1).has(77), play(noisy, 1).has(77)], [true, false]);
});

Deno.test("exit sectors end the level, at once or after eight seconds", () => {
  const ticsToEnd = (lotag: number) => {
    const world = makeWorld({ rooms: [{ lotag }] });
    return playUntil(world, () => world.game.outcome === Outcome.LevelFinished);
  };
  assert.equal(ticsToEnd(SectorTag.EndLevel), 1);
  assert.ok(ticsToEnd(SectorTag.DelayedEndLevel) > 200);
});

Deno.test("using a bare wall draws a grunt, and a tagged mirror its own sound", () => {
  const start = { x: ROOM_SIZE - 300 }, heard = pressUse(makeWorld({ start }));
  assert.ok(heard.has(Sound.Search) || heard.has(Sound.SearchRemark));
  assert.ok(pressUse(divided({ overTile: Tile.Mirror, flags: WallFlag.Blocking, lotag: 252 }, { start })).has(252));
});

Deno.test("markers that only carry a setting do not stay", () => {
  const world = makeWorld({ sprites: [marker(Tile.SpeedSetter, 9), marker(Tile.LightCycler, 0)] });
  assert.deepEqual([spritesOf(world, Tile.SpeedSetter, Tile.LightCycler), world.sector.extra[0]], [[], 9]);
});

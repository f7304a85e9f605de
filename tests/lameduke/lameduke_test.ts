import assert from "node:assert/strict";
import { Button } from "../../components/input.ts";
import { hashState } from "../../components/snapshot.ts";
import { Status } from "../../components/status.ts";
import { builtInFiles } from "../../content/mod.ts";
import { writeArt } from "../../engine/formats/art.ts";
import { joinBytes } from "../../engine/formats/byte_writer.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { writeMap } from "../../engine/formats/map.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import type { BuildMap } from "../../engine/formats/map_schema.ts";
import { ceilingZAt, floorZAt } from "../../engine/geometry/slope.ts";
import { CpuRasterizer } from "../../engine/render/mod.ts";
import { compileEdited, installProgram } from "../../lab/scripts.ts";
import { createWorld } from "../../systems/create_world.ts";
import { loadGameData, overBuiltIn } from "../../systems/game_data.ts";
import { Match } from "../../systems/net/peer/match.ts";
import { DEFAULT_RULES } from "../../systems/net/protocol/setup.ts";
import { RUN } from "../../systems/player/controls.ts";
import { DEFAULT_VIEW, Presenter } from "../../systems/present/mod.ts";
import { LAMEDUKE } from "../../systems/profile.ts";
import { loadWorld, saveWorld } from "../../systems/saves/mod.ts";
import { isEnemy } from "../../systems/sprites.ts";
import { startLevel } from "../../systems/start_level.ts";
import { Tile } from "../../systems/tiles.ts";
import type { World } from "../../systems/world.ts";
import { TicClock } from "../../web/tic_clock.ts";
import { boundsOf, coverage, drawnTile, hue, pixel, plainTile, STUDIO_PALETTE } from "../render/studio.ts";
import { hasReference, referenceFiles } from "../support/gates.ts";
import { assertRefused, filesOf, ramp, twoRoomMap, warningsOf } from "../support/made_up_files.ts";
import { playableReferenceMap } from "../support/reference.ts";
import { play } from "../support/room.ts";

const WALL = 1, GROUND = 2, RIDGE = 3, COLOURS = 4, CLIFF = 5, RIDGE_HUE = 6, RIDGE_LEVEL = 16, EYE = 40 << 8;
/** The ridge runs north and south, from 512 to 768 in every 1,024 map units. */
const isRidge = (x: number) => x >= 32 && x < 48;

/** A folder shaped like the beta's: a short palette, swaps with no colours after them, and its own dialect. */
const FOLDER = filesOf({
  "PALETTE.DAT": joinBytes([STUDIO_PALETTE.colors, STUDIO_PALETTE.shades, ramp(32640)]),
  "LOOKUP.DAT": joinBytes([Uint8Array.of(1, 1), ramp(256)]),
  "GAME.CON": "actor 408 5 sound boom.voc addscore 10 enda",
  "TILES000.ART": writeArt(0, [
    plainTile(0),
    plainTile(WALL),
    plainTile(GROUND),
    drawnTile(64, 64, (x) => isRidge(x) ? RIDGE_LEVEL : 0),
    drawnTile(64, 64, (x) => 16 * (isRidge(x) ? RIDGE_HUE : GROUND)),
    drawnTile(64, 64, (x) => isRidge(x) ? 60 : 0),
  ]),
  "L1.MAP": writeMap(twoRoomMap(5)),
});
const data = loadGameData(FOLDER, () => {});

function level(change: (map: BuildMap) => unknown = () => {}, version = 5) {
  const map = twoRoomMap(version);
  map.wall.tile.fill(WALL);
  map.sector.ceilingTile.fill(GROUND);
  map.sector.floorTile.fill(GROUND);
  change(map);
  return createWorld(data, map, {}, { report: () => {} });
}

function ridges({ sector }: BuildMap, part: "floor" | "ceiling" = "floor", id = 0) {
  sector[`${part}Flags`][id] = SurfaceFlag.Sloped;
  sector[`${part}Slope`][id] = RIDGE;
  sector[`${part}Tile`][id] = COLOURS;
}

function picture(world: World, presenter = new Presenter(world.data)) {
  const scene = presenter.present(world, 0, { ...DEFAULT_VIEW, classic: true, bob: false });
  assert.deepEqual(coverage(scene), { fewest: 1, most: 1 });
  return new CpuRasterizer().draw(scene);
}

Deno.test("a folder like LameDuke's mounts as it is, with one message about its scripts", () => {
  const warnings = warningsOf((report) => {
    const mounted = loadGameData(overBuiltIn(filesOf({ "GAME.CON": "" }), FOLDER), report), { palette } = mounted;
    assert.deepEqual([palette.shadeCount, palette.shades, palette.extraColors.water], [
      32,
      STUDIO_PALETTE.shades,
      palette.colors,
    ]);
    assert.deepEqual([palette.blend[2], palette.blend[2 * 256], palette.blend[7 * 257]], [ramp(2)[1], ramp(2)[1], 7]);
    assert.equal(startLevel(mounted, "l1", {}, { report }).profile, LAMEDUKE);
  });
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /^GAME\.CON: taken to be in LameDuke's dialect/);
});

Deno.test("15 steps make a second, at Duke's running pace, with the view moving between them", () => {
  const world = level(), duke = level(undefined, 7), presenter = new Presenter(data), clock = new TicClock();
  const tics = Array.from({ length: 64 }, () => clock.advance(1 / 64, world.profile.ticsPerSecond)).reduce((a, b) =>
    a + b
  );
  assert.equal(tics, 15);
  play(duke, 30, { forward: RUN });
  play(world, tics - 1, { forward: RUN });
  presenter.present(world);
  const before = world.players[0].x;
  play(world, 1, { forward: RUN });
  const after = world.players[0].x;
  assert.equal(after, duke.players[0].x);
  assert.equal(presenter.present(world, 0, DEFAULT_VIEW, 0.5).clock, 14.5 * 8);
  assert.equal(presenter.view!.x, (before + after) / 2);
  assert.ok(after > before && Object.isFrozen(LAMEDUKE));
});

Deno.test("tiles have none of their later meanings, and the beta's own markers are gone", () => {
  const world = level(({ sprite, sector }) => {
    sprite.tile.set([Tile.Effector, 175]);
    sprite.lotag[0] = 13;
    sector.floorTile.fill(Tile.SlimeFloor);
  });
  const health = world.sprite.strength[world.players[0].id];
  play(world, 90);
  assert.deepEqual([world.sprite.status[0], world.sprite.tile[0]], [Status.Scenery, Tile.Effector]);
  assert.equal(
    world.sprite.tile.subarray(0, 3).filter((tile, id) => tile === 175 && world.sprite.status[id] !== Status.Free)
      .length,
    0,
  );
  assert.equal(world.sprite.strength[world.players[0].id], health);
});

Deno.test("Duke's enemy tiles stay scenery when the scripts are changed", () => {
  const world = level(({ sprite }) => sprite.tile[0] = Tile.PigCop);
  installProgram(world, compileEdited(data, new Map([["EDIT.CON", "define UNUSED 1"]])));
  assert.deepEqual([world.sprite.tile[0], isEnemy(world, 0)], [Tile.PigCop, false]);
});

Deno.test("the use key opens a door", () => {
  const world = level(({ sector }) => (sector.lotag[1] = 20, sector.ceilingZ[1] = 0)), [player] = world.players;
  play(world, 15, { forward: RUN });
  assert.equal(player.sector, 0);
  play(world, 20, { forward: RUN, buttons: Button.Use });
  assert.deepEqual([player.sector, world.sector.ceilingZ[1]], [1, world.sector.ceilingZ[0]]);
});

Deno.test("the use key parts a split door, and lowers a lift", () => {
  const split = level(({ sector }) => (sector.lotag[1] = 22, sector.ceilingZ[1] = sector.floorZ[1] = -16384));
  const lift = level(({ sector }) => (sector.lotag[1] = 17, sector.floorZ[1] = -16384));
  for (const world of [split, lift]) {
    play(world, 15, { forward: RUN });
    assert.equal(world.players[0].sector, 0);
    play(world, 20, { forward: RUN, buttons: Button.Use });
    assert.deepEqual([world.players[0].sector, world.sector.floorZ[1], world.sector.ceilingZ[1]], [1, 0, -32768]);
  }
});

Deno.test("a player stands on a heightmap, also after a save, and it is no slope", () => {
  const world = level((map) => (ridges(map), ridges(map, "ceiling"))), [player] = world.players;
  for (const y of [100, 4000]) {
    assert.deepEqual([2559, 2560, 2815, 2816].map((x) => floorZAt(world, 0, x, y)), [0, -4096, -4096, 0]);
  }
  assert.equal(ceilingZAt(world, 0, 2600, 100), -32768 + 4096);
  player.x = 2700;
  play(world, 15);
  assert.ok(Math.abs(player.z - (-4096 - EYE)) <= 512, `${player.z}`);
  const loaded = loadWorld(data, saveWorld(world));
  for (const each of [world, loaded]) play(each, 8, { forward: RUN });
  assert.deepEqual([loaded.profile, hashState(loaded)], [LAMEDUKE, hashState(world)]);
  const noTile = level((map) => (ridges(map), map.sector.floorSlope[0] = 4096));
  assert.equal(floorZAt(noTile, 0, 2600, 4000), 0);
});

Deno.test("a low pillar is stepped over, and a tall one is in the way", () => {
  const low = level(ridges), tall = level((map) => (ridges(map), map.sector.floorSlope[0] = CLIFF));
  for (const world of [low, tall]) play(world, 15, { forward: RUN });
  assert.equal(low.players[0].sector, 1);
  assert.ok(tall.players[0].x > 2300 && tall.players[0].x < 2560);
});

Deno.test("a heightmap's pillars are drawn at their height, on floors and ceilings and beyond portals", () => {
  // A point shows at row 99 + 8 × its z from the eye ÷ its depth. The farthest ridge's far edge is 1,792 away.
  const floor = picture(level(ridges));
  assert.equal(boundsOf(floor, RIDGE_HUE)!.top, Math.round(99 + 8 * (EYE - 4096) / 1792));
  assert.deepEqual([120, 140, 158, 170].map((row) => hue(pixel(floor, 160, row))), [
    GROUND,
    RIDGE_HUE,
    GROUND,
    RIDGE_HUE,
  ]);
  const ceiling = picture(level((map) => ridges(map, "ceiling")));
  assert.equal(boundsOf(ceiling, RIDGE_HUE)!.bottom + 1, Math.round(99 + 8 * (EYE - 32768 + 4096) / 1792));
  const beyond = boundsOf(picture(level((map) => ridges(map, "floor", 1))), RIDGE_HUE)!;
  assert.equal(beyond.bottom + 1, Math.round(99 + 8 * EYE / 2560));
});

Deno.test("every LameDuke map draws and is walked", { ignore: !hasReference }, () => {
  const builtIn = loadGameData(builtInFiles(), assert.fail), presenter = new Presenter(builtIn);
  for (const name of referenceFiles("lameduke")) {
    const world = createWorld(builtIn, playableReferenceMap(name, "lameduke"), {}, { report: assert.fail });
    const [player] = world.players, places = new Set<string>();
    for (let second = 0; second < 20; second++) {
      play(world, 1, { turn: 127, buttons: Button.Use });
      for (let tic = 1; tic < world.profile.ticsPerSecond; tic++) {
        play(world, 1, { forward: RUN, buttons: second % 4 ? 0 : Button.Jump });
        assert.notEqual(player.sector, NONE, name);
        places.add(`${player.x >> 8},${player.y >> 8}`);
      }
      if (second % 5 === 0) assert.ok(new Set(picture(world, presenter).indices).size > 1, name);
    }
    assert.ok(places.size > 10, `${name}: ${places.size} places`);
  }
});

Deno.test("a room refuses a LameDuke map, which it would play at double speed", () => {
  assertRefused(() => new Match(data, { ...DEFAULT_RULES, level: "L1.MAP" }), /L1\.MAP: it takes 15 steps a second/);
});

import assert from "node:assert/strict";
import { Item, ViewPalette } from "../../components/player.ts";
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { packTiles } from "../../engine/formats/art.ts";
import { SpriteFlag, WallFlag } from "../../engine/formats/map_flags.ts";
import { CpuRasterizer, type Frame } from "../../engine/render/mod.ts";
import { createWorld } from "../../systems/create_world.ts";
import { DEFAULT_VIEW, type PendingLook, Presenter, STILL_VIEW, type ViewSettings } from "../../systems/present/mod.ts";
import { monitorState } from "../../systems/standables/monitor.ts";
import { Tile } from "../../systems/tiles.ts";
import { arm, DUMMY, type Level, madeUpData, makeMap, play } from "../support/room.ts";
import { Button } from "../../components/input.ts";
import { Art, boundsOf, copyOf, darkness, drawnTile, hue, pixel, plainTile, STUDIO_PALETTE } from "./studio.ts";

/** Plain tiles, clear of the numbers that the game gives a meaning. `PLAIN + n` has hue n. */
const PLAIN = 5100;
const PLAYER_HUE = 9;
const ENEMY_HUE = 10;
const MONITOR_HUE = 11;

const art = [];
for (let hue = 0; hue < 15; hue++) art[PLAIN + hue] = plainTile(hue);
art[Tile.Player] = drawnTile(40, 82, () => 16 * PLAYER_HUE);
art[DUMMY] = plainTile(ENEMY_HUE);
art[Tile.Monitor] = plainTile(MONITOR_HUE);
const tiles = packTiles(art);

const LOOK = { floorTile: PLAIN + Art.Floor, ceilingTile: PLAIN + Art.Ceiling };
const EAST_WALL = 1;
const WEST_WALL = 3;

/** A level at rest, with a camera on it. */
function stage(level: Level = {}) {
  const data = { ...madeUpData(level.script), tiles, palette: STUDIO_PALETTE };
  const map = makeMap({ ...level, rooms: (level.rooms ?? [{}]).map((room) => ({ ...LOOK, ...room })) });
  map.wall.tile.forEach((tile, id) => map.wall.tile[id] = tile || PLAIN + Art.Wall);
  const world = createWorld(data, map, level.options, { report: () => {} });
  const presenter = new Presenter(data), rasterizer = new CpuRasterizer({ depthAndEntities: true });
  play(world, 32);
  function draw(settings: Partial<ViewSettings> = {}, fraction = 1, look?: PendingLook) {
    const scene = presenter.present(world, 0, { ...STILL_VIEW, width: 160, height: 120, ...settings }, fraction, look);
    return copyOf(rasterizer.draw(scene));
  }
  return { world, player: world.players[0], presenter, draw };
}

const middle = (frame: Frame) => pixel(frame, 80, 59);
const depthAhead = (frame: Frame) => frame.depth![59 * 160 + 80];

Deno.test("the picture's size follows the display, the render scale and the classic setting", () => {
  const { draw } = stage(), size = (settings: Partial<ViewSettings>) => [draw(settings).width, draw(settings).height];
  assert.deepEqual(size({ width: 333, height: 77 }), [333, 77]);
  assert.deepEqual(size({ width: 400, height: 300, renderScale: 0.5 }), [200, 150]);
  assert.deepEqual(size({ classic: true }), [320, 200]);
  assert.deepEqual(size({ width: 16384, height: 8 }), [8192, 4]);
  assert.deepEqual(size({ width: 0, height: 0 }), [1, 1]);
});

Deno.test("a wider field of view makes things smaller, and so does being shrunk", () => {
  const { world, player, draw } = stage({ walls: { [EAST_WALL]: { tile: PLAIN + Art.FarWall } } });
  const left = (fieldOfView: number) => boundsOf(draw({ fieldOfView }), Art.FarWall)!.left;
  assert.deepEqual([60, 90, 120].map(left), [1, 35, 54]);
  world.sprite.repeatY[player.id] = 4;
  assert.equal(left(90), 58);
});

Deno.test("drawing never writes the world, whatever the settings", () => {
  const { world, draw } = stage({ sprites: [{ tile: DUMMY }], options: { players: 2, mode: "dukematch" } });
  arm(world);
  const variants: Partial<ViewSettings>[] = [{}, { chase: true }, { automap: "lines" }, { automap: "textured" }];
  for (let tic = 0; tic < 20; tic++) {
    play(world, 1, { forward: 1, turn: 20, buttons: Button.Fire });
    const before = new Uint8Array(world.buffer).slice();
    draw({ ...DEFAULT_VIEW, width: 64, height: 48, showWeapons: true, ...variants[tic % 4] }, 0.3, {
      turn: 5,
      pitch: 1,
    });
    assert.ok(new Uint8Array(world.buffer).every((byte, at) => byte === before[at]), `tic ${tic}`);
  }
});

Deno.test("the player, walls, floors and sprites are shown between two tics", () => {
  const { world, player, draw } = stage({ sprites: [{ tile: PLAIN + Art.Sprite, x: 7000, y: 1000 }] });
  const between = (change: () => unknown, measure: (frame: Frame) => number) => {
    draw();
    [player.previousX, player.previousY] = [player.x, player.y];
    change();
    world.game.tic++;
    const [start, half, end] = [0, 0.5, 1].map((fraction) => measure(draw({}, fraction)));
    return [Math.round(half - start), Math.round(end - half)];
  };
  assert.deepEqual(between(() => player.x += 200, depthAhead), [-100, -100]);
  assert.deepEqual(between(() => world.wall.x.fill(8192 + 64, 1, 3), depthAhead), [32, 32]);
  const spriteDepth = (frame: Frame) => frame.depth![frame.entities!.indexOf(0)];
  assert.deepEqual(between(() => world.sprite.x[0] -= 300, spriteDepth), [-150, -150]);
  // The top row is 59 rows above the horizon, where 590 z units are 48 map units of depth.
  assert.deepEqual(between(() => world.sector.ceilingZ[0] += 1180, (frame) => frame.depth![80]), [-48, -48]);
  assert.deepEqual(between(() => player.x += 3000, depthAhead), [0, 0], "a leap is not smoothed");
  assert.deepEqual(between(() => player.previousX = player.x += 900, depthAhead), [0, 0], "nor is a short teleport");
});

Deno.test("a turn shown ahead of its tic is not shown again", () => {
  const { world, player, draw } = stage({ sprites: [{ tile: PLAIN + Art.Sprite }] });
  const left = (fraction: number, turn: number) => boundsOf(draw({}, fraction, { turn, pitch: 0 }), Art.Sprite)!.left;
  const atRest = left(1, 0);
  play(world, 1, { turn: 30 });
  const turned = left(0, 0);
  assert.ok(turned < atRest);
  assert.deepEqual([left(1, 0), left(0.5, -player.angle)], [turned, atRest]);
});

Deno.test("players see their own bodies only in a mirror and from the chase camera", () => {
  assert.equal(boundsOf(stage().draw(), PLAYER_HUE), undefined);
  const { player, draw } = stage({ start: { x: 4000 } }), chased = draw({ chase: true });
  assert.ok(chased.entities!.includes(player.id));
  assert.equal(Math.round(Math.max(...chased.depth!)), 8192 - 4000 + 1024);
  const cornered = stage({ start: { x: 400 } }).draw({ chase: true });
  assert.ok(Math.max(...cornered.depth!) < 8192, "the camera stays in the room");
  const glass = { flags: WallFlag.OneWay | WallFlag.Blocking, overTile: Tile.Mirror };
  const mirrored = stage({ rooms: [{}, {}], walls: { [EAST_WALL]: glass }, start: { x: 7000 } }).draw();
  assert.ok(boundsOf(mirrored, PLAYER_HUE));
});

Deno.test("a monitor shows its camera's view while the player is near, and the player can look through it", () => {
  const screen = {
    tile: Tile.Monitor,
    x: 2000,
    z: -10240,
    angle: 1024,
    flags: SpriteFlag.WallAligned | SpriteFlag.Centered,
  };
  const { world, player, draw } = stage({
    walls: { [WEST_WALL]: { tile: PLAIN + Art.FarWall } },
    sprites: [screen, { tile: Tile.Camera, x: 600, z: -20000, angle: 1024 }],
  });
  assert.equal(hue(middle(draw())), MONITOR_HUE);
  [monitorState(world).isOn[0], monitorState(world).camera[0]] = [1, 1];
  play(world, 1);
  assert.equal(hue(middle(draw())), Art.FarWall);
  world.sprite.x[0] = 4000;
  play(world, 1);
  assert.equal(hue(middle(draw())), MONITOR_HUE);
  player.camera = 1;
  assert.equal(hue(middle(draw())), Art.FarWall);
});

Deno.test("an enemy casts a shadow, and glows under night vision", () => {
  const { world, player, draw } = stage({ sprites: [{ tile: DUMMY, x: 3000, shade: 3 }] });
  world.sprite.z[0] = -4096;
  const plain = draw({ shadows: false }), shaded = draw();
  const changed = [...plain.indices.keys()].filter((at) => plain.indices[at] !== shaded.indices[at]);
  assert.ok(changed.length > 20 && changed.every((at) => hue(plain.indices[at]) === Art.Floor));
  world.sprite.shade[0] = 5;
  const before = darkness(middle(draw()));
  [player.nightVisionOn, player.items[Item.NightVision]] = [true, 100];
  assert.equal(darkness(middle(draw())), before - 5);
});

Deno.test("water, slime and flashes change the colours, and a shot lights the distance", () => {
  const { world, player, presenter, draw } = stage();
  const red = (flashes: boolean) => (draw({ flashes }), presenter.scene.colors[0] >> 2);
  assert.deepEqual(Object.values(ViewPalette).map((palette) => (player.viewPalette = palette, red(true))), [0, 1, 2]);
  [player.flashRed, player.flashTics] = [62, 32];
  assert.deepEqual([red(true), red(false)], [32, 2]);
  player.muzzleFlashTic = world.game.tic;
  assert.deepEqual([true, false].map((flashes) => darkness(middle(draw({ flashes })))), [0, 7]);
});

Deno.test("the eye stays behind when the player is pushed out of the map", () => {
  const { player, draw } = stage(), before = draw().indices;
  [player.x, player.sector] = [-300, -1];
  assert.deepEqual(draw().indices, before);
});

Deno.test("tilt and earthquakes move the view", () => {
  const { world, player, draw } = stage(), still = draw().indices;
  player.tilt = 100;
  assert.deepEqual(draw({ tilt: false }).indices, still);
  assert.notDeepEqual(draw({ tilt: true }).indices, still);
  world.game.quakeTics = 1;
  assert.notDeepEqual(draw().indices, still);
});

Deno.test("a stacked room shows through the ceiling", () => {
  const marker = (lotag: number, sector: number) => ({ tile: PLAIN, lotag, hitag: 7, sector, angle: 512, repeatX: 0 });
  const { world, draw } = stage({
    rooms: [{ ceilingTile: Tile.StackWindow }, { floorZ: -49152, ceilingZ: -90000, ceilingTile: PLAIN + 12 }],
    walls: {
      [EAST_WALL]: { nextSector: -1, nextWall: -1 },
      5: { tile: PLAIN + 13 },
      7: { nextSector: -1, nextWall: -1 },
    },
    sprites: [marker(41, 0), marker(43, 0), marker(40, 1), marker(42, 1)],
  });
  assert.equal(pixel(draw(), 80, 20), 0);
  for (let id = 0; id < 4; id++) {
    world.sprite.tile[id] = Tile.Effector;
    setStatus(world, id, Status.StackMarker);
  }
  assert.deepEqual([0, 20].map((y) => hue(pixel(draw(), 80, y))), [12, 13]);
});

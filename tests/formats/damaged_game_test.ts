/** What a parser accepts must also play and draw. */
import * as fc from "fast-check";
import { compileScripts } from "../../con/compile.ts";
import { KEYWORDS, ROWS } from "../../con/keywords.ts";
import { builtInFiles } from "../../content/mod.ts";
import { readTileSizes } from "../../content/art/tile_sizes.ts";
import { type ArtTile, packTiles, readArt, writeArt } from "../../engine/formats/art.ts";
import type { Column } from "../../engine/formats/columns.ts";
import { writeMap } from "../../engine/formats/map.ts";
import { MAP_LAYOUTS, MAP_TABLES, TABLE_SCHEMAS } from "../../engine/formats/map_layouts.ts";
import { loadPalette } from "../../engine/formats/palette.ts";
import { CpuRasterizer } from "../../engine/render/mod.ts";
import { createWorld } from "../../systems/create_world.ts";
import { type GameData, loadMap } from "../../systems/game_data.ts";
import { Presenter, STILL_VIEW } from "../../systems/present/mod.ts";
import { Tile } from "../../systems/tiles.ts";
import { STUDIO_PALETTE } from "../render/studio.ts";
import { filesOf, sampleLookup, samplePalette } from "../support/made_up_files.ts";
import { assertResultOrRefusal, AWKWARD_VALUES, mutationsOf, swapsOf } from "../support/mutation.ts";
import { playAtRandom } from "../support/random_play.ts";
import { BASE_SCRIPT, DUMMY, makeMap } from "../support/room.ts";

const ROOMS = 4;
const TICS = 130;
const quiet = () => {};

const art: ArtTile[] = [];
for (const [tile, size] of readTileSizes()) art[tile] = { ...size, pixels: new Uint8Array(size.width * size.height) };
const files = builtInFiles();
const game: GameData = { files, program: compileScripts(files), tiles: packTiles(art), palette: STUDIO_PALETTE };
const rasterizer = new CpuRasterizer(), usualPresenter = new Presenter(game);

function playAndDraw(data: GameData, bytes: Uint8Array, presenter = usualPresenter) {
  const map = loadMap({ files: filesOf({ "a.map": bytes }) }, "a.map", quiet);
  // With so few slots they run out, and the player's trips to a random one reach sprites.
  const world = createWorld(data, map, { skill: 4, capacity: map.spriteCount + 60 }, { report: quiet });
  for (const tics of [1, TICS]) {
    playAtRandom(world, bytes.length, tics);
    presenter.forget();
    rasterizer.draw(presenter.present(world, 0, { ...STILL_VIEW, width: 64, height: 40, hud: "full" }));
  }
}

/** The tags that mean something are small, and so are the channels here, so that machines meet. */
const tag = fc.oneof(fc.nat(3), fc.nat(50));
const tile = fc.oneof(fc.constant(Tile.Effector), fc.nat(10), fc.constantFrom(...Object.values(Tile)));
const plans = fc.record({
  rooms: fc.array(fc.record({ lotag: tag, hitag: fc.nat(3) }), { minLength: ROOMS, maxLength: ROOMS }),
  walls: fc.dictionary(fc.nat(4 * ROOMS - 1).map(String), fc.record({ tile, overTile: tile, lotag: tag, hitag: tag })),
  sprites: fc.array(
    fc.record({ tile, lotag: tag, hitag: tag, palette: fc.nat(2), sector: fc.nat(ROOMS - 1), angle: fc.nat(2047) }),
    { maxLength: 24, size: "max" },
  ),
});
const fields = MAP_TABLES.flatMap((table) => Object.keys(TABLE_SCHEMAS[table]).map((name) => [table, name] as const));
const faults = fc.array(
  fc.tuple(fc.constantFrom(...fields), fc.nat(), fc.oneof(fc.nat(4 * ROOMS), fc.constantFrom(...AWKWARD_VALUES))),
  { maxLength: 12 },
);

for (const version of Object.keys(MAP_LAYOUTS).map(Number)) {
  Deno.test(`a damaged map of version ${version} is refused, or plays and draws`, () => {
    const maps = fc.tuple(plans, faults).chain(([plan, faults]) => {
      const map = { ...makeMap(plan), version };
      for (const [[table, name], row, value] of faults) {
        const column: Column = Reflect.get(map[table], name);
        column[row % column.length] = value;
      }
      return fc.oneof(fc.constant(writeMap(map)), mutationsOf(writeMap(map)));
    });
    assertResultOrRefusal(maps, /^a\.map$/, (bytes) => playAndDraw(game, bytes), 100);
  });
}

const room = writeMap(makeMap({ rooms: [{}, {}], sprites: [{ tile: DUMMY }, { tile: 1, x: 3000 }] }));

Deno.test("a script with any values and words swapped is refused, or plays and draws", () => {
  const statements = [...ROWS].map(([keyword, { kind, parameters }]) =>
    `${keyword} ${parameters.map(() => 1).join(" ")} ${kind === "condition" ? "nullop" : ""}`
  );
  const scripts = fc.tuple(fc.constantFrom(DUMMY, Tile.Player), fc.shuffledSubarray(statements, { maxLength: 8 }))
    .map(([tile, body]) => `action A 0 4 5 1 1 move M 40 1 ai I A M 1 actor ${tile} 50 A M 1 ${body.join(" ")} enda`)
    .chain((text) =>
      fc.oneof(swapsOf(text, /\d+/g, [...AWKWARD_VALUES, ..."AMI"]), swapsOf(text, /\S+/g, [...KEYWORDS]))
    );
  assertResultOrRefusal(scripts, /^GAME\.CON/, (script) => {
    playAndDraw({ ...game, program: compileScripts(filesOf({ "GAME.CON": BASE_SCRIPT + script })) }, room);
  }, 150);
});

Deno.test("damaged art and palettes are refused, or draw", () => {
  const tiles = writeArt(0, Array.from({ length: 4 }, () => ({ width: 4, height: 4, pixels: new Uint8Array(16) })));
  const orWhole = (bytes: Uint8Array) => fc.oneof(fc.constant(bytes), mutationsOf(bytes));
  const mutants = fc.tuple(orWhole(tiles), orWhole(samplePalette()), orWhole(sampleLookup()));
  assertResultOrRefusal(mutants, /^(a\.art|PALETTE\.DAT|LOOKUP\.DAT)$/, ([art, palette, lookup]) => {
    const data = {
      ...game,
      tiles: packTiles(readArt(art, "a.art").tiles),
      palette: loadPalette(filesOf({ "PALETTE.DAT": palette, "LOOKUP.DAT": lookup })),
    };
    playAndDraw(data, room, new Presenter(data));
  }, 60);
});

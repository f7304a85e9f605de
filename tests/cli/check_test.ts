import assert from "node:assert/strict";
import { zipSync } from "fflate";
import { writeMap } from "../../engine/formats/map.ts";
import { WallFlag } from "../../engine/formats/map_flags.ts";
import type { BuildMap } from "../../engine/formats/map_schema.ts";
import { EffectorKind } from "../../systems/effectors/effector.ts";
import { Tile } from "../../systems/tiles.ts";
import { encode } from "../support/made_up_files.ts";
import { type Level, makeMap, makeWorld, play } from "../support/room.ts";
import { cliTest, SMALL_GAME } from "./support.ts";

const effector = (lotag: number) => ({ tile: Tile.Effector, lotag, hitag: 7, sector: 1 });
const AT_SPRITE = "sprite \\d+ at \\(\\d+, 4096\\)";

const FLAWED_LEVELS: [level: Level, warning: string][] = [
  [
    { rooms: [{}, {}], sprites: [effector(EffectorKind.RotatingSector)] },
    `${AT_SPRITE}: a rotating sector has no pivot`,
  ],
  [{ rooms: [{}, {}], sprites: [effector(EffectorKind.SubwayEngine)] }, `${AT_SPRITE}: a subway has no locator`],
  [
    { rooms: [{ hitag: 1 }, {}], sprites: [effector(EffectorKind.SubwayEngine)] },
    `${AT_SPRITE}: a moving sector has no untagged sector beside it`,
  ],
  [{ sprites: [{ tile: Tile.SoundSource, lotag: 900, hitag: 9000 }] }, `${AT_SPRITE}: sound 900 is out of range`],
  [
    { walls: { 1: { overTile: Tile.Mirror, flags: WallFlag.OneWay } } },
    "wall 1 at \\(8192, 0\\): a mirror has no room",
  ],
  [
    {
      sprites: Array.from({ length: 40 }, (_, n) => ({ tile: Tile.Player, lotag: n % 2, x: 2000 + 100 * (n >> 1) })),
      options: { players: 2, mode: "dukematch" },
    },
    `${AT_SPRITE}: more than 16 player starts`,
  ],
];

for (const [level, warning] of FLAWED_LEVELS) {
  const name = warning.split(": ")[1];

  Deno.test(`a level plays on, with one report, where ${name}`, () => {
    const world = makeWorld(level);
    play(world, 60, { forward: 1 });
    assert.equal(world.reported.size, 1);
    assert.match([...world.reported][0], new RegExp(`^${warning}`));
  });

  cliTest(`check finds that ${name}`, async (folder) => {
    folder.write({ "a.map": writeMap(makeMap(level)) });
    const { status, out } = await folder.cli("check ./a.map");
    assert.equal(status, 1);
    assert.match(out[0], new RegExp(`^warning: ./a.map: ${warning}`));
  });
}

const FLAWS_OF_STRUCTURE: Record<string, (map: BuildMap) => unknown> = {
  "a loop that never closes": ({ wall }) => wall.nextPoint[3] = 1,
  "a loop that runs into another": ({ wall }) => wall.nextPoint[7] = 0,
  "a wall with no partner": ({ wall }) => wall.nextWall.fill(-1),
  "a sector of no walls": ({ sector }) => sector.wallCount[1] = 0,
  "no sectors for the start and sprites": ({ start, sprite }) => sprite.sector.fill(start.sector = -1),
};

for (const [name, damage] of Object.entries(FLAWS_OF_STRUCTURE)) {
  cliTest(`a map with ${name} is played and drawn, with a warning`, async (folder) => {
    const sprites = [effector(EffectorKind.Pivot), effector(EffectorKind.RotatingSector)];
    const map = makeMap({ rooms: [{}, {}], sprites });
    damage(map);
    const walk = ['{"map": "a.map"}', "{}", ...Array(120).fill('{"input": [[0, 0, 2560, 0, 4]]}')].join("\n");
    folder.write({ ...SMALL_GAME, "data/a.map": writeMap(map), "walk.jsonl": walk });
    const shots = "--shot 0:world:./a.png --shot 120:world:./a.png --renderer cpu --size 64x48";
    const { status, errors } = await folder.cli(`replay ./walk.jsonl --data ./data ${shots}`);
    assert.equal(status, 0);
    assert.match(errors[0], /^warning: a\.map: \w+ \d+ at \(\d+, \d+\): /);
  });
}

cliTest("a sound game passes", async (folder) => {
  folder.write(SMALL_GAME);
  assert.deepEqual(await folder.cli("check ./data"), {
    status: 0,
    out: ["files: 5, errors: 0, warnings: 0"],
    errors: [],
  });
});

cliTest("every bad file in an archive is named", async (folder) => {
  folder.write({
    "a.zip": zipSync({ "one.map": encode("text"), "two.art": encode("text"), "game.con": encode("\nfly") }),
  });
  const { status, errors } = await folder.cli("check ./a.zip");
  assert.deepEqual([status, errors.map((line) => line.split(": ")[1])], [2, [
    "./a.zip/ONE.MAP",
    "./a.zip/TWO.ART",
    "GAME.CON:2:1",
  ]]);
});

cliTest("a script is checked where it is included, or else on its own", async (folder) => {
  folder.write({
    "base/GAME.CON": "include defs.con include user.con",
    "base/DEFS.CON": "define A 1",
    "base/USER.CON": "define B A",
    "mod/user.con": "define B A\ndefine A 2",
    "other/main.con": "define C 1 include part.con",
    "other/part.con": "define D C\ndefine E F",
  });
  assert.equal((await folder.cli("check ./base/USER.CON")).status, 0);
  assert.match(
    (await folder.cli("check ./mod --data ./base")).out[0],
    /^warning: user\.con:2:8: 'A' is already defined/,
  );
  assert.deepEqual((await folder.cli("check ./other")).errors, [
    "error: part.con:2:10: 'F' is not a keyword, a number or a defined name",
  ]);
});

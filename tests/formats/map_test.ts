import assert from "node:assert/strict";
import * as fc from "fast-check";
import { zipSync } from "fflate";
import { joinBytes } from "../../engine/formats/byte_writer.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { readMap, writeMap } from "../../engine/formats/map.ts";
import { repairMap } from "../../engine/formats/map_repair.ts";
import type { BuildMap } from "../../engine/formats/map_schema.ts";
import { hasReference, referenceFiles, referencePath } from "../support/gates.ts";
import { assertRefused, encode, ramp, twoRoomMap, warningsOf } from "../support/made_up_files.ts";
import { assertResultOrRefusal, mutationsOf } from "../support/mutation.ts";
import { playableReferenceMap, referenceMap } from "../support/reference.ts";

/** Damages the two rooms, repairs them, and checks that there is just one warning. */
function repaired(damage: (map: BuildMap) => unknown, warning: RegExp, version = 7) {
  const map = twoRoomMap(version);
  damage(map);
  const warnings = warningsOf((report) => repairMap(map, "a.map", report));
  assert.equal(warnings.length, 1, warnings.join("\n"));
  assert.match(warnings[0], warning);
  return map;
}

function assertSafe({ sector, wall, sprite, start, sectorCount, wallCount }: BuildMap) {
  const within = (values: Iterable<number>, lowest: number, limit: number) =>
    assert.ok([...values].every((value) => value >= lowest && value < limit));
  within(sector.firstWall, 0, wallCount);
  sector.wallCount.forEach((count, index) => within([count], 0, wallCount - sector.firstWall[index] + 1));
  within(wall.nextPoint, 0, wallCount);
  within(wall.nextWall, NONE, wallCount);
  within(wall.nextSector, -32768, sectorCount);
  within([...sprite.sector, start.sector], 0, sectorCount);
  within(sprite.status, 0, 1024);
  within([...sprite.tile, ...wall.tile, ...sector.floorTile, ...sector.ceilingTile], 0, 32768);
}

Deno.test("a map has the record sizes of the format, and bytes after its last sprite are kept", () => {
  const bytes = writeMap(twoRoomMap());
  assert.equal(bytes.length, 20 + 3 * 2 + 2 * 40 + 8 * 32 + 2 * 44);
  const padded = joinBytes([bytes, ramp(50)]), map = readMap(padded, "a.map");
  assert.deepEqual(map, { ...twoRoomMap(), trailer: ramp(50) });
  assert.deepEqual(writeMap(map), padded);
  assert.deepEqual(warningsOf((report) => repairMap(map, "a.map", report)), []);
});

Deno.test("a file that is no map is named for what it is", () => {
  const cases: [Uint8Array, RegExp][] = [
    [zipSync({ "a.map": ramp(9) }), /^a\.map: this is a ZIP archive, not a Build map$/],
    [encode("// Quake\r\n{\r\n"), /this is a text file/],
    [new Uint8Array(), /this is an empty file/],
    [writeMap(twoRoomMap()).fill(3, 0, 1), /map version 3 is not supported/],
    [writeMap(twoRoomMap()).subarray(0, 200), /cut short in its 8 walls/],
    [writeMap(twoRoomMap()).fill(255, 20, 22), /claims 65535 sectors; the limit is 4096/],
  ];
  for (const [bytes, message] of cases) assertRefused(() => readMap(bytes, "a.map"), message);
});

Deno.test("version 9 loads with one message", () => {
  repaired(() => {}, /^a\.map: stacked rooms .* are not supported/, 9);
});

Deno.test("a sprite with no sector gets the one that it is in, or the nearest", () => {
  const warning = /^a\.map: sprite 1 at \(\d+, 2000\): has a sector that does not exist/;
  assert.equal(repaired((map) => map.sprite.sector[1] = -1, warning).sprite.sector[1], 1);
  assert.equal(repaired((map) => (map.sprite.sector[1] = 4095, map.sprite.x[1] = 9000), warning).sprite.sector[1], 1);
});

Deno.test("a sprite's wrong sector is corrected, unless DOS could play the map", () => {
  const damage = (map: BuildMap) => map.sprite.sector[1] = 0,
    warning = /sprite 1 at \(6000, 2000\): names the wrong sector/;
  assert.deepEqual([7, 8].map((version) => repaired(damage, warning, version).sprite.sector[1]), [0, 1]);
});

Deno.test("the start is put in a sector", () => {
  assert.equal(repaired((map) => map.start.sector = -1, /start at \(2048, 2048\) names sector -1/).start.sector, 0);
  const { start } = repaired((map) => map.start.x = 20000, /start at \(20000, 2048\) lies outside/);
  assert.deepEqual([start.x, start.y, start.sector], [6144, 2048, 1]);
});

Deno.test("a wall with no partner stays open, and one that leads nowhere turns solid", () => {
  const { wall } = repaired((map) => map.wall.nextWall[1] = -56, /wall 1 at \(4096, 0\): has no partner wall/);
  assert.deepEqual([wall.nextWall[1], wall.nextSector[1]], [NONE, 1]);
  assert.equal(repaired((map) => map.wall.nextSector[1] = 9, /wall 1 .* made it solid/).wall.nextSector[1], NONE);
});

Deno.test("short sectors and open loops are reported; ends that do not exist are mended", () => {
  repaired((map) => {
    map.sector.wallCount[1] = 2;
    map.wall.nextPoint[5] = 4;
    map.sprite.x[1] = 1000;
    map.sprite.sector[1] = 0;
  }, /sector 1 at \(4096, 0\): has fewer than three walls/);
  repaired((map) => map.wall.nextPoint[0] = 4, /wall 1 at \(4096, 0\): starts a loop that never closes/);
  for (const wall of [0, 1, 3, 4, 7]) {
    const map = repaired((map) => map.wall.nextPoint[wall] = 999, /closed its loop/);
    assert.deepEqual(map.wall.nextPoint, twoRoomMap().wall.nextPoint);
  }
});

Deno.test("tiles, statuses and wall ranges that do not exist are mended", () => {
  assertSafe(repaired((map) => map.sprite.tile[0] = -3, /sprite 0 .* negative tile/));
  assertSafe(repaired((map) => map.sprite.status[0] = 1024, /sprite 0 .* status/));
  assertSafe(repaired((map) => map.sector.wallCount[1] = 50, /sector 1 .* claims walls/));
});

Deno.test("a long list of one fault is cut short", () => {
  const map = twoRoomMap();
  map.wall.tile.fill(-1);
  assert.match(
    warningsOf((report) => repairMap(map, "a.map", report))[3],
    /^a\.map: 5 more walls: has a negative tile/,
  );
});

Deno.test("a damaged map is refused, or comes out of repair with every index in range", () => {
  const maps = fc.oneof(...[4, 5, 6, 7, 8, 9].map((version) => mutationsOf(writeMap(twoRoomMap(version)))));
  assertResultOrRefusal(maps, /^a\.map$/, (bytes) => {
    const map = readMap(bytes, "a.map");
    assert.deepEqual(writeMap(map), bytes);
    repairMap(map, "a.map", () => {});
    assertSafe(map);
  }, 1200);
});

Deno.test("every reference map is written back byte for byte, and can be repaired", { ignore: !hasReference }, () => {
  for (const folder of ["maps", "odd-maps", "large-maps", "lameduke"]) {
    for (const name of referenceFiles(folder)) {
      assert.deepEqual(writeMap(referenceMap(name, folder)), Deno.readFileSync(referencePath(folder, name)), name);
      assertSafe(playableReferenceMap(name, folder));
    }
  }
});

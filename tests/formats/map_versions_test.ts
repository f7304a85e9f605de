import assert from "node:assert/strict";
import { joinBytes } from "../../engine/formats/byte_writer.ts";
import { type MapFile, readMap, writeMap } from "../../engine/formats/map.ts";
import { convertMap } from "../../engine/formats/map_convert.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { MAP_LAYOUTS, MAP_TABLES } from "../../engine/formats/map_layouts.ts";
import { recordBytes } from "../../engine/formats/records.ts";
import { createTileMetrics } from "../../engine/formats/tile_metrics.ts";
import { createBoard } from "../../engine/geometry/board.ts";
import { floorZAt } from "../../engine/geometry/slope.ts";
import { assertRefused, ramp, twoRoomMap, warningsOf } from "../support/made_up_files.ts";

const SIZES = { 4: [32, 32, 40], 5: [37, 35, 38], 6: [37, 32, 43], 7: [40, 32, 44], 8: [40, 32, 44], 9: [40, 32, 44] };

/** A file with one record in each table, in which each byte of a record is its offset plus one. */
function numberedFile(version: keyof typeof SIZES) {
  const one = Uint8Array.of(1, 0),
    records = SIZES[version].map((size) => Uint8Array.from({ length: size }, (_, at) => at + 1));
  const body = version === 4 ? [one, one, one, ...records] : records.flatMap((record) => [one, record]);
  return joinBytes([Uint8Array.of(version, 0, 0, 0), ramp(16), ...body, ramp(12)]);
}

const word = (offset: number) => offset + 1 | offset + 2 << 8;

const inVersion = (version: number): MapFile => ({ ...readMap(writeMap(twoRoomMap(5)), "a.map"), version });

function converted(map: MapFile, version: number) {
  let result = map;
  const losses = warningsOf((report) => result = convertMap(map, version, "a.map", report));
  return { ...result, losses: losses.map((loss) => loss.replace(`a.map: version ${version} loses `, "")) };
}

Deno.test("each version has its record sizes, and every byte comes back", () => {
  for (const version of [4, 5, 6, 7, 8, 9] as const) {
    assert.deepEqual(MAP_TABLES.map((table) => recordBytes(MAP_LAYOUTS[version][table])), SIZES[version]);
    assert.deepEqual(writeMap(readMap(numberedFile(version), "a.map")), numberedFile(version));
  }
});

Deno.test("fields of versions 4, 5 and 6 lie at their offsets", () => {
  const offsets = [[4, 24, 20, 16, 32], [5, 6, 21, 16, 32], [6, 6, 10, 21, 37]] as const;
  for (const [version, ...places] of offsets) {
    const { sector, wall, sprite } = readMap(numberedFile(version), "a.map");
    assert.deepEqual([sector.floorTile[0], wall.nextSector[0], sprite.tile[0], sprite.lotag[0]], places.map(word));
  }
});

Deno.test("a slope of version 6 is 32 times as steep as its number", () => {
  const map = inVersion(6);
  [map.sector.floorFlags[0], map.sector.floorSlope[0]] = [SurfaceFlag.Sloped, 128];
  assert.equal(floorZAt(createBoard(map, createTileMetrics()), 0, 2048, 1024), 1024 * 16);
  const newer = converted(map, 7);
  assert.deepEqual([newer.sector.floorSlope[0], newer.losses], [4096, []]);
  assert.deepEqual(writeMap(converted(newer, 6)), writeMap(map));
  newer.sector.floorSlope[0]++;
  assert.deepEqual(converted(newer, 6).losses, ["the exact steepness of 1 slope"]);
});

Deno.test("a heightmap never becomes a slope, nor a slope a heightmap", () => {
  for (const [from, to, loss] of [[5, 7, "heightmap"], [4, 6, "heightmap"], [7, 5, "slope"]] as const) {
    const map = inVersion(from);
    [map.sector.floorFlags[1], map.sector.floorSlope[1]] = [SurfaceFlag.Sloped | SurfaceFlag.FlipX, 100];
    const { sector, losses } = converted(map, to);
    assert.deepEqual([sector.floorFlags[1], sector.floorSlope[1]], [SurfaceFlag.FlipX, 0]);
    assert.deepEqual(losses, [`1 ${loss}, now level`]);
    assert.equal(map.sector.floorSlope[1], 100);
  }
});

Deno.test("a conversion names each field that it loses, and the extra data", () => {
  const map = { ...inVersion(7), trailer: ramp(5) };
  [map.wall.palette[3], map.sprite.flags[1]] = [2, 257];
  assert.deepEqual(converted(map, 5).losses, [
    "the 5 bytes after the last sprite",
    "the palette of 1 wall, first wall 3",
    "some flags of 1 sprite, first sprite 1",
  ]);
  assert.deepEqual([converted(map, 8).losses, converted(map, 8).trailer], [[], ramp(5)]);
  assert.match(converted({ ...map, version: 9 }, 8).losses.join(), /stacked rooms.*5 bytes/);
});

Deno.test("walls and sprites of version 5 take their sector's palette along", () => {
  const map = inVersion(5);
  map.sector.floorPalette[1] = 6;
  const newer = converted(map, 7);
  assert.deepEqual([[...newer.wall.palette], [...newer.sprite.palette]], [[0, 0, 0, 0, 6, 6, 6, 6], [0, 6]]);
  assert.deepEqual([converted(newer, 5).losses, writeMap(converted(newer, 5))], [[], writeMap(map)]);
});

Deno.test("a map too large for a version is refused", () => {
  const large = readMap(writeMap({ ...twoRoomMap(8), sectorCount: 1025 }), "a.map");
  assertRefused(() => converted(large, 7), /1025 sectors; version 7 holds 1024/);
});

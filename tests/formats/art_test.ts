import assert from "node:assert/strict";
import * as fc from "fast-check";
import { loadTiles, readArt, writeArt } from "../../engine/formats/art.ts";
import { joinBytes } from "../../engine/formats/byte_writer.ts";
import { loadPalette, readLookup, readPalette } from "../../engine/formats/palette.ts";
import { hasReference } from "../support/gates.ts";
import {
  assertRefused,
  encode,
  filesOf,
  ramp,
  sampleArt,
  sampleLookup,
  samplePalette,
} from "../support/made_up_files.ts";
import { assertResultOrRefusal, mutationsOf } from "../support/mutation.ts";
import { referencePalette, referenceTiles } from "../support/reference.ts";

Deno.test("ART keeps metrics and pixels, with or without its prefix", () => {
  const { firstTile, tiles } = readArt(sampleArt(256), "a.art");
  assert.deepEqual(writeArt(firstTile, tiles), sampleArt(256));
  assert.deepEqual(readArt(joinBytes([encode("BUILDART"), sampleArt(256)]), "a.art"), { firstTile, tiles });
});

Deno.test("one bad ART file is reported and the rest load", () => {
  const files = filesOf({
    "tiles000.art": sampleArt(),
    "tiles001.art": sampleArt(10).subarray(0, 42),
    "TILES005.ART": sampleArt(20),
  });
  const warnings: string[] = [], tiles = loadTiles(files, (message) => warnings.push(message));
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /^TILES001\.ART: the file is cut short in tile 10/);
  assert.deepEqual([0, 10, 20].map((tile) => tiles.width[tile]), [2, 0, 2]);
  assert.deepEqual([tiles.offsetX[20], tiles.frames[20], tiles.animation[20], tiles.speed[20]], [-5, 1, 2, 9]);
  assert.equal(tiles.pixels[tiles.start[22]], 77);
});

Deno.test("a palette loads with its swaps, or without LOOKUP.DAT", () => {
  const palette = loadPalette(
    filesOf({ "palette.dat": joinBytes([samplePalette(), ramp(8192)]), "lookup.dat": sampleLookup() }),
  );
  assert.deepEqual([palette.shadeCount, palette.blend, palette.swaps.get(2)], [32, ramp(65536, 251), ramp(256, 2)]);
  assert.equal(palette.extraColors.ending[0], 4);
  const plain = loadPalette(filesOf({ "palette.dat": samplePalette() }));
  assert.deepEqual([plain.swaps.size, plain.extraColors.water], [0, plain.colors]);
  assertRefused(() => loadPalette(filesOf({})), /^PALETTE\.DAT: not found/);
});

Deno.test("the oldest palettes have half a blend table, which is mirrored", () => {
  const { shadeCount, blend } = readPalette(joinBytes([ramp(768, 64), ramp(8192), ramp(32640)]), "old.dat");
  assert.deepEqual([shadeCount, blend[9], blend[9 * 256], blend[200 * 257]], [32, 8, 8, 200]);
});

Deno.test("damaged art and palettes are read or refused", () => {
  const art = fc.oneof(mutationsOf(sampleArt()), mutationsOf(joinBytes([encode("BUILDART"), sampleArt()])));
  const palettes = fc.oneof(mutationsOf(samplePalette()), mutationsOf(ramp(41600, 64)));
  assertResultOrRefusal(art, /^a$/, (bytes) => readArt(bytes, "a"));
  assertResultOrRefusal(palettes, /^a$/, (bytes) => readPalette(bytes, "a"));
  assertResultOrRefusal(mutationsOf(sampleLookup()), /^a$/, (bytes) => readLookup(bytes, "a"));
});

Deno.test("the reference art and palette load", { ignore: !hasReference }, () => {
  const { width, height, pixels } = referenceTiles();
  assert.equal(width.reduce((total, columns, tile) => total + columns * height[tile], 0), pixels.length);
  assert.equal(referencePalette().swaps.size, 25);
});

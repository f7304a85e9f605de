import assert from "node:assert/strict";
import { readTileSizes } from "../../content/art/tile_sizes.ts";
import { PICKUP_TILES } from "../../content/art/sprite_tiles.ts";
import { CREATURES, DEATH_FRAMES, VIEWS, WALK_FRAMES } from "../../content/creatures/roster.ts";
import { COLOURS, FIRST_GLOWING, rampSpan } from "../../content/palette/colours.ts";
import { inHandTiles } from "../../content/sprites/in_hand.ts";
import { TEXTURE_NAMES, textureTile } from "../../content/textures/mod.ts";
import { TRANSPARENT } from "../../engine/formats/art.ts";
import { loadPalette } from "../../engine/formats/palette.ts";
import { builtInFiles } from "../../content/mod.ts";
import { data } from "./proving_ground.ts";

const { tiles } = data;
const pixelsOf = (tile: number) =>
  tiles.pixels.subarray(tiles.start[tile], tiles.start[tile] + tiles.width[tile] * tiles.height[tile]);
const isVisible = (tile: number) => pixelsOf(tile).some((index) => index !== TRANSPARENT);
const run = (first: number, count: number) => Array.from({ length: count }, (_, step) => first + step);
const distinct = (numbers: number[]) => new Set(numbers.map((tile) => pixelsOf(tile).join())).size;

Deno.test("every tile that Duke has is there, and those that maps place have its size", () => {
  const sizes = readTileSizes();
  for (const tile of sizes.keys()) assert.ok(tiles.width[tile] > 0, `tile ${tile}`);
  const placed = [
    ...[...sizes.keys()].filter((tile) => tile < 1400),
    ...Object.values(CREATURES).map(({ tile }) => tile),
  ];
  for (const tile of placed) {
    assert.deepEqual(
      [tiles.width[tile], tiles.height[tile]],
      [sizes.get(tile)!.width, sizes.get(tile)!.height],
      `tile ${tile}`,
    );
  }
});

Deno.test("pickups can be seen, and the editor's markers cannot", () => {
  assert.deepEqual(Object.values(PICKUP_TILES).filter((tile) => !isVisible(tile)), []);
  assert.deepEqual(run(1, 10).filter(isVisible), []);
});

Deno.test("no two textures are alike", () => {
  assert.equal(distinct(TEXTURE_NAMES.map(textureTile)), TEXTURE_NAMES.length);
});

Deno.test("each creature has a picture of its own for every step, blow and stage of its fall", () => {
  for (const [name, { walk, attack, pain }] of Object.entries(CREATURES)) {
    const frames = [...run(walk, WALK_FRAMES * VIEWS), ...run(attack, 2 * VIEWS), ...run(pain, DEATH_FRAMES + 1)];
    assert.ok(frames.every(isVisible), name);
    assert.equal(distinct(frames), frames.length, name);
  }
});

Deno.test("the offsets of what the player holds fit an ART file", () => {
  for (const [tile, { width, height, anchorX, anchorY }] of inHandTiles()) {
    assert.deepEqual(
      [tiles.offsetX[tile], tiles.offsetY[tile]],
      [anchorX - (width >> 1), anchorY - (height >> 1)],
      `tile ${tile}`,
    );
  }
});

Deno.test("shading ends in darkness but spares lamps, and the keys' swaps repaint blue", () => {
  const { shades, shadeCount, swaps } = loadPalette(builtInFiles()), darkest = shades.subarray((shadeCount - 1) * 256);
  assert.equal(COLOURS.length, 256);
  for (let index = 0; index < FIRST_GLOWING; index++) assert.ok(COLOURS[darkest[index]] < 0x0a0000);
  assert.deepEqual([...darkest.subarray(FIRST_GLOWING)], run(FIRST_GLOWING, 16));
  assert.equal(swaps.get(21)![rampSpan("blue").first], rampSpan("red").first);
  assert.equal(swaps.get(23)![rampSpan("blue").first], rampSpan("yellow").first);
});

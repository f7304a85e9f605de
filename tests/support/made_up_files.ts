/** Small valid files of each format. */
import assert from "node:assert/strict";
import { writeArt } from "../../engine/formats/art.ts";
import { createColumns, NONE } from "../../engine/formats/columns.ts";
import { createFiles } from "../../engine/formats/files.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { type BuildMap, SECTOR_SCHEMA, SPRITE_SCHEMA, WALL_SCHEMA } from "../../engine/formats/map_schema.ts";
import { EXTRA_COLORS, type Lookup, writeLookup, writePalette } from "../../engine/formats/palette.ts";

export const encode = (text: string) => new TextEncoder().encode(text);

export const filesOf = (contents: Record<string, string | Uint8Array>) =>
  createFiles(Object.entries(contents).map(([name, data]) => [name, typeof data === "string" ? encode(data) : data]));

export const ramp = (length: number, modulus = 256) => Uint8Array.from({ length }, (_, index) => index % modulus);

/** Two rooms of 4,096 units side by side, joined by walls 1 and 7. The start is in the west one, a sprite in each. */
export function twoRoomMap(version = 7): BuildMap {
  const sector = createColumns(SECTOR_SCHEMA, 2), wall = createColumns(WALL_SCHEMA, 8);
  const sprite = createColumns(SPRITE_SCHEMA, 2);
  sector.firstWall.set([0, 4]);
  sector.wallCount.fill(4);
  sector.ceilingZ.fill(-32768);
  wall.x.set([0, 4096, 4096, 0, 4096, 8192, 8192, 4096]);
  wall.y.set([0, 0, 4096, 4096, 0, 0, 4096, 4096]);
  wall.nextPoint.set([1, 2, 3, 0, 5, 6, 7, 4]);
  wall.nextWall.set([NONE, 7, NONE, NONE, NONE, NONE, NONE, 1]);
  wall.nextSector.set([NONE, 1, NONE, NONE, NONE, NONE, NONE, 0]);
  sprite.x.set([1000, 6000]);
  sprite.y.fill(2000);
  sprite.sector.set([0, 1]);
  const start = { x: 2048, y: 2048, z: -10240, angle: 0, sector: 0 };
  return { version, start, sectorCount: 2, wallCount: 8, spriteCount: 2, sector, wall, sprite };
}

export const sampleArt = (firstTile = 0) =>
  writeArt(firstTile, [
    { width: 2, height: 3, pixels: ramp(6), offsetX: -5, frames: 1, animation: 2, speed: 9 },
    undefined,
    {
      width: 1,
      height: 1,
      pixels: Uint8Array.of(77),
    },
  ]);

export const samplePalette = () =>
  writePalette({ colors: ramp(768, 64), shadeCount: 32, shades: ramp(32 * 256), blend: ramp(65536, 251) });

export const sampleLookup = () =>
  writeLookup({
    swaps: new Map([[9, ramp(256, 9)], [2, ramp(256, 2)]]),
    extraColors: Object.fromEntries(
      EXTRA_COLORS.map((name, index) => [name, new Uint8Array(768).fill(index)]),
    ) as unknown as Lookup["extraColors"],
  });

/** Runs `work` and gives what it reported. */
export function warningsOf(work: (report: (message: string) => void) => unknown) {
  const warnings: string[] = [];
  work((message) => warnings.push(message));
  return warnings;
}

export function assertRefused(work: () => unknown, message: RegExp) {
  assert.throws(work, (error) => {
    assert.ok(error instanceof InputError, error as Error);
    assert.match(error.message, message);
    return true;
  });
}

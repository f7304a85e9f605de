import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as edit from "../../engine/edit/mod.ts";
import { between, cornerOf, sideOf, wallsOf } from "../../engine/edit/plane.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { type MapFile, readMap, writeMap } from "../../engine/formats/map.ts";
import { convertMap } from "../../engine/formats/map_convert.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { ceilingZAt, floorZAt } from "../../engine/geometry/slope.ts";
import type { Board } from "../../engine/geometry/board.ts";
import { hasReference, referenceFiles, referencePath } from "../support/gates.ts";

const at = (x: number, y: number) => ({ x: 512 * x, y: 512 * y });
const box = (x: number, y: number, w: number, h: number) => [at(x, y), at(x + w, y), at(x + w, y + h), at(x, y + h)];
const twoRooms = () => edit.drawSector(edit.drawSector(edit.emptyMap(), box(-2, -2, 8, 8)), box(6, 0, 4, 4));
const damage = (map: MapFile) => edit.findProblems(map).filter(({ isDamage }) => isDamage);
const areas = (map: MapFile) =>
  Array.from({ length: map.sectorCount }, (_, sector) =>
    wallsOf(map, sector).reduce(
      (sum, wall) => sum + sideOf(at(0, 0), cornerOf(map, wall), cornerOf(map, map.wall.nextPoint[wall])),
      0,
    ) / 2 / 512 ** 2);

Deno.test("drawing adds rooms, islands and halves, and joining and deleting take them away", () => {
  const map = twoRooms(), island = edit.drawSector(map, box(0, 0, 2, 2));
  assert.deepEqual(areas(map), [64, 16]);
  assert.deepEqual([...map.wall.nextSector].filter((sector) => sector >= 0), [1, 0]);
  assert.deepEqual([areas(island), island.start.sector], [[60, 16, 4], edit.sectorAt(island, island.start)]);
  assert.deepEqual(areas(edit.splitSector(map, [at(-2, 1), at(10, 1)])), [24, 4, 40, 12]);
  assert.deepEqual(areas(edit.splitSector(map, [at(10, 0), at(12, 0), at(12, 4), at(10, 4)])), [64, 16, 8]);
  assert.deepEqual(areas(edit.drawSector(map, box(9, 1, 2, 2))), [64, 14, 2, 2]);
  assert.deepEqual(areas(edit.joinSectors(map, 0, 1)), [80]);
  assert.deepEqual(writeMap(edit.joinSectors(island, 0, 2)), writeMap(map));
  const pillar = edit.deleteObjects(island, { sector: [2] });
  assert.deepEqual(areas(edit.drawSector(pillar, box(0, 0, 2, 2))), [60, 16, 4]);
  assert.equal(edit.paste(map, map, { sector: [1] }, at(4, 0)).wall.nextSector.filter((to) => to >= 0).length, 4);
});

Deno.test("splitting, islands and joining leave a slope where it was", () => {
  const slopes = { floorSlope: 2048, ceilingSlope: -1024 };
  const flags = { floorFlags: SurfaceFlag.Sloped, ceilingFlags: SurfaceFlag.Sloped };
  const ramp = edit.setFields(twoRooms(), "sector", [0], { ...slopes, ...flags });
  const heights = (map: MapFile) =>
    [at(-1, -1), at(1, 1), at(5, -1), at(-1, 5), at(5, 5)].map((spot) =>
      [floorZAt, ceilingZAt].map((zAt) => zAt(map as unknown as Board, edit.sectorAt(map, spot), spot.x, spot.y))
    );
  const across = edit.splitSector(ramp, [at(-2, 3), at(6, 3)]);
  const edited = [
    across,
    edit.splitSector(ramp, [at(2, -2), at(2, 6)]),
    edit.splitSector(ramp, [at(-2, 5), at(5, -2)]),
    edit.drawSector(ramp, box(0, 0, 2, 2)),
    edit.joinSectors(across, 0, 2),
    edit.joinSectors(across, 2, 0),
  ];
  assert.notDeepEqual(heights(ramp)[0], heights(ramp)[4]);
  for (const map of edited) assert.deepEqual([heights(map), damage(map)], [heights(ramp), []]);
});

Deno.test("a change of version is a step, which can be undone", () => {
  const toVersion = (map: MapFile, version: number) => convertMap(map, version, "rooms.map", () => {});
  for (const [from, to] of [[7, 8], [5, 7], [7, 4]]) {
    const map = toVersion(twoRooms(), from), editor = new edit.MapEditor(map);
    editor.apply(toVersion, to);
    assert.deepEqual(editor.map, toVersion(map, to));
    assert.deepEqual([editor.undo(), editor.map], [true, map]);
    assert.deepEqual([editor.redo(), editor.map], [true, toVersion(map, to)]);
  }
});

Deno.test("an edit that makes no sense is refused, and is no step", () => {
  const editor = new edit.MapEditor(twoRooms()), first = editor.map;
  assert.throws(() => editor.apply(edit.splitSector, [at(-2, 1), at(1, 1)]), /wall to wall/);
  assert.throws(() => editor.apply(edit.drawSector, box(-9, -9, 30, 30)), /surround/);
  assert.throws(() => editor.apply(edit.moveObjects, { wall: [0] }, at(20, 5)), /fold/);
  assert.throws(() => editor.apply(edit.setFields, "wall", [0], { shade: 200 }), /shade cannot hold 200/);
  assert.throws(() => editor.apply(edit.addSprite, at(50, 50)), /in a sector/);
  assert.ok(editor.map === first && !editor.canUndo);
});

type Dice = [number, number, number, number];
const EDITS: Record<string, (map: MapFile, dice: Dice) => MapFile> = {
  box: (map, [a, b, c, d]) => edit.drawSector(map, box(a % 16 - 4, b % 12 - 4, c % 5 + 1, d % 5 + 1)),
  triangle: (map, [a, b, c, d]) => edit.drawSector(map, [at(a % 9, b % 9), at(c % 9, d % 9), at(a % 13, d % 7)]),
  split: (map, [a, b]) => edit.splitSector(map, [cornerOf(map, a % map.wallCount), cornerOf(map, b % map.wallCount)]),
  join: (map, [a, b]) => edit.joinSectors(map, a % map.sectorCount, b % map.sectorCount),
  remove: (map, [a]) => edit.deleteObjects(map, a % 3 ? { sprite: [a % map.spriteCount] } : { sector: [a % 7] }),
  insert(map, [a]) {
    const wall = a % map.wallCount,
      { x, y } = between(cornerOf(map, wall), cornerOf(map, map.wall.nextPoint[wall]), .5);
    return edit.insertPoint(map, wall, { x: Math.round(x), y: Math.round(y) });
  },
  unpoint: (map, [a]) => edit.deletePoint(map, a % map.wallCount),
  drag: (map, [a, b, c]) => edit.moveObjects(map, { wall: [a % map.wallCount] }, at(b % 3 - 1, c % 3 - 1)),
  carry: (map, [a, b, c]) => edit.moveObjects(map, { sector: [a % map.sectorCount] }, at(b % 3 - 1, c % 3 - 1)),
  sprite: (map, [a, b, tile]) => edit.addSprite(map, at(a % 9, b % 5), { tile }),
  shade: (map, [a, b]) => edit.setFields(map, "wall", [a % map.wallCount], { shade: b % 32 }),
  paste: (map, [a, b, c]) => edit.paste(map, map, { sector: [a % map.sectorCount] }, at(b % 20, c % 20)),
  start: (map, [a, b]) => edit.placeStart(map, at(a % 9, b % 5)),
};

Deno.test("random edits keep the map valid, and undoing them all gives the first bytes", () => {
  const die = fc.nat(999), step = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.tuple(die, die, die, die));
  const made = new Map<string, number>();
  const property = fc.property(fc.array(step, { maxLength: 40, size: "max" }), (steps) => {
    const editor = new edit.MapEditor(twoRooms()), states = [writeMap(editor.map)];
    for (const [name, dice] of steps) {
      const before = editor.map;
      try {
        editor.apply(EDITS[name], dice);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
      assert.deepEqual(writeMap(before), states.at(-1));
      if (editor.map === before) continue;
      made.set(name, (made.get(name) ?? 0) + 1);
      states.push(writeMap(editor.map));
      assert.deepEqual(damage(readMap(states.at(-1)!, name)), []);
      assert.ok(areas(editor.map).every((area) => area > 0));
    }
    for (const bytes of states.toReversed()) {
      assert.deepEqual(writeMap(editor.map), bytes);
      assert.equal(editor.undo(), bytes !== states[0]);
    }
    while (editor.redo());
    assert.deepEqual(writeMap(editor.map), states.at(-1));
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
  for (const name in EDITS) assert.ok(made.get(name)! > 30, `${name} was made ${made.get(name)} times`);
});

Deno.test("every reference map is the same after an edit and its undoing", { ignore: !hasReference }, () => {
  for (const folder of ["lameduke", "maps", "odd-maps", "large-maps", "kenbuild"]) {
    for (const name of referenceFiles(folder).filter((name) => /\.map$/i.test(name))) {
      const bytes = Deno.readFileSync(referencePath(folder, name)), editor = new edit.MapEditor(readMap(bytes, name));
      editor.apply(edit.moveObjects, { sector: Array.from(editor.map.sector.floorZ.keys()) }, at(1, 1));
      try {
        editor.apply(edit.drawSector, box(9000, 9000, 2, 2));
      } catch (error) {
        assert.match(String(error), /version 9|not its own|does not exist|at most/, name);
      }
      assert.notDeepEqual(writeMap(editor.map), bytes, name);
      while (editor.undo());
      assert.deepEqual(writeMap(editor.map), bytes, name);
    }
  }
});

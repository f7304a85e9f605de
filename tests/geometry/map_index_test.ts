import assert from "node:assert/strict";
import * as fc from "fast-check";
import { restore, snapshot } from "../../components/snapshot.ts";
import { createTileMetrics } from "../../engine/formats/tile_metrics.ts";
import { type Board, createBoard } from "../../engine/geometry/board.ts";
import { isInFront, missesBox, squareReachesBehind } from "../../engine/geometry/lines.ts";
import { findSector, isInside } from "../../engine/geometry/locate.ts";
import { Among, searchWalls } from "../../engine/geometry/search.ts";
import { dragPoint } from "../../engine/geometry/walls.ts";
import { cross } from "../../engine/math/fixed.ts";
import { Lab, step } from "../../mod.ts";
import { madeUpData, makeMap, makeWorld } from "../support/room.ts";

const ROOMS = 40, WALLS = 4 * ROOMS, SIZE = 2000;
const anyWall = fc.nat(WALLS - 1), anyX = fc.integer({ min: -4000, max: 90_000 });
const anyY = fc.integer({ min: -4000, max: 6000 });

/** A row of rooms, longer than the strips' period, with some loops broken and some corners dragged away. */
const anyBoard = fc.record({
  flaws: fc.array(fc.tuple(anyWall, anyWall), { maxLength: 2 }),
  overlap: fc.nat(3),
  drags: fc.array(fc.tuple(anyWall, anyX, anyY), { maxLength: 6 }),
}).map(({ flaws, overlap, drags }) => {
  const map = makeMap({ size: SIZE, rooms: Array(ROOMS).fill({}) });
  for (const [wall, next] of flaws) map.wall.nextPoint[wall] = next;
  map.sector.wallCount[7] += overlap;
  const board = createBoard(map, createTileMetrics());
  for (const [wall, x, y] of drags) dragPoint(board, wall, x, y);
  return board;
});

function edgesOf({ sector, wall }: Board, index: number, x: number, y: number) {
  return Array.from({ length: sector.wallCount[index] }, (_, place) => {
    const own = sector.firstWall[index] + place, next = wall.nextPoint[own];
    return { own, x1: wall.x[own] - x, y1: wall.y[own] - y, x2: wall.x[next] - x, y2: wall.y[next] - y };
  });
}

Deno.test("a point is in the sectors that a visit to every wall finds", () => {
  fc.assert(
    fc.property(anyBoard, fc.array(fc.tuple(anyX, anyY), { minLength: 20 }), (board, points) => {
      for (const [x, y] of points) {
        const holds = Array.from(
          { length: ROOMS },
          (_, sector) =>
            edgesOf(board, sector, x, y).filter(({ x1, y1, x2, y2 }) =>
                  (y1 ^ y2) < 0 && ((x1 ^ x2) >= 0 ? x1 : cross(x1, y2, x2, y1) ^ y2) < 0
                ).length % 2 === 1,
        );
        assert.deepEqual(holds.map((_, sector) => isInside(board, sector, x, y)), holds);
        assert.equal(findSector(board, x, y, -1), holds.lastIndexOf(true));
      }
    }),
    { seed: 10, numRuns: 200 },
  );
});

Deno.test("a search finds the walls that a visit to every wall finds, in their order", () => {
  const anySearch = fc.tuple(anyX, anyY, fc.integer({ min: 0, max: 2600 }));
  fc.assert(
    fc.property(anyBoard, fc.array(anySearch, { minLength: 10 }), (board, searches) => {
      for (const [x, y, radius] of searches) {
        const body = Object.assign(board.workspace.body, { x, y, searchX: x, searchY: y, searchRadius: radius });
        for (let sector = 0; sector < ROOMS; sector++) {
          const walls = edgesOf(board, sector, x, y).filter(({ x1, y1, x2, y2 }) =>
            !missesBox(x1, y1, x2, y2, -radius, -radius, radius, radius) && isInFront(-x1, -y1, x2 - x1, y2 - y1) &&
            squareReachesBehind(-x1, -y1, radius, x2 - x1, y2 - y1)
          ).map(({ own }) => own);
          const found = (
            among: number,
          ) => [...board.workspace.foundWalls.subarray(0, searchWalls(board, body, sector, among))];
          assert.deepEqual(found(Among.Walls), walls);
          assert.deepEqual(found(Among.Portals), walls.filter((wall) => board.wall.nextSector[wall] >= 0));
        }
      }
    }),
    { seed: 11, numRuns: 150 },
  );
});

Deno.test("walls that a snapshot of another world moves are found where they now are", () => {
  const world = makeWorld(), twin = makeWorld();
  for (const wall of [1, 2]) dragPoint(world, wall, 20_000, world.wall.y[wall]);
  restore(twin, snapshot(world));
  assert.equal(findSector(twin, 19_000, 100, -1), 0);
});

Deno.test("so are walls that an experiment moves by hand", () => {
  const lab = Lab.room({}, { data: madeUpData() }), { wall } = lab.world;
  wall.x[1] = wall.x[2] = 20_000;
  lab.play();
  assert.equal(findSector(lab.world, 19_000, 100, -1), 0);
});

Deno.test("and walls that a plain world's owner moves, or that are moved before a tic is taken system by system", () => {
  const lab = Lab.room({}, { data: madeUpData() }), plain = makeWorld();
  for (const [world, play] of [[plain, () => step(plain)], [lab.world, () => lab.stepSystem()]] as const) {
    world.wall.x[1] = world.wall.x[2] = 20_000;
    play();
    assert.equal(findSector(world, 19_000, 100, -1), 0);
  }
});

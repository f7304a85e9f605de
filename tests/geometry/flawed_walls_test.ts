import assert from "node:assert/strict";
import { createTileMetrics } from "../../engine/formats/tile_metrics.ts";
import { createBoard } from "../../engine/geometry/board.ts";
import { dragPoint, previousWall } from "../../engine/geometry/walls.ts";
import { twoRoomMap } from "../support/made_up_files.ts";

Deno.test("a wall whose loop never comes back is its own previous wall", () => {
  const board = createBoard(twoRoomMap(), createTileMetrics());
  board.wall.nextPoint[3] = 1;
  assert.deepEqual([0, 1, 4].map((wall) => previousWall(board, wall)), [0, 0, 7]);
});

Deno.test("a drag that falls into a circuit round another corner does not go round the other way", () => {
  const board = createBoard(twoRoomMap(), createTileMetrics());
  board.wall.nextWall.set([5, 7, -1, -1, 7, -1, -1, 1]);
  dragPoint(board, 1, 99, 99);
  assert.deepEqual([...board.wall.x.keys()].filter((wall) => board.wall.x[wall] === 99), [1, 4]);
});

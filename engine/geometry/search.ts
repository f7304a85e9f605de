/** The walls that a body's search square reaches through, which moves and height probes both start from. */
import type { Board } from "./board.ts";
import { isInFront, missesBox, squareReachesBehind } from "./lines.ts";
import { bitsBetween, firstIn, groupOf } from "./strips.ts";
import type { Body } from "./workspace.ts";

export const Among = { Walls: 0, Portals: 1 } as const;

/** Lists, in the workspace's `foundWalls`, a sector's walls that face the body and cut its search. Gives how many. */
export function searchWalls(board: Board, body: Body, sector: number, among: number): number {
  const { x: wallX, y: wallY, nextPoint, nextSector } = board.wall, { mapIndex, foundWalls } = board.workspace;
  const { x, y, searchX, searchY, searchRadius } = body;
  const left = (searchX - searchRadius) | 0, right = (searchX + searchRadius) | 0;
  const top = (searchY - searchRadius) | 0, bottom = (searchY + searchRadius) | 0;
  const first = board.sector.firstWall[sector], last = first + board.sector.wallCount[sector] - 1;
  let count = 0;
  for (let group = groupOf(first); group <= groupOf(last); group++) {
    let bits = bitsBetween(group, first, last) & mapIndex.wallsInSquare(group, left, top, searchRadius << 1);
    for (; bits !== 0; bits &= bits - 1) {
      const wall = firstIn(group, bits);
      if (among === Among.Portals && nextSector[wall] < 0) continue;
      const next = nextPoint[wall], x1 = wallX[wall], y1 = wallY[wall], x2 = wallX[next], y2 = wallY[next];
      const dx = (x2 - x1) | 0, dy = (y2 - y1) | 0;
      if (!isInFront((x - x1) | 0, (y - y1) | 0, dx, dy) || missesBox(x1, y1, x2, y2, left, top, right, bottom)) {
        continue;
      }
      if (squareReachesBehind((searchX - x1) | 0, (searchY - y1) | 0, searchRadius, dx, dy)) foundWalls[count++] = wall;
    }
  }
  return count;
}

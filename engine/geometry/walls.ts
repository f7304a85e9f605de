/** Walking and moving the walls of a sector. */
import { NONE } from "../formats/columns.ts";
import type { Board } from "./board.ts";
import { squareTouch } from "./lines.ts";

export { Touch } from "./lines.ts";

/** One past a sector's last wall. */
export function endWall(board: Board, sector: number): number {
  return sector < 0 ? 0 : board.sector.firstWall[sector] + board.sector.wallCount[sector];
}

/**
 * On a flawed map a walk from wall to wall may fall into a circuit that misses its start. Such a walk keeps a landmark,
 * which it moves ever more rarely (Brent's method), and meeting the landmark again tells it to stop.
 */
function movesLandmark(steps: number): boolean {
  return (steps & (steps - 1)) === 0;
}

/** The wall that ends where this one starts; the wall itself if its loop never closes. */
export function previousWall(board: Board, wall: number): number {
  const { nextPoint } = board.wall;
  if (wall > 0 && nextPoint[wall - 1] === wall) return wall - 1;
  for (let other = wall, landmark = NONE, steps = 1; other !== landmark; other = nextPoint[other], steps++) {
    if (nextPoint[other] === wall) return other;
    if (movesLandmark(steps)) landmark = other;
  }
  return wall;
}

function moveStart(board: Board, wall: number, x: number, y: number): void {
  if (board.wall.x[wall] === x && board.wall.y[wall] === y) return;
  board.wall.x[wall] = x;
  board.wall.y[wall] = y;
  board.workspace.mapIndex.move(wall, x, y);
}

/** Moves a wall's start, along with that of every wall that shares the corner. */
export function dragPoint(board: Board, wall: number, x: number, y: number): void {
  if (wall < 0 || wall >= board.wallCount) return;
  const { nextWall, nextPoint } = board.wall;
  // Go round the corner one way; if a solid wall stops that short, go round the other way too.
  for (let current = wall, landmark = wall, steps = 1;; steps++) {
    moveStart(board, current, x, y);
    if (nextWall[current] < 0) break;
    current = nextPoint[nextWall[current]];
    if (current === wall || current === landmark) return;
    if (movesLandmark(steps)) landmark = current;
  }
  for (let current = wall, landmark = wall, steps = 1;; steps++) {
    current = nextWall[previousWall(board, current)];
    if (current < 0 || current === wall || current === landmark) return;
    moveStart(board, current, x, y);
    if (movesLandmark(steps)) landmark = current;
  }
}

/** Whether a square touches a wall, as a `Touch`. */
export function clipInsideBox(board: Board, x: number, y: number, wall: number, radius: number): number {
  const { x: wallX, y: wallY } = board.wall;
  const next = board.wall.nextPoint[wall];
  return squareTouch(x, y, radius, wallX[wall], wallY[wall], wallX[next], wallY[next]);
}

function nearestNeighbour(board: Board, sector: number, heights: Int32Array, z: number, direction: number): number {
  let nearest = NONE, nearestGap = Infinity;
  for (let wall = board.sector.firstWall[sector], end = endWall(board, sector); wall < end; wall++) {
    const neighbour = board.wall.nextSector[wall];
    const gap = neighbour < 0 ? 0 : (heights[neighbour] - z) * direction;
    if (gap > 0 && gap < nearestGap) {
      nearest = neighbour;
      nearestGap = gap;
    }
  }
  return nearest;
}

/** The adjoining sector whose entry in `heights` (`floorZ` or `ceilingZ`) is nearest above z, or NONE. */
export function neighbourAbove(board: Board, sector: number, heights: Int32Array, z: number): number {
  return nearestNeighbour(board, sector, heights, z, -1);
}

/** The adjoining sector whose entry in `heights` (`floorZ` or `ceilingZ`) is nearest below z, or NONE. */
export function neighbourBelow(board: Board, sector: number, heights: Int32Array, z: number): number {
  return nearestNeighbour(board, sector, heights, z, 1);
}

/** Heights of floors and ceilings. A slope hinges on its sector's first wall. Sector NONE has both at 0. */
import { SurfaceFlag } from "../formats/map_flags.ts";
import { vectorLength } from "../math/distance.ts";
import { cross, dotShift, mulDivide } from "../math/fixed.ts";
import type { Board } from "./board.ts";
import { pillarAt } from "./heightmap.ts";

/** How much lower than at its hinge a slope is at a point. */
function dropAt(board: Board, sector: number, slope: number, x: number, y: number): number {
  const { wall } = board;
  const hinge = board.sector.firstWall[sector], end = wall.nextPoint[hinge];
  const hingeX = wall.x[hinge], hingeY = wall.y[hinge];
  const dx = wall.x[end] - hingeX, dy = wall.y[end] - hingeY;
  return mulDivide(slope, dotShift(dx, y - hingeY, dy, hingeX - x, 3), vectorLength(dx, dy) << 5);
}

export function ceilingZAt(board: Board, sector: number, x: number, y: number): number {
  if (sector < 0) return 0;
  const z = board.sector.ceilingZ[sector];
  if ((board.sector.ceilingFlags[sector] & SurfaceFlag.Sloped) === 0) return z;
  if (board.hasHeightmaps) return z + pillarAt(board.tiles, board.sector.ceilingSlope[sector], x, y);
  return (z + dropAt(board, sector, board.sector.ceilingSlope[sector], x, y)) | 0;
}

export function floorZAt(board: Board, sector: number, x: number, y: number): number {
  if (sector < 0) return 0;
  const z = board.sector.floorZ[sector];
  if ((board.sector.floorFlags[sector] & SurfaceFlag.Sloped) === 0) return z;
  if (board.hasHeightmaps) return z - pillarAt(board.tiles, board.sector.floorSlope[sector], x, y);
  return (z + dropAt(board, sector, board.sector.floorSlope[sector], x, y)) | 0;
}

/** Whether a height is strictly between a sector's ceiling and floor. */
export function isOpenAt(board: Board, sector: number, x: number, y: number, z: number): boolean {
  return z > ceilingZAt(board, sector, x, y) && z < floorZAt(board, sector, x, y);
}

export function hasSlope(board: Board, sector: number): boolean {
  return ((board.sector.floorFlags[sector] | board.sector.ceilingFlags[sector]) & SurfaceFlag.Sloped) !== 0;
}

/** Tilts a floor so that it passes through a point. A point on the hinge changes nothing. */
export function alignFloorSlope(board: Board, sector: number, x: number, y: number, z: number): void {
  if (sector < 0 || board.hasHeightmaps) return;
  const { wall } = board, { floorZ, floorSlope, floorFlags } = board.sector;
  const hinge = board.sector.firstWall[sector], end = wall.nextPoint[hinge];
  const dx = wall.x[end] - wall.x[hinge], dy = wall.y[end] - wall.y[hinge];
  const lever = cross(y - wall.y[hinge], dx, x - wall.x[hinge], dy);
  if (lever === 0) return;
  floorSlope[sector] = mulDivide((z - floorZ[sector]) << 8, vectorLength(dx, dy), lever);
  if (floorSlope[sector] === 0) floorFlags[sector] &= ~SurfaceFlag.Sloped;
  else floorFlags[sector] |= SurfaceFlag.Sloped;
}

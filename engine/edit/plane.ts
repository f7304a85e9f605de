/** Geometry on the plan. It is done in doubles: an editor need not share the engine's overflows. */
import { NONE } from "../formats/columns.ts";
import type { BuildMap } from "../formats/map_schema.ts";

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const isSameSpot = (a: Spot, b: Spot): boolean => a.x === b.x && a.y === b.y;
export const keyOf = ({ x, y }: Spot): string => `${x},${y}`;
export const distance = (a: Spot, b: Spot): number => Math.hypot(b.x - a.x, b.y - a.y);
export const cornerOf = ({ wall }: BuildMap, index: number): Spot => ({ x: wall.x[index], y: wall.y[index] });
export const between = (a: Spot, b: Spot, share: number): Spot => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** Above 0 if `spot` is on the right of the line from `a` to `b`, which is where a wall's sector lies. */
export const sideOf = (a: Spot, b: Spot, spot: Spot): number =>
  (b.x - a.x) * (spot.y - a.y) - (b.y - a.y) * (spot.x - a.x);

export function nearestOn(a: Spot, b: Spot, spot: Spot): Spot {
  const along = ((spot.x - a.x) * (b.x - a.x) + (spot.y - a.y) * (b.y - a.y)) / (distance(a, b) ** 2 || 1);
  return between(a, b, Math.max(0, Math.min(1, along)));
}

/** Whether a spot lies between the ends of a line, as nearly as whole numbers allow. */
export function liesOn(a: Spot, b: Spot, spot: Spot): boolean {
  return !isSameSpot(a, spot) && !isSameSpot(b, spot) && distance(nearestOn(a, b, spot), spot) < 0.75;
}

/** Where two lines cross. To touch is not to cross. */
export function crossing(a: Spot, b: Spot, c: Spot, d: Spot): Spot | undefined {
  const before = sideOf(c, d, a), after = sideOf(c, d, b);
  if (!(before * after < 0 && sideOf(a, b, c) * sideOf(a, b, d) < 0)) return undefined;
  const { x, y } = between(a, b, before / (before - after));
  return { x: Math.round(x), y: Math.round(y) };
}

/** Above 0 for a sector's outer loop, which runs clockwise, and below for a hole. */
export function areaOf(loop: readonly Spot[]): number {
  return loop.reduce((sum, spot, index) => sum + sideOf(loop[0], spot, loop[(index + 1) % loop.length]), 0) / 2;
}

/** A spot is inside a shape if an odd number of its edges pass to the west. */
export function passesWest(a: Spot, b: Spot, spot: Spot): boolean {
  return a.y > spot.y !== b.y > spot.y && sideOf(a, b, spot) * (b.y - a.y) < 0;
}

export function encloses(loop: readonly Spot[], spot: Spot): boolean {
  return loop.filter((a, index) => passesWest(a, loop[(index + 1) % loop.length], spot)).length % 2 === 1;
}

/** The walls of a sector that exist. */
export function wallsOf(map: BuildMap, sector: number): number[] {
  const first = map.sector.firstWall[sector], end = Math.min(map.wallCount, first + map.sector.wallCount[sector]);
  const walls = [];
  for (let wall = Math.max(0, first); wall < end; wall++) walls.push(wall);
  return walls;
}

export function holds(map: BuildMap, sector: number, spot: Spot): boolean {
  const { y, nextPoint } = map.wall, first = map.sector.firstWall[sector];
  let isInside = false;
  for (let wall = first; wall < first + map.sector.wallCount[sector]; wall++) {
    if (y[wall] > spot.y === y[nextPoint[wall]] > spot.y) continue;
    if (passesWest(cornerOf(map, wall), cornerOf(map, nextPoint[wall]), spot)) isInside = !isInside;
  }
  return isInside;
}

/** Inside, or on a wall, where switches and signs hang. */
export function touches(map: BuildMap, sector: number, spot: Spot, margin: number = 1): boolean {
  return holds(map, sector, spot) ||
    wallsOf(map, sector).some((wall) =>
      distance(nearestOn(cornerOf(map, wall), cornerOf(map, map.wall.nextPoint[wall]), spot), spot) <= margin
    );
}

/** Where sectors overlap, `hint` wins and then the last. */
export function sectorAt(map: BuildMap, spot: Spot, hint: number = NONE): number {
  if (holds(map, hint, spot)) return hint;
  for (let sector = map.sectorCount - 1; sector >= 0; sector--) if (holds(map, sector, spot)) return sector;
  return NONE;
}

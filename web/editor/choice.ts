/** What is selected, and what a click or a box on the plan would select. */
import type { Selection } from "../../engine/edit/mod.ts";
import { cornerOf, distance, nearestOn, sectorAt, type Spot, wallsOf } from "../../engine/edit/plane.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { MapFile } from "../../engine/formats/map.ts";

/** A corner is numbered as the wall that starts at it. */
type Kind = "sprite" | "sector" | "wall" | "corner";
export type Choice = Readonly<Record<Kind, readonly number[]>>;
export type Target = readonly [kind: Kind, index: number];

export const NOTHING: Choice = { sprite: [], sector: [], wall: [], corner: [] };

export const only = ([kind, index]: Target): Choice => ({ ...NOTHING, [kind]: [index] });
export const includes = (choice: Choice, [kind, index]: Target): boolean => choice[kind].includes(index);
export const indicesTo = (count: number, from: number = 0): number[] =>
  Array.from({ length: count - from }, (_, index) => from + index);

export function toggled(choice: Choice, [kind, index]: Target): Choice {
  const rest = choice[kind].filter((other) => other !== index);
  return { ...choice, [kind]: rest.length < choice[kind].length ? rest : [...rest, index] };
}

/** A wall moves by both its corners. */
export function toMove(map: MapFile, { sprite, sector, wall, corner }: Choice): Selection {
  const ends = wall.map((index) => map.wall.nextPoint[index]);
  return { sprite, sector, wall: [...corner, ...wall, ...ends] };
}

export function spotOf(map: MapFile, [kind, index]: Target): Spot {
  if (kind === "sprite") return { x: map.sprite.x[index], y: map.sprite.y[index] };
  return cornerOf(map, kind === "sector" ? map.sector.firstWall[index] : index);
}

function nearest(indices: readonly number[], reach: number, gapTo: (index: number) => number): number | undefined {
  let best: number | undefined;
  for (const index of indices) {
    const gap = gapTo(index);
    if (gap < reach) [best, reach] = [index, gap];
  }
  return best;
}

/** Of a portal's two walls, the one on the side of `spot`. */
export function wallNear(map: MapFile, spot: Spot, reach: number): number | undefined {
  const gapTo = (wall: number): number =>
    distance(nearestOn(cornerOf(map, wall), cornerOf(map, map.wall.nextPoint[wall]), spot), spot);
  return nearest(wallsOf(map, sectorAt(map, spot)), reach, gapTo) ?? nearest(indicesTo(map.wallCount), reach, gapTo);
}

export function cornerNear(map: MapFile, spot: Spot, reach: number): number | undefined {
  return nearest(indicesTo(map.wallCount), reach, (wall) => distance(cornerOf(map, wall), spot));
}

export function targetAt(map: MapFile, spot: Spot, reach: number): Target | undefined {
  const sprite = nearest(indicesTo(map.spriteCount), reach, (id) => distance(spotOf(map, ["sprite", id]), spot));
  if (sprite !== undefined) return ["sprite", sprite];
  const corner = cornerNear(map, spot, reach), wall = wallNear(map, spot, reach / 2), sector = sectorAt(map, spot);
  if (corner !== undefined) return ["corner", corner];
  return wall !== undefined ? ["wall", wall] : sector === NONE ? undefined : ["sector", sector];
}

export function boxed(map: MapFile, from: Spot, to: Spot): Choice {
  const isIn = ({ x, y }: Spot): boolean => (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
  const hasCorner = (wall: number): boolean => isIn(cornerOf(map, wall));
  return {
    sprite: indicesTo(map.spriteCount).filter((id) => isIn(spotOf(map, ["sprite", id]))),
    sector: indicesTo(map.sectorCount).filter((sector) => wallsOf(map, sector).every(hasCorner)),
    wall: [],
    corner: indicesTo(map.wallCount).filter(hasCorner),
  };
}

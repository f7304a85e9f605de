/** A sector is well shaped if it runs clockwise, and none of its walls cross or have no length. */
import type { MapFile } from "../formats/map.ts";
import { cornerOf, crossing, isSameSpot, sideOf, wallsOf } from "./plane.ts";
import { refuse } from "./tables.ts";

function isWellShaped(map: MapFile, sector: number): boolean {
  const edges = wallsOf(map, sector).map((wall) => [cornerOf(map, wall), cornerOf(map, map.wall.nextPoint[wall])]);
  return edges.reduce((area, [a, b]) => area + sideOf(edges[0][0], a, b), 0) > 0 &&
    edges.every(([a, b], index) => {
      for (let other = 0; other < index; other++) if (crossing(a, b, edges[other][0], edges[other][1])) return false;
      return !isSameSpot(a, b);
    });
}

/** Refuses to spoil a sector. One that was spoilt already may be changed freely, so that it can be mended. */
export function checkShapes(before: MapFile, after: MapFile, sectors: Iterable<number>): void {
  for (const sector of sectors) {
    if (!isWellShaped(after, sector) && isWellShaped(before, sector)) refuse(`sector ${sector} would fold on itself`);
  }
}

/** Finds the rooms that a heap of walls makes, by walking along them and always turning as far right as possible. */
import { claimWalls, type Draft, middleOf, placeOf, type Sector, surrounds, type Wall } from "./draft.ts";
import { rehinge } from "./hinge.ts";
import { areaOf, encloses, isSameSpot, keyOf, sideOf } from "./plane.ts";
import { refuse } from "./tables.ts";

function rightTurn(from: Wall, to: Wall): number {
  if (isSameSpot(from, to.next)) return -Math.PI;
  const ahead = (to.x - from.x) * (to.next.x - to.x) + (to.y - from.y) * (to.next.y - to.y);
  return Math.atan2(sideOf(from, to, to.next), ahead);
}

/** The loops that pass through `seeds`, each starting at its first seed. */
export function traceLoops(walls: readonly Wall[], seeds: readonly Wall[] = walls): Wall[][] {
  const leaving = Map.groupBy(walls, keyOf), walked = new Set<Wall>();
  return seeds.flatMap((seed) => {
    if (walked.has(seed)) return [];
    const loop: Wall[] = [];
    let wall = seed;
    do {
      walked.add(wall);
      loop.push(wall);
      const ways = leaving.get(keyOf(wall.next)) ?? refuse("the walls there do not close");
      wall = ways.reduce((best, way) => rightTurn(wall, way) > rightTurn(wall, best) ? way : best);
    } while (!walked.has(wall));
    return wall === seed ? [loop] : refuse("the walls there are tangled");
  });
}

export function closeLoop(loop: readonly Wall[]): void {
  if (areaOf(loop) === 0 || loop.some(({ partner }) => partner && loop.includes(partner))) {
    refuse("a line must run from wall to wall, or close on itself");
  }
  loop.forEach((wall, index) => wall.next = loop[(index + 1) % loop.length]);
}

/** Makes sectors of `walls`. The one with the first wall goes on being `sector`, and the rest are copies of it. */
export function rebuildSector(draft: Draft, sector: Sector, walls: readonly Wall[]): void {
  const hinge = { from: sector.walls[0], to: sector.walls[0].next };
  const loops = traceLoops(walls), outlines = loops.filter((loop) => areaOf(loop) > 0);
  loops.forEach(closeLoop);
  if (outlines.length === 0) refuse("the sector is inside out");
  const pieces = new Map(outlines.map((outline): [Wall[], Sector] => {
    const piece = { row: { ...sector.row }, walls: [...outline] };
    if (draft.hasSlopes) rehinge(piece.row, piece.walls, hinge);
    return [outline, piece];
  }));
  const smallestFirst = outlines.toSorted((a, b) => areaOf(a) - areaOf(b));
  for (const hole of loops.filter((loop) => !pieces.has(loop))) {
    const around = smallestFirst.find((loop) => areaOf(loop) > -areaOf(hole) && encloses(loop, middleOf(hole[0])));
    pieces.get(around ?? refuse("a hole would lie outside its sector"))!.walls.push(...hole);
  }
  const [kept, ...added] = pieces.values();
  Object.assign(sector, kept);
  draft.sectors.push(...added);
  [sector, ...added].forEach(claimWalls);
  for (const thing of draft.things) {
    if (thing.home === sector) thing.home = added.find((piece) => surrounds(piece, placeOf(thing))) ?? sector;
  }
}

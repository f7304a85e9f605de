/** Moving things on the plan. Only the columns that are written are copied, so a drag is cheap. */
import { NONE } from "../formats/columns.ts";
import type { MapFile } from "../formats/map.ts";
import { sectorAt, type Spot, touches, wallsOf } from "./plane.ts";
import { checkShapes } from "./shapes.ts";
import { checkSelection, type Selection, store } from "./tables.ts";

/** Marks the walls that start at the same corners as `walls`. Rooms that only lie over them are not joined to them. */
function markCorners(map: MapFile, walls: readonly number[]): Uint8Array {
  const { nextPoint, nextWall, x, y } = map.wall, isMarked = new Uint8Array(map.wallCount);
  for (const wall of walls) isMarked[wall] = 1;
  for (let isGrowing = walls.length > 0; isGrowing;) {
    isGrowing = false;
    for (let wall = 0; wall < map.wallCount; wall++) {
      if (nextWall[wall] < 0) continue;
      const twin = nextPoint[nextWall[wall]];
      if (isMarked[wall] === isMarked[twin] || x[wall] !== x[twin] || y[wall] !== y[twin]) continue;
      isMarked[wall] = isMarked[twin] = 1;
      isGrowing = true;
    }
  }
  return isMarked;
}

/** Moves corners, sprites, and sectors with all that is in them. */
export function moveObjects(map: MapFile, selection: Selection, by: Spot): MapFile {
  checkSelection(map, selection);
  if (by.x === 0 && by.y === 0) return map;
  const carried = new Set(selection.sector), chosen = new Set(selection.sprite), bent = new Set<number>();
  const isMoved = markCorners(map, [...selection.wall ?? [], ...[...carried].flatMap((index) => wallsOf(map, index))]);
  const wall = { ...map.wall, x: map.wall.x.slice(), y: map.wall.y.slice() };
  const sprite = { ...map.sprite, x: map.sprite.x.slice(), y: map.sprite.y.slice(), sector: map.sprite.sector.slice() };
  const next = { ...map, wall, sprite, start: { ...map.start } }, { start } = next;
  function shift({ x, y }: typeof wall | typeof sprite, index: number): void {
    store(x, index, x[index] + by.x, "x");
    store(y, index, y[index] + by.y, "y");
  }
  for (let index = 0; index < map.wallCount; index++) if (isMoved[index]) shift(wall, index);
  for (let sector = 0; sector < map.sectorCount; sector++) {
    const first = map.sector.firstWall[sector], count = map.sector.wallCount[sector];
    let moved = 0;
    for (let index = first; index < first + count; index++) moved += isMoved[index];
    if (moved > 0 && !carried.has(sector)) bent.add(sector);
  }
  checkShapes(map, next, bent);

  function homeOf(spot: Spot, sector: number): number {
    const found = touches(next, sector, spot) ? sector : sectorAt(next, spot);
    return found === NONE ? sector : found;
  }
  for (let id = 0; id < map.spriteCount; id++) {
    const sector = sprite.sector[id];
    if (carried.has(sector) || chosen.has(id)) shift(sprite, id);
    if (carried.has(sector) || !(chosen.has(id) || bent.has(sector))) continue;
    const spot = { x: sprite.x[id], y: sprite.y[id] };
    // A sprite that was outside its sector all along stays as the mapper left it.
    if (chosen.has(id) || touches(map, sector, spot)) sprite.sector[id] = homeOf(spot, sector);
  }
  if (carried.has(start.sector)) Object.assign(start, { x: start.x + by.x, y: start.y + by.y });
  else if (bent.has(start.sector) && touches(map, start.sector, start)) start.sector = homeOf(start, start.sector);
  return next;
}

/** Edits that change values and no count. They copy only the columns that they write, so a drag is cheap. */
import { NONE } from "../formats/columns.ts";
import type { MapFile } from "../formats/map.ts";
import type { MapObject } from "../formats/map_faults.ts";
import { MAP_LAYOUTS } from "../formats/map_layouts.ts";
import { cornerOf, crossing, isSameSpot, sectorAt, sideOf, type Spot, touches, wallsOf } from "./plane.ts";
import { checkSelection, columnsOf, refuse, type Row, type Selection, store } from "./tables.ts";

/** The columns that hold a map together. Only the other edits write them. */
export const STRUCTURAL_COLUMNS: ReadonlySet<string> = new Set(
  ["firstWall", "wallCount", "x", "y", "nextPoint", "nextWall", "nextSector", "sector"],
);

/** Sets heights, slopes, tiles, shades, flags or tags. `fields` may be a function of each object's index. */
export function setFields(
  map: MapFile,
  table: MapObject,
  indices: readonly number[],
  fields: Row | ((index: number) => Row),
): MapFile {
  checkSelection(map, { [table]: indices });
  const before = columnsOf(map, table), columns = { ...before }, saved = MAP_LAYOUTS[map.version][table];
  for (const index of indices) {
    for (const [name, value] of Object.entries(typeof fields === "function" ? fields(index) : fields)) {
      if (!Object.hasOwn(saved, name)) refuse(`a version ${map.version} ${table} has no ${name}`);
      if (STRUCTURAL_COLUMNS.has(name)) refuse(`a ${table}'s ${name} cannot be set`);
      // The file's field may be narrower than the column.
      store(new saved[name](1), 0, value, name);
      if (columns[name] === before[name]) columns[name] = before[name].slice();
      store(columns[name], index, value, name);
    }
  }
  return { ...map, [table]: columns };
}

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

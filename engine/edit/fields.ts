/** The edit that changes how things look and act, and leaves the plan as it is. */
import type { MapFile } from "../formats/map.ts";
import { MAP_LAYOUTS, type MapTable } from "../formats/map_layouts.ts";
import { checkSelection, columnsOf, refuse, type Row, store } from "./tables.ts";

/** The columns that hold a map together. Only the other edits write them. */
export const STRUCTURAL_COLUMNS: ReadonlySet<string> = new Set(
  ["firstWall", "wallCount", "x", "y", "nextPoint", "nextWall", "nextSector", "sector"],
);

/** Sets heights, slopes, tiles, shades, flags or tags. `fields` may be a function of each object's index. */
export function setFields(
  map: MapFile,
  table: MapTable,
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

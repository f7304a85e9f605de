/** Changing a map's version, and telling what that loses. */
import type { Column } from "./columns.ts";
import type { Report } from "./files.ts";
import { InputError } from "./input_error.ts";
import { checkMapVersion, type MapFile, readMap, STACKED_ROOMS_VERSION, writeMap } from "./map.ts";
import { SurfaceFlag } from "./map_flags.ts";
import { ABSENT_VALUES, MAP_LAYOUTS, MAP_TABLES } from "./map_layouts.ts";
import { forEachSloped, inheritPalettes, scaleSlopes } from "./map_upgrade.ts";

/** Version 5 may end in a count of extra records. A count of none holds nothing. */
const EMPTY_COUNT_BYTES = 2;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
const hasOwnPalettes = (version: number): boolean => "palette" in MAP_LAYOUTS[version].wall;

function checkFits(map: MapFile, version: number, name: string): void {
  for (const table of MAP_TABLES) {
    const count = map[`${table}Count`], limit = MAP_LAYOUTS[version].limits[`${table}s`];
    if (count > limit) throw new InputError(name, `it has ${count} ${table}s; version ${version} holds ${limit}`);
  }
}

/** One bit and one field serve for both slopes and heightmaps, and neither may be taken for the other. */
function convertSlopes(map: MapFile, version: number, lose: Report): void {
  const from = MAP_LAYOUTS[map.version].slopeStep, to = MAP_LAYOUTS[version].slopeStep;
  if (from === to) return;
  if (from !== "heightmap" && to !== "heightmap") {
    const inexact = scaleSlopes(map, from / to);
    if (inexact > 0) lose(`the exact steepness of ${counted(inexact, "slope")}`);
    return;
  }
  let flattened = 0;
  forEachSloped(map, (id, slopes, flags) => {
    if (from === "heightmap" || slopes[id] !== 0) flattened++;
    flags[id] &= ~SurfaceFlag.Sloped;
    slopes[id] = 0;
  });
  if (flattened > 0) lose(`${counted(flattened, from === "heightmap" ? "heightmap" : "slope")}, now level`);
}

function convertTrailer({ version: from, trailer }: MapFile, to: number, lose: Report): Uint8Array {
  if (from === STACKED_ROOMS_VERSION) lose("any stacked rooms, whose floors and ceilings become solid");
  if ([from, to].every((version) => version === 7 || version === 8)) return trailer;
  const isEmptyCount = from === 5 && trailer.length === EMPTY_COUNT_BYTES && trailer.every((byte) => byte === 0);
  if (trailer.length > 0 && !isEmptyCount) lose(`the ${counted(trailer.length, "byte")} after the last sprite`);
  return new Uint8Array();
}

function compareFields(wanted: MapFile, kept: MapFile, lose: Report): void {
  for (const table of MAP_TABLES) {
    const keptColumns: Readonly<Record<string, Column | undefined>> = kept[table];
    for (const [field, column] of Object.entries<Column>(wanted[table])) {
      const differs = (row: number): boolean =>
        column[row] !== (keptColumns[field]?.[row] ?? ABSENT_VALUES[field] ?? 0);
      const rows = [...column.keys()].filter(differs), what = field.endsWith("lags") ? `some ${field}` : `the ${field}`;
      if (rows.length > 0) lose(`${what} of ${counted(rows.length, table)}, first ${table} ${rows[0]}`);
    }
  }
}

/** A copy of a map in another version. `report` hears of each kind of thing that is lost. */
export function convertMap(map: MapFile, version: number, name: string, report: Report): MapFile {
  checkMapVersion(version, name);
  const copy = readMap(writeMap(map), name);
  if (version === map.version) return copy;
  checkFits(map, version, name);
  const lose = (what: string): void => report(`${name}: version ${version} loses ${what}`);
  convertSlopes(copy, version, lose);
  if (!hasOwnPalettes(map.version) && hasOwnPalettes(version)) inheritPalettes(copy);
  const bytes = writeMap({ ...copy, version, trailer: convertTrailer(map, version, lose) });
  // Whatever does not come back from the new file is lost.
  const readBack = readMap(bytes, name);
  if (hasOwnPalettes(map.version) && !hasOwnPalettes(version)) inheritPalettes(readBack);
  compareFields(copy, readBack, lose);
  return readMap(bytes, name);
}

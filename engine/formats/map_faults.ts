/** Words what is wrong with a map, by the object's index and position. */
import type { Report } from "./files.ts";
import type { MapTable } from "./map_layouts.ts";
import type { BuildMap } from "./map_schema.ts";

/** Takes one fault. `problem` says what kind it is, and `detail` gives the figures. */
export type NoteFault = (object: MapTable, index: number, problem: string, detail?: string | number) => void;

/** Such as "wall 12 at (1024, -512)". A sector is where its first wall starts. */
export function describeObject(map: Pick<BuildMap, MapTable>, object: MapTable, index: number): string {
  const { x, y } = object === "sprite" ? map.sprite : map.wall;
  const row = object === "sector" ? map.sector.firstWall[index] : index;
  return `${object} ${index} at (${x[row]}, ${y[row]})`;
}

/** Runs `inspect`, reporting at most `limit` faults of each kind and then a count of the rest. */
export function reportFaults(
  map: BuildMap,
  name: string,
  report: Report,
  limit: number,
  inspect: (note: NoteFault) => void,
): void {
  const counts = new Map<string, number>();
  inspect((object, index, problem, detail) => {
    const kind = `${object}s: ${problem}`, count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    if (count > limit) return;
    report(`${name}: ${describeObject(map, object, index)}: ${problem}${detail === undefined ? "" : ` (${detail})`}`);
  });
  for (const [kind, count] of counts) if (count > limit) report(`${name}: ${count - limit} more ${kind}`);
}

/** A slope hinges on its sector's first wall, so a sector that gets other walls must say its plane anew. */
import { SurfaceFlag } from "../formats/map_flags.ts";
import type { Wall } from "./draft.ts";
import { distance, sideOf, type Spot } from "./plane.ts";
import type { Row } from "./tables.ts";

/** A slope of this much drops one z unit for each map unit. */
const UNIT_SLOPE = 256;
const SURFACES = ["floor", "ceiling"] as const;

interface Hinge {
  readonly from: Spot;
  readonly to: Spot;
}

/**
 * Turns `outline` so that a wall parallel to the old hinge is first, and changes `row` to give the old planes from it.
 * With no such wall the format cannot hold those planes, and only the first corner keeps its heights.
 */
export function rehinge(row: Row, outline: Wall[], { from, to }: Hinge): void {
  const sloped = SURFACES.filter((surface) => row[`${surface}Flags`] & SurfaceFlag.Sloped);
  if (sloped.length === 0) return;
  const parallel = outline.findIndex((wall) => sideOf(from, to, wall) === sideOf(from, to, wall.next));
  if (parallel > 0) outline.push(...outline.splice(0, parallel));
  const [first] = outline, reach = sideOf(from, to, first) / (distance(from, to) || 1);
  const runsBack = (to.x - from.x) * (first.next.x - first.x) + (to.y - from.y) * (first.next.y - first.y) < 0;
  for (const surface of sloped) {
    row[`${surface}Z`] += Math.round(row[`${surface}Slope`] * reach / UNIT_SLOPE);
    if (runsBack) row[`${surface}Slope`] *= -1;
  }
}

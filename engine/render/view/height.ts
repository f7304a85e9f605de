import { SurfaceFlag } from "../../formats/map_flags.ts";
import type { Field } from "./projection.ts";
import type { Scenery } from "./view.ts";

/** z units of rise for each map unit of run, at a slope of 1. */
const SLOPE_SCALE = 1 / 256;

/** Makes `height` the z of a sector's floor or ceiling, for an eye at the map's origin. It is 0 on that surface. */
export function measureHeight(height: Field, scenery: Scenery, id: number, isFloor: boolean): void {
  const { sector, wall } = scenery;
  height.atEye = (isFloor ? sector.floorZ : sector.ceilingZ)[id];
  height.perX = height.perY = 0;
  height.perZ = -1;
  if (!((isFloor ? sector.floorFlags : sector.ceilingFlags)[id] & SurfaceFlag.Sloped) || scenery.hasHeightmaps) return;
  const hinge = sector.firstWall[id], end = wall.nextPoint[hinge];
  const runX = wall.x[end] - wall.x[hinge], runY = wall.y[end] - wall.y[hinge];
  if (runX === 0 && runY === 0) return;
  const slope = (isFloor ? sector.floorSlope : sector.ceilingSlope)[id];
  const rate = slope * SLOPE_SCALE / Math.sqrt(runX * runX + runY * runY);
  height.perX = -runY * rate;
  height.perY = runX * rate;
  height.atEye -= height.perX * wall.x[hinge] + height.perY * wall.y[hinge];
}

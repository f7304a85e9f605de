import { SurfaceFlag } from "../../formats/map_flags.ts";
import type { Field } from "./projection.ts";
import type { Scenery } from "./view.ts";

/** z units of rise for each map unit of run, at a slope of 1. */
const SLOPE_SCALE = 1 / 256;

interface Eye {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** Makes `height` the z of a sector's floor or ceiling, from the eye. As a field, it is 0 on that surface. */
export function measureHeight(height: Field, scenery: Scenery, eye: Eye, id: number, isFloor: boolean): void {
  const { sector, wall } = scenery;
  height.atEye = (isFloor ? sector.floorZ : sector.ceilingZ)[id] - eye.z;
  height.perX = height.perY = 0;
  height.perZ = -1;
  if (!((isFloor ? sector.floorFlags : sector.ceilingFlags)[id] & SurfaceFlag.Sloped)) return;
  const hinge = sector.firstWall[id], end = wall.nextPoint[hinge];
  const runX = wall.x[end] - wall.x[hinge], runY = wall.y[end] - wall.y[hinge];
  if (runX === 0 && runY === 0) return;
  const slope = (isFloor ? sector.floorSlope : sector.ceilingSlope)[id];
  const rate = slope * SLOPE_SCALE / Math.sqrt(runX * runX + runY * runY);
  height.perX = -runY * rate;
  height.perY = runX * rate;
  height.atEye += height.perX * (eye.x - wall.x[hinge]) + height.perY * (eye.y - wall.y[hinge]);
}

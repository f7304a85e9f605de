/** Whether a flat stain would hang over a step. */
import { NONE } from "../../engine/formats/columns.ts";
import { findSector } from "../../engine/geometry/locate.ts";
import type { World } from "../world.ts";

const CORNERS_X = [1, -1, 1, -1];
const CORNERS_Y = [1, -1, -1, 1];

export const LAST_CORNER = 3;

/**
 * The first corner of a square round a sprite that is over a floor of another height, or NONE if the ground is level.
 * A corner outside the map counts too, unless it is the last.
 */
export function findUnevenCorner(world: World, id: number, reach: number): number {
  const { sprite } = world, { floorZ } = world.sector;
  let sector = sprite.sector[id];
  const level = floorZ[sector];
  for (let corner = 0; corner <= LAST_CORNER; corner++) {
    sector = findSector(
      world,
      sprite.x[id] + reach * CORNERS_X[corner],
      sprite.y[id] + reach * CORNERS_Y[corner],
      sector,
    );
    if (sector === NONE ? corner !== LAST_CORNER : floorZ[sector] !== level) return corner;
  }
  return NONE;
}

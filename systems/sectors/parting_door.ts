/**
 * A door whose two leaves slide sideways into the walls. Each leaf is a point of the sector's outline, its tip, which
 * is level with the sector's centre, and the points on either side of it.
 */
import { NONE } from "../../engine/formats/columns.ts";
import { endWall } from "../../engine/geometry/walls.ts";
import { divide } from "../../engine/math/fixed.ts";
import { reportOnce } from "../reports.ts";
import type { World } from "../world.ts";
import { machinery } from "./door_state.ts";
import { columnOf, Part, startMotion } from "./plane_motion.ts";
import { playSectorSound } from "./sector_sound.ts";

const SPEED_SHIFT = 4;

function centre(world: World, sector: number, column: Int32Array): number {
  let sum = 0;
  for (let wall = world.sector.firstWall[sector]; wall < endWall(world, sector); wall++) sum += column[wall];
  return divide(sum | 0, world.sector.wallCount[sector]);
}

export function operatePartingDoor(world: World, sector: number, by: number): void {
  const { x, y } = world.wall;
  const centreX = centre(world, sector, x), centreY = centre(world, sector, y);
  let firstTip = NONE, lastTip = NONE;
  for (let wall = world.sector.firstWall[sector]; wall < endWall(world, sector); wall++) {
    if (x[wall] !== centreX && y[wall] !== centreY) continue;
    if (firstTip === NONE) firstTip = wall;
    else lastTip = wall;
  }
  for (const tip of [firstTip, lastTip]) {
    if (tip === NONE) {
      reportOnce(world, `sector ${sector} at (${centreX}, ${centreY}): a parting door lacks a leaf`);
      continue;
    }
    const closed = x[tip] === centreX && y[tip] === centreY;
    const moved = slideLeaf(world, sector, tip, Part.CornerX, centreX, closed) ||
      slideLeaf(world, sector, tip, Part.CornerY, centreY, closed);
    if (moved) playSectorSound(world, sector, by);
  }
}

/** Gives false if the leaf does not point along this axis. */
function slideLeaf(world: World, sector: number, tip: number, axis: number, middle: number, closed: boolean): boolean {
  const along = columnOf(world, axis), { nextPoint } = world.wall;
  const before = (tip > world.sector.firstWall[sector] ? tip : endWall(world, sector)) - 1, after = nextPoint[tip];
  const bevel = ((along[before] + along[after]) >> 1) - along[tip];
  if (bevel === 0) return false;
  const speed = machinery(world).speed[sector] >> SPEED_SHIFT, width = along[nextPoint[after]] - along[after];
  for (const corner of [tip, before, after]) {
    const goal = closed ? along[corner] + width : corner === tip ? middle : middle + bevel;
    startMotion(world, sector, axis, corner, goal, speed);
  }
  return true;
}

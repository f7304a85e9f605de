/** Lifts go to the next floor beside them. Whether the tag says up or down makes no difference. */
import { NONE } from "../../engine/formats/columns.ts";
import { neighbourAbove, neighbourBelow } from "../../engine/geometry/walls.ts";
import type { World } from "../world.ts";
import { isMoving, moveCeiling, moveFloor, Part } from "./plane_motion.ts";
import { playSectorSound } from "./sector_sound.ts";

/** The neighbour to go to, or NONE if there is none or the lift is already under way. */
function nextStop(world: World, sector: number, prefersUp: boolean): number {
  if (isMoving(world, Part.Floor, sector)) return NONE;
  const { floorZ } = world.sector;
  const above = neighbourAbove(world, sector, floorZ, floorZ[sector]);
  const below = neighbourBelow(world, sector, floorZ, floorZ[sector]);
  return below === NONE || (prefersUp && above !== NONE) ? above : below;
}

/** Only the floor moves. */
export function operatePlatform(world: World, sector: number, by: number): void {
  const stop = nextStop(world, sector, false);
  if (stop === NONE) return;
  moveFloor(world, sector, world.sector.floorZ[stop]);
  playSectorSound(world, sector, by);
}

/** The ceiling moves with the floor. */
export function operateElevator(world: World, sector: number, by: number): void {
  const stop = nextStop(world, sector, true);
  if (stop === NONE) return;
  const { floorZ, ceilingZ } = world.sector;
  moveFloor(world, sector, floorZ[stop]);
  moveCeiling(world, sector, floorZ[stop] + ceilingZ[sector] - floorZ[sector]);
  playSectorSound(world, sector, by);
}

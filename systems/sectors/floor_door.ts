/** A door that sinks to the nearest floor beside it. */
import { MAX_MOTIONS } from "../../components/level_tables.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { World } from "../world.ts";
import { floorBelow, isShut, toggleOpen } from "./door_state.ts";
import { findMotion, moveFloor, Part } from "./plane_motion.ts";
import { playSectorSound } from "./sector_sound.ts";

export function operateFloorDoor(world: World, sector: number, by: number): void {
  const closedZ = world.sector.ceilingZ[sector], openZ = floorBelow(world, sector, closedZ);
  const row = findMotion(world, Part.Floor, sector);
  if (row !== NONE) {
    // The goal changes but the direction does not, so a door that is sent back jumps there.
    world.level.motions.goal[row] = seemsToBeClosing(world, sector) ? openZ : closedZ;
    return;
  }
  toggleOpen(world, sector);
  if (moveFloor(world, sector, isShut(world, sector) ? openZ : closedZ)) playSectorSound(world, sector, by);
}

/** The original looks up the door's motion by its sector's number, so the answer is nearly always no. */
function seemsToBeClosing(world: World, sector: number): boolean {
  return sector < MAX_MOTIONS && world.level.motions.goal[sector] === world.sector.ceilingZ[sector];
}

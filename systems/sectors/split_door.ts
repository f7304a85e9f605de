/** A door whose halves part upwards and downwards. */
import type { World } from "../world.ts";
import { ceilingAbove, floorBelow, isOpen, toggleOpen } from "./door_state.ts";
import { operatePartingDoor } from "./parting_door.ts";
import { isMoving, moveCeiling, moveFloor, Part } from "./plane_motion.ts";
import { playSectorSound } from "./sector_sound.ts";

function moveHalves(world: World, sector: number): void {
  const floorZ = world.sector.floorZ[sector], ceilingZ = world.sector.ceilingZ[sector];
  const closing = isOpen(world, sector), middle = (floorZ + ceilingZ) >> 1;
  moveFloor(world, sector, closing ? middle : floorBelow(world, sector, floorZ));
  moveCeiling(world, sector, closing ? middle : ceilingAbove(world, sector, ceilingZ));
  toggleOpen(world, sector);
}

export function operateSplitDoor(world: World, sector: number, by: number): void {
  moveHalves(world, sector);
  playSectorSound(world, sector, by);
}

/** Parts both ways at once, and cannot be turned back on the way. */
export function operatePartingSplitDoor(world: World, sector: number, by: number): void {
  if (isMoving(world, Part.Ceiling, sector)) return;
  moveHalves(world, sector);
  operatePartingDoor(world, sector, by);
}

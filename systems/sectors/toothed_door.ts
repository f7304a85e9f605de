/** A ceiling door with teeth: sectors of their own that move along with it. */
import { startTeeth } from "../effectors/door_tooth.ts";
import type { World } from "../world.ts";
import { ceilingAbove, floorBelow, isOpen, toggleOpen } from "./door_state.ts";
import { moveCeiling } from "./plane_motion.ts";
import { playSectorSound } from "./sector_sound.ts";

export function operateToothedDoor(world: World, sector: number, by: number): void {
  const z = world.sector.ceilingZ[sector];
  const goal = isOpen(world, sector) ? floorBelow(world, sector, z) : ceilingAbove(world, sector, z);
  startTeeth(world, sector);
  toggleOpen(world, sector);
  moveCeiling(world, sector, goal);
  playSectorSound(world, sector, by);
}

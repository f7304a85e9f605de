/** A door that rises to the nearest ceiling beside it. */
import { NONE } from "../../engine/formats/columns.ts";
import { neighbourAbove } from "../../engine/geometry/walls.ts";
import { EffectorKind, findEffectorIn } from "../effectors/effector.ts";
import { SectorTagBit } from "../tags.ts";
import type { World } from "../world.ts";
import { isOpen } from "./door_state.ts";
import { moveCeiling } from "./plane_motion.ts";
import { playSectorSound } from "./sector_sound.ts";

export function operateCeilingDoor(world: World, sector: number, by: number): void {
  const { ceilingZ, lotag } = world.sector;
  const lintel = isOpen(world, sector) ? NONE : neighbourAbove(world, sector, ceilingZ, ceilingZ[sector]);
  if (lintel === NONE) {
    lotag[sector] &= ~SectorTagBit.Open;
    moveCeiling(world, sector, closedZ(world, sector));
  } else {
    lotag[sector] |= SectorTagBit.Open;
    moveCeiling(world, sector, ceilingZ[lintel]);
  }
  playSectorSound(world, sector, by);
}

/** A light that goes out as the door opens also marks how far the door closes. */
function closedZ(world: World, sector: number): number {
  const light = findEffectorIn(world, sector, EffectorKind.InverseDoorLight);
  return light === NONE ? world.sector.floorZ[sector] : world.sprite.z[light];
}

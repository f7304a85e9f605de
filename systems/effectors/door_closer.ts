/** Works its sector again after it has stood open for a while with nobody in it. */
import { defineState } from "../../components/views.ts";
import { activateSector } from "../sectors/channels.ts";
import { isLocked, isOpen, sectorKind } from "../sectors/door_state.ts";
import { playerIn } from "../sectors/occupants.ts";
import { isMoving, Part } from "../sectors/plane_motion.ts";
import { SectorTag } from "../tags.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind } from "./effector.ts";

/** These are worked again even with a player in them. */
const IMPATIENT_TAGS: readonly number[] = [SectorTag.Plain, SectorTag.RotatingBridge, SectorTag.TwoWayTrain];

/** These are left to finish closing first. */
const VERTICAL_DOORS: readonly number[] = [
  SectorTag.CeilingDoor,
  SectorTag.FloorDoor,
  SectorTag.SplitDoor,
  SectorTag.PartingSplitDoor,
];

const closerState = defineState(({ sprite, scratch }) => ({ delay: sprite.hitag, waited: scratch.a }));

function standsOpen(world: World, sector: number): boolean {
  const kind = sectorKind(world, sector);
  if (kind === SectorTag.SwingingDoor) return isOpen(world, sector) && !isLocked(world, sector);
  return kind === SectorTag.StretchingBridge || world.sector.floorZ[sector] > world.sector.ceilingZ[sector];
}

function isHeldOpen(world: World, sector: number): boolean {
  return playerIn(world, sector) !== undefined && sectorKind(world, sector) !== SectorTag.StretchingBridge &&
    !IMPATIENT_TAGS.includes(world.sector.lotag[sector]);
}

function tick(world: World, id: number, sector: number): void {
  const { delay, waited } = closerState(world);
  if (!standsOpen(world, sector)) waited[id] = 0;
  else if (isHeldOpen(world, sector)) return;
  else if (waited[id] <= delay[id]) waited[id]++;
  else if (!VERTICAL_DOORS.includes(world.sector.lotag[sector]) || !isMoving(world, Part.Ceiling, sector)) {
    activateSector(world, sector, id);
    waited[id] = 0;
  }
}

export const doorCloser: Effector = { kinds: [EffectorKind.DoorCloser], tick };

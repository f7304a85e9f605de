/** What each kind of sector does when it is used or triggered. */
import { operateDroppingFloor } from "../effectors/dropping_surface.ts";
import { operateRotatingBridge } from "../effectors/rotating_bridge.ts";
import { operateSlidingDoor } from "../effectors/sliding_door.ts";
import { operateStretchingBridge } from "../effectors/stretching_bridge.ts";
import { operateSwingingDoor } from "../effectors/swinging_door.ts";
import { operateTwoWayTrain } from "../effectors/two_way_train.ts";
import { operateWarpElevator } from "../effectors/warp_elevator.ts";
import { SectorTag, sectorTag, SectorTagBit } from "../tags.ts";
import type { World } from "../world.ts";
import { operateCeilingDoor } from "./ceiling_door.ts";
import { operateFloorDoor } from "./floor_door.ts";
import { operateElevator, operatePlatform } from "./lifts.ts";
import { operatePartingDoor } from "./parting_door.ts";
import { operatePartingSplitDoor, operateSplitDoor } from "./split_door.ts";
import { operateToothedDoor } from "./toothed_door.ts";

/** Where a player must stand for the use key to work a sector. */
const Reach = { Never: 0, Outside: 1, Anywhere: 2 } as const;

interface Machine {
  /** `by` is the sprite that set it off, where its sound is heard. */
  readonly operate: (world: World, sector: number, by: number) => void;
  readonly reach: number;
}

const MACHINES: Readonly<Partial<Record<number, Machine>>> = {
  [SectorTag.PartingDoor]: { operate: operatePartingDoor, reach: Reach.Outside },
  [SectorTag.WarpElevator]: { operate: operateWarpElevator, reach: Reach.Anywhere },
  [SectorTag.PlatformDown]: { operate: operatePlatform, reach: Reach.Anywhere },
  [SectorTag.PlatformUp]: { operate: operatePlatform, reach: Reach.Anywhere },
  [SectorTag.ElevatorDown]: { operate: operateElevator, reach: Reach.Anywhere },
  [SectorTag.ElevatorUp]: { operate: operateElevator, reach: Reach.Anywhere },
  [SectorTag.CeilingDoor]: { operate: operateCeilingDoor, reach: Reach.Outside },
  [SectorTag.FloorDoor]: { operate: operateFloorDoor, reach: Reach.Outside },
  [SectorTag.SplitDoor]: { operate: operateSplitDoor, reach: Reach.Anywhere },
  [SectorTag.SwingingDoor]: { operate: operateSwingingDoor, reach: Reach.Outside },
  [SectorTag.SlidingDoor]: { operate: operateSlidingDoor, reach: Reach.Outside },
  [SectorTag.PartingSplitDoor]: { operate: operatePartingSplitDoor, reach: Reach.Anywhere },
  [SectorTag.StretchingBridge]: { operate: operateStretchingBridge, reach: Reach.Never },
  [SectorTag.DroppingFloor]: { operate: operateDroppingFloor, reach: Reach.Never },
  [SectorTag.ToothedDoor]: { operate: operateToothedDoor, reach: Reach.Outside },
  [SectorTag.RotatingBridge]: { operate: operateRotatingBridge, reach: Reach.Never },
  [SectorTag.TwoWayTrain]: { operate: operateTwoWayTrain, reach: Reach.Never },
};

/** A lock stops only the use key, not this. */
export function operateSector(world: World, sector: number, by: number): void {
  MACHINES[sectorTag(world, sector) & (SectorTagBit.Locked - 1)]?.operate(world, sector, by);
}

function reachOf(lotag: number): number {
  return MACHINES[lotag & SectorTagBit.Kind]?.reach ?? Reach.Never;
}

export function isOperatedFromInside(lotag: number): boolean {
  return reachOf(lotag) === Reach.Anywhere;
}

export function isOperatedFromOutside(lotag: number): boolean {
  return reachOf(lotag) !== Reach.Never;
}

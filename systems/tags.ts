/** What a mapper's tags mean. */
import { readOrZero } from "../engine/formats/columns.ts";
import type { Board } from "../engine/geometry/board.ts";

/** A sector's lotag. */
export const SectorTag = {
  Plain: 0,
  WaterSurface: 1,
  Underwater: 2,
  BossArena: 3,
  PartingDoor: 9,
  WarpElevator: 15,
  PlatformDown: 16,
  PlatformUp: 17,
  ElevatorDown: 18,
  ElevatorUp: 19,
  CeilingDoor: 20,
  FloorDoor: 21,
  SplitDoor: 22,
  SwingingDoor: 23,
  SlidingDoor: 25,
  PartingSplitDoor: 26,
  StretchingBridge: 27,
  DroppingFloor: 28,
  ToothedDoor: 29,
  RotatingBridge: 30,
  TwoWayTrain: 31,
  Secret: 32767,
  EndLevel: -1,
  DelayedEndLevel: -2,
} as const;

/** Bits that a door's or lift's lotag carries beside its kind. */
export const SectorTagBit = { Kind: 0xff, Locked: 16384, Open: 32768 } as const;

/** A sector's lotag, where the sector may be NONE. */
export function sectorTag(board: Board, sector: number): number {
  return readOrZero(board.sector.lotag, sector);
}

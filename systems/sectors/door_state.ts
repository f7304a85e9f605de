/** What a door or lift keeps in its sector's lotag and extra. */
import { defineState } from "../../components/views.ts";
import { readOrZero } from "../../engine/formats/columns.ts";
import { neighbourAbove, neighbourBelow } from "../../engine/geometry/walls.ts";
import { SectorTagBit } from "../tags.ts";
import type { World } from "../world.ts";

/** Unless a speed setter in the sector says otherwise. */
export const DEFAULT_SPEED = 256;

export const machinery = defineState(({ sector }) => ({
  /** Each kind of machine scales it in its own way. */
  speed: sector.extra,
  /** For a vehicle or a rotating bridge, the effector that drives it. */
  driver: sector.hitag,
}));

export function sectorKind(world: World, sector: number): number {
  return world.sector.lotag[sector] & SectorTagBit.Kind;
}

export function isOpen(world: World, sector: number): boolean {
  return (world.sector.lotag[sector] & SectorTagBit.Open) !== 0;
}

export function toggleOpen(world: World, sector: number): void {
  world.sector.lotag[sector] ^= SectorTagBit.Open;
}

export function isLocked(world: World, sector: number): boolean {
  return (world.sector.lotag[sector] & SectorTagBit.Locked) !== 0;
}

export function isShut({ sector }: World, index: number): boolean {
  return sector.floorZ[index] === sector.ceilingZ[index];
}

/** The nearest neighbouring ceiling above z; 0 if there is none. */
export function ceilingAbove(world: World, sector: number, z: number): number {
  return readOrZero(world.sector.ceilingZ, neighbourAbove(world, sector, world.sector.ceilingZ, z));
}

/** The nearest neighbouring floor below z; 0 if there is none. */
export function floorBelow(world: World, sector: number, z: number): number {
  return readOrZero(world.sector.floorZ, neighbourBelow(world, sector, world.sector.floorZ, z));
}

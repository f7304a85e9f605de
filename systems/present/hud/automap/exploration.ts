/** What the automap has uncovered. */
import { WallFlag } from "../../../../engine/formats/map_flags.ts";
import { endWall } from "../../../../engine/geometry/walls.ts";
import { SectorTag } from "../../../tags.ts";
import type { World } from "../../../world.ts";

const BARRIER = WallFlag.Blocking | WallFlag.Masked | WallFlag.OneWay | WallFlag.Shootable;

/** Marks a sector and those that lie open to it, but no secret and nothing behind a shut door. */
export function explore(world: World, here: number, seen: Uint8Array): void {
  const { sector, wall } = world;
  seen[here] = 1;
  for (let id = sector.firstWall[here]; id < endWall(world, here); id++) {
    const next = wall.nextSector[id];
    if (next < 0 || (wall.flags[id] | wall.flags[wall.nextWall[id]]) & BARRIER) continue;
    if (sector.lotag[next] !== SectorTag.Secret && sector.ceilingZ[next] < sector.floorZ[next]) seen[next] = 1;
  }
}

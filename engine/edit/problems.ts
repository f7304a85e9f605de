/** What is wrong with a map as it stands. Nothing is mended. */
import type { MapFile } from "../formats/map.ts";
import type { MapTable } from "../formats/map_layouts.ts";
import { HANGING_MARGIN } from "../formats/map_placement.ts";
import { cornerOf, holds, isSameSpot, touches, wallsOf } from "./plane.ts";
import { exists } from "./tables.ts";

export interface Problem {
  readonly table: MapTable | "start";
  readonly index: number;
  readonly text: string;
  /** Whether the tables contradict each other. No edit makes such a problem in a sound map. */
  readonly isDamage: boolean;
}

function portalFault(map: MapFile, wall: number, sector: number): string | undefined {
  const { nextPoint, nextWall, nextSector } = map.wall, partner = nextWall[wall];
  if (partner < 0 && nextSector[wall] < 0) return undefined;
  if (!exists(map, "wall", partner) || !exists(map, "sector", nextSector[wall])) return "leads nowhere";
  if (nextWall[partner] !== wall || nextSector[partner] !== sector) return "has a partner that does not lead back";
  return isSameSpot(cornerOf(map, wall), cornerOf(map, nextPoint[partner])) ? undefined : "lies apart from its partner";
}

export function findProblems(map: MapFile): Problem[] {
  const problems: Problem[] = [];
  function note(table: Problem["table"], index: number, text: string, isDamage: boolean): void {
    problems.push({ table, index, text, isDamage });
  }
  for (let sector = 0; sector < map.sectorCount; sector++) {
    const walls = wallsOf(map, sector), ends = new Set(walls.map((wall) => map.wall.nextPoint[wall]));
    if (walls.length < Math.max(3, map.sector.wallCount[sector])) note("sector", sector, "lacks walls", true);
    if (map.sector.ceilingZ[sector] > map.sector.floorZ[sector]) {
      note("sector", sector, "has its ceiling below its floor", false);
    }
    for (const wall of walls) {
      const fault = ends.has(wall) ? portalFault(map, wall, sector) : "starts a loop that never closes";
      if (fault) note("wall", wall, fault, true);
      if (isSameSpot(cornerOf(map, wall), cornerOf(map, map.wall.nextPoint[wall]))) {
        note("wall", wall, "has no length", false);
      }
    }
  }
  for (let id = 0; id < map.spriteCount; id++) {
    const sector = map.sprite.sector[id], spot = { x: map.sprite.x[id], y: map.sprite.y[id] };
    if (!exists(map, "sector", sector)) note("sprite", id, "names a sector that does not exist", true);
    else if (!touches(map, sector, spot, HANGING_MARGIN)) note("sprite", id, "lies outside its sector", false);
  }
  if (!holds(map, map.start.sector, map.start)) note("start", 0, "lies outside its sector", false);
  return problems;
}

/**
 * Makes a map safe to play and draw. Real maps are full of flaws that the original runs on, and mending those would
 * change how they play, so they are only reported. What is mended is any index that names nothing. Afterwards:
 *
 * - every sector's walls, every `nextPoint` and every tile but an `overTile` exists;
 * - `nextWall` exists or is NONE, and `nextSector` exists or is negative; a wall may have one without the other;
 * - every sprite has a sector and a status that exist, and the start is in its sector;
 * - a sector may still have fewer than three walls, and following `nextPoint` may never come back round.
 */
import { NONE } from "./columns.ts";
import type { Report } from "./files.ts";
import { InputError } from "./input_error.ts";
import { STACKED_ROOMS_VERSION } from "./map.ts";
import { type NoteFault, reportFaults } from "./map_faults.ts";
import { repairPlacements } from "./map_placement.ts";
import type { BuildMap } from "./map_schema.ts";

/** How many faults of one kind are listed when a map is loaded to be played. */
const BRIEF_LIST = 3;

/** Sectors that share walls make every search slower; past two claims to a wall, the map is noise. */
export function mostWallClaims({ wallCount, sectorCount }: Pick<BuildMap, "wallCount" | "sectorCount">): number {
  return 2 * (wallCount + sectorCount);
}

const exists = (index: number, count: number): boolean => index >= 0 && index < count;

function repairWallRanges(map: BuildMap, note: NoteFault): void {
  const { firstWall, wallCount } = map.sector;
  for (let sector = 0; sector < map.sectorCount; sector++) {
    const first = firstWall[sector], count = wallCount[sector];
    if (!exists(first, map.wallCount) || count < 0 || first + count > map.wallCount) {
      firstWall[sector] = exists(first, map.wallCount) ? first : 0;
      wallCount[sector] = exists(first, map.wallCount) && count > 0 ? map.wallCount - first : 0;
      note("sector", sector, "claims walls that do not exist; dropped them", `${count} walls from ${first}`);
    } else if (count < 3) note("sector", sector, "has fewer than three walls", count);
  }
}

/** A wall with no end is joined to a corner at which nothing ends: the next one, or else the start of its loop. */
function repairWallEnds(map: BuildMap, note: NoteFault): void {
  const { nextPoint } = map.wall;
  const isReached = new Uint8Array(map.wallCount), opensSector = new Set(map.sector.firstWall);
  for (const next of nextPoint) isReached[next] = 1;
  for (let wall = 0, loopStart = 0; wall < map.wallCount; wall++) {
    if (!isReached[wall] || opensSector.has(wall)) loopStart = wall;
    if (exists(nextPoint[wall], map.wallCount)) continue;
    note("wall", wall, "ends at a wall that does not exist; closed its loop", nextPoint[wall]);
    const goesOn = wall + 1 < map.wallCount && !isReached[wall + 1] && !opensSector.has(wall + 1);
    isReached[nextPoint[wall] = goesOn ? wall + 1 : loopStart] = 1;
  }
}

/** A sector's loops all close just when each of its corners is the end of one of its walls. */
function noteOpenLoops(map: BuildMap, note: NoteFault): void {
  const reachedFrom = new Int32Array(map.wallCount).fill(NONE);
  for (let sector = 0; sector < map.sectorCount; sector++) {
    const first = map.sector.firstWall[sector], end = first + map.sector.wallCount[sector];
    for (let wall = first; wall < end; wall++) reachedFrom[map.wall.nextPoint[wall]] = sector;
    const open = reachedFrom.subarray(first, end).findIndex((from) => from !== sector);
    if (open >= 0) note("wall", first + open, "starts a loop that never closes", `sector ${sector}`);
  }
}

function repairPortals(map: BuildMap, note: NoteFault): void {
  const { nextSector, nextWall } = map.wall;
  for (let wall = 0; wall < map.wallCount; wall++) {
    const beyond = nextSector[wall], partner = nextWall[wall];
    if (!exists(partner, map.wallCount)) nextWall[wall] = NONE;
    if (beyond !== NONE && !exists(beyond, map.sectorCount)) {
      if (beyond >= 0) nextSector[wall] = NONE;
      note("wall", wall, "leads to a sector that does not exist; made it solid", beyond);
    } else if (nextWall[wall] === NONE && (beyond !== NONE || partner !== NONE)) {
      note("wall", wall, "has no partner wall", `it names wall ${partner} of sector ${beyond}`);
    }
  }
}

function repairTiles(map: BuildMap, note: NoteFault): void {
  const { sector, wall, sprite } = map;
  // A negative `overTile` is common and harmless: it is drawn as tile 0.
  const columns = [
    ["sector", sector.ceilingTile],
    ["sector", sector.floorTile],
    ["wall", wall.tile],
    ["sprite", sprite.tile],
  ] as const;
  for (const [object, column] of columns) {
    column.forEach((tile, index) => {
      if (tile >= 0) return;
      column[index] = 0;
      note(object, index, "has a negative tile number; set it to 0", tile);
    });
  }
}

/** Mends `map` in place, and reports up to `listLimit` faults of each kind. Throws if there is nothing to play. */
export function repairMap(map: BuildMap, name: string, report: Report, listLimit: number = BRIEF_LIST): void {
  if (map.sectorCount === 0 || map.wallCount === 0) throw new InputError(name, "the map has no sectors or no walls");
  if (map.version === STACKED_ROOMS_VERSION) {
    report(`${name}: stacked rooms (map version 9) are not supported; their floors and ceilings stay solid`);
  }
  reportFaults(map, name, report, listLimit, (note) => {
    repairWallRanges(map, note);
    const claims = map.sector.wallCount.reduce((total, count) => total + count, 0);
    if (claims > mostWallClaims(map)) {
      throw new InputError(
        name,
        `the map is damaged beyond repair: its sectors claim ${claims} of ${map.wallCount} walls`,
      );
    }
    repairWallEnds(map, note);
    noteOpenLoops(map, note);
    repairPortals(map, note);
    repairTiles(map, note);
    repairPlacements(map, name, report, note);
  });
}

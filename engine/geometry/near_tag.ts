/** What is within arm's reach to be used: a short level ray that only tagged things stop. */
import { NONE } from "../formats/columns.ts";
import { cos, sin, UNIT_SHIFT } from "../math/angle.ts";
import { manhattan } from "../math/distance.ts";
import { dotShift, mulShift } from "../math/fixed.ts";
import type { Board } from "./board.ts";
import { isBehind, NO_CROSSING, SEGMENT_FRACTION_BITS, segmentCrossing } from "./lines.ts";
import { meetsFacingSprite } from "./ray.ts";
import type { TagHit } from "./workspace.ts";

export type { TagHit };

/** Which tags count; the two may be combined. */
export const TagSearch = { Lotag: 1, Hitag: 2 } as const;

function isTagged(table: { lotag: Int16Array; hitag: Int16Array }, index: number, search: number): boolean {
  return ((search & TagSearch.Lotag) !== 0 && table.lotag[index] !== 0) ||
    ((search & TagSearch.Hitag) !== 0 && table.hitag[index] !== 0);
}

/** Height counts for sprites only: a tagged wall or sector is found at any height. */
export function nearTag(
  board: Board,
  x: number,
  y: number,
  z: number,
  sector: number,
  angle: number,
  range: number,
  search: number,
): TagHit {
  const { queue, ray, point, tagHit: hit } = board.workspace;
  const { x: wallX, y: wallY, nextPoint, nextSector } = board.wall;
  hit.sector = hit.wall = hit.sprite = NONE;
  hit.distance = 0;
  if (sector < 0) return hit;
  ray.x = x;
  ray.y = y;
  ray.z = z;
  ray.dz = 0;
  // The reach shrinks to each find, so that later finds are nearer.
  let reachX = ray.dx = mulShift(cos(angle), range, UNIT_SHIFT);
  let reachY = ray.dy = mulShift(sin(angle), range, UNIT_SHIFT);

  queue.startAt(sector);
  for (let place = 0; place < queue.length; place++) {
    const current = queue.sectors[place];
    const first = board.sector.firstWall[current], end = first + board.sector.wallCount[current];
    for (let wall = first; wall < end; wall++) {
      const x1 = wallX[wall], y1 = wallY[wall], x2 = wallX[nextPoint[wall]], y2 = wallY[nextPoint[wall]];
      const share = segmentCrossing(reachX, reachY, x1 - x, y1 - y, x2 - x, y2 - y);
      if (share === NO_CROSSING || isBehind(x, y, x1, y1, x2, y2)) continue;
      const beyond = nextSector[wall];
      if (beyond >= 0) queue.add(beyond);
      const sectorTagged = beyond >= 0 && isTagged(board.sector, beyond, search);
      const wallTagged = isTagged(board.wall, wall, search);
      if (sectorTagged) hit.sector = beyond;
      if (wallTagged) hit.wall = wall;
      if (!sectorTagged && !wallTagged) continue;
      reachX = mulShift(reachX, share, SEGMENT_FRACTION_BITS);
      reachY = mulShift(reachY, share, SEGMENT_FRACTION_BITS);
    }
    for (let id = board.bySector.first[current]; id > NONE; id = board.bySector.next[id]) {
      if (!isTagged(board.sprite, id, search) || !meetsFacingSprite(board, ray, id, point)) continue;
      if (manhattan(point.x - x, point.y - y) >= manhattan(reachX, reachY)) continue;
      hit.sprite = id;
      reachX = point.x - x;
      reachY = point.y - y;
    }
  }
  if (hit.sector !== NONE || hit.wall !== NONE || hit.sprite !== NONE) {
    hit.distance = dotShift(reachX, cos(angle), reachY, sin(angle), UNIT_SHIFT);
  }
  return hit;
}

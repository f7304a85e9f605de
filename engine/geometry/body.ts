/** What moving, pushing and height probing have in common. */
import { SurfaceFlag } from "../formats/map_flags.ts";
import type { Board } from "./board.ts";
import { ceilingZAt, floorZAt } from "./slope.ts";
import type { Body } from "./workspace.ts";

/** How far beyond a body sectors are searched, since a sprite can jut this far out of its own. */
export const SPRITE_OVERHANG = 1024;

/** A step this small, in z units, never blocks. */
const NEGLIGIBLE_STEP = 256;

/** Sets up the workspace's body. */
export function placeBody(
  board: Board,
  x: number,
  y: number,
  z: number,
  radius: number,
  ceilingGap: number,
  floorGap: number,
): Body {
  const { body } = board.workspace;
  body.x = x | 0;
  body.y = y | 0;
  body.z = z | 0;
  body.radius = radius | 0;
  body.ceilingGap = ceilingGap | 0;
  body.floorGap = floorGap | 0;
  return body;
}

/** Whether a step up or a lintel keeps a body from going between two sectors at (x, y). Sky never does. */
export function isPortalBlocked(board: Board, body: Body, from: number, to: number, x: number, y: number): boolean {
  const floorZ = floorZAt(board, to, x, y);
  if (
    body.z > floorZ - body.floorGap && floorZ < floorZAt(board, from, x, y) - NEGLIGIBLE_STEP &&
    (board.sector.floorFlags[to] & SurfaceFlag.Sky) === 0
  ) return true;
  const ceilingZ = ceilingZAt(board, to, x, y);
  return body.z < ceilingZ + body.ceilingGap && ceilingZ > ceilingZAt(board, from, x, y) + NEGLIGIBLE_STEP &&
    (board.sector.ceilingFlags[to] & SurfaceFlag.Sky) === 0;
}

/** Outlines of what is selected. Over the 3D view, they leave its own colours and shade to be judged. */
import { wallsOf } from "../../engine/edit/plane.ts";
import type { Board } from "../../engine/geometry/board.ts";
import { sectorOfWall } from "../../engine/geometry/locate.ts";
import { ceilingZAt, floorZAt } from "../../engine/geometry/slope.ts";
import { RADIANS_PER_ANGLE, type View } from "../../engine/render/mod.ts";
import { ACCENT } from "../dom.ts";
import type { Line, Point } from "../wireframe.ts";
import type { Editor } from "./editor.ts";

/** More outlines than this would hide the view. */
const OUTLINE_LIMIT = 64;
/** The mark at a sprite's position, in map units and z units. */
const CROSS = { across: 96, down: 1536 } as const;

export function outlinesOf({ map, choice, surface }: Editor, board: Board, view: View): Line[] {
  const lines: Line[] = [], { wall: { nextPoint }, sprite } = map;
  const line = (...points: Point[]): number => lines.push({ colour: ACCENT, points });
  function corner(zAt: typeof floorZAt, sector: number, wall: number): Point {
    const x = map.wall.x[wall], y = map.wall.y[wall];
    return [x, y, zAt(board, sector, x, y)];
  }
  for (const sector of choice.sector.slice(0, OUTLINE_LIMIT)) {
    const zAt = surface === "floor" ? floorZAt : ceilingZAt;
    for (const wall of wallsOf(map, sector)) line(corner(zAt, sector, wall), corner(zAt, sector, nextPoint[wall]));
  }
  for (const wall of choice.wall.slice(0, OUTLINE_LIMIT)) {
    const sector = sectorOfWall(board, wall), end = nextPoint[wall];
    for (const zAt of [floorZAt, ceilingZAt]) line(corner(zAt, sector, wall), corner(zAt, sector, end));
    for (const side of [wall, end]) line(corner(floorZAt, sector, side), corner(ceilingZAt, sector, side));
  }
  const turn = view.angle * RADIANS_PER_ANGLE, dx = -CROSS.across * Math.sin(turn), dy = CROSS.across * Math.cos(turn);
  for (const id of choice.sprite.slice(0, OUTLINE_LIMIT)) {
    const x = sprite.x[id], y = sprite.y[id], z = sprite.z[id];
    line([x - dx, y - dy, z], [x + dx, y + dy, z]);
    line([x, y, z - CROSS.down], [x, y, z + CROSS.down]);
  }
  return lines;
}

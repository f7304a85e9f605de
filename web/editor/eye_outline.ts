/** Outlines what is selected over the 3D view, leaving its own colours and shade to be judged. */
import { wallsOf } from "../../engine/edit/plane.ts";
import type { Board } from "../../engine/geometry/board.ts";
import { ceilingZAt, floorZAt } from "../../engine/geometry/slope.ts";
import { sectorOfWall } from "../../engine/geometry/locate.ts";
import { LEVEL_HORIZON, RADIANS_PER_ANGLE, type Scene, type View } from "../../engine/render/mod.ts";
import { CLASSIC_FOCAL_X, CLASSIC_FOCAL_Z } from "../../engine/render/view/projection.ts";
import type { Editor } from "./editor.ts";

/** Map units. Lines are cut off nearer to the eye than this. */
const NEAREST = 32;
/** More outlines than this would hide the view. */
const OUTLINE_LIMIT = 64;
/** The mark at a sprite's position, in map units and z units. */
const CROSS = { across: 96, down: 1536 } as const;

type Seen = readonly [right: number, down: number, ahead: number];

export function outlineChoice(
  context: CanvasRenderingContext2D,
  scene: Scene,
  view: View,
  board: Board,
  { map, choice, surface }: Editor,
): void {
  const cos = Math.cos(view.angle * RADIANS_PER_ANGLE), sin = Math.sin(view.angle * RADIANS_PER_ANGLE);
  const { x, y, nextPoint } = map.wall;
  const see = (x: number, y: number, z: number): Seen => [
    (y - view.y) * cos - (x - view.x) * sin,
    z - view.z,
    (x - view.x) * cos + (y - view.y) * sin,
  ];
  const corner = (zAt: typeof floorZAt, sector: number, wall: number): Seen =>
    see(x[wall], y[wall], zAt(board, sector, x[wall], y[wall]));
  function onScreen(end: Seen, other: Seen): [number, number] {
    const cut = end[2] < NEAREST ? (NEAREST - end[2]) / (other[2] - end[2]) : 0;
    const [right, down, ahead] = end.map((part, axis) => part + (other[axis] - part) * cut);
    return [
      scene.width / 2 + CLASSIC_FOCAL_X * scene.unitX * right / ahead,
      scene.middleRow + scene.unitY * (view.horizon - LEVEL_HORIZON + CLASSIC_FOCAL_Z * down / ahead),
    ];
  }
  function line(from: Seen, to: Seen): void {
    if (from[2] < NEAREST && to[2] < NEAREST) return;
    context.moveTo(...onScreen(from, to));
    context.lineTo(...onScreen(to, from));
  }

  context.beginPath();
  for (const sector of choice.sector.slice(0, OUTLINE_LIMIT)) {
    const zAt = surface === "floor" ? floorZAt : ceilingZAt;
    for (const wall of wallsOf(map, sector)) line(corner(zAt, sector, wall), corner(zAt, sector, nextPoint[wall]));
  }
  for (const wall of choice.wall.slice(0, OUTLINE_LIMIT)) {
    const sector = sectorOfWall(board, wall), end = nextPoint[wall];
    for (const zAt of [floorZAt, ceilingZAt]) line(corner(zAt, sector, wall), corner(zAt, sector, end));
    for (const side of [wall, end]) line(corner(floorZAt, sector, side), corner(ceilingZAt, sector, side));
  }
  for (const id of choice.sprite.slice(0, OUTLINE_LIMIT)) {
    const [right, down, ahead] = see(map.sprite.x[id], map.sprite.y[id], map.sprite.z[id]);
    line([right - CROSS.across, down, ahead], [right + CROSS.across, down, ahead]);
    line([right, down - CROSS.down, ahead], [right, down + CROSS.down, ahead]);
  }
  context.strokeStyle = "#ffb23e";
  context.lineWidth = 2;
  context.stroke();
}

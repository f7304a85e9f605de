/** Chooses a wall's texture, light and alignment. */
import { WallFlag } from "../../engine/formats/map_flags.ts";
import type { WallColumns } from "../../engine/formats/map_schema.ts";
import { clamp } from "../paint/noise.ts";
import { type TextureName, textureSize, textureTile } from "../textures/mod.ts";
import type { Look, Plan, Screen } from "./plan.ts";
import { type Point, toUnits, turnOf, UNITS_PER_METRE } from "./shapes.ts";
import type { Edge, Sector } from "./subdivide.ts";

/** A `repeatY` of 1 lays this many texels to the metre. */
const TEXELS_PER_REPEAT = 4;
/** A `repeatX` of 1 lays this many along the whole wall. */
const COLUMNS_PER_REPEAT = 8;
const USUAL_TEXELS_PER_METRE = 48;

const COARSE: readonly TextureName[] = [
  "warehouseFront",
  "tenementFront",
  "tealConcrete",
  "greyRock",
  "brownRock",
  "redRock",
  "seaCliff",
];

/** These have a top and a bottom, and reach once from floor to ceiling. */
const FULL_HEIGHT: readonly TextureName[] = [
  "officeWall",
  "hotelWall",
  "cyanStripWall",
  "amberStripWall",
  "furnace",
  "stationFront",
  "millFront",
];

/** How much darker a wall is that faces straight away from the light, out of doors and in. */
const SUN_CONTRAST = 9, LAMP_CONTRAST = 3;

function covers(screen: Screen, { from, to }: Edge): boolean {
  const [a, b] = [screen.from, screen.to].map(([x, y]): Point => [toUnits(x), toUnits(y)]);
  const along = (point: Point, origin: Point): number =>
    (point[0] - origin[0]) * (b[0] - a[0]) + (point[1] - origin[1]) * (b[1] - a[1]);
  return [from, to].every((end) => turnOf(a, b, end) === 0 && along(end, a) >= 0 && along(end, b) <= 0) &&
    (!screen.oneSided || along(to, from) > 0);
}

const FACELESS = { face: undefined, faceHeight: undefined };

/** A face belongs to what rises from the floor, or may: a block, a pillar, a door or a lift. */
const showsFace = (beyond: Partial<Look>, look: Look): boolean =>
  beyond.floor === undefined || beyond.floor > look.floor || beyond.slope !== undefined || !!beyond.tag;

export function dressWall(wall: WallColumns, index: number, edge: Edge, { look, room }: Sector, plan: Plan): void {
  const { from, to } = edge, beyond = showsFace(edge.beyond, look) ? edge.beyond : { ...edge.beyond, ...FACELESS };
  const name = beyond.face ?? look.wall, [width, height] = textureSize(name);
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]),
    alongX = (to[0] - from[0]) / length,
    alongY = (to[1] - from[1]) / length;
  const tileMetres = beyond.faceHeight ?? (FULL_HEIGHT.includes(name) ? room.ceiling - room.floor : undefined);
  const density = tileMetres ? height / tileMetres : COARSE.includes(name) ? 32 : USUAL_TEXELS_PER_METRE;
  const repeatY = Math.floor(density / TEXELS_PER_REPEAT),
    texelsPerUnit = repeatY * TEXELS_PER_REPEAT / UNITS_PER_METRE;
  wall.tile[index] = textureTile(name);
  wall.repeatY[index] = repeatY;
  if (beyond.faceHeight && !beyond.faceOrigin) {
    const tiles = length * texelsPerUnit / width;
    wall.repeatX[index] = clamp(
      Math.round((tiles > 0.6 ? Math.round(tiles) : tiles) * width / COLUMNS_PER_REPEAT),
      1,
      255,
    );
  } else {
    wall.repeatX[index] = clamp(Math.round(length * texelsPerUnit / COLUMNS_PER_REPEAT), 1, 255);
    const [originX, originY] = (beyond.faceOrigin ?? [0, 0]).map(toUnits);
    wall.panX[index] = Math.round(((from[0] - originX) * alongX + (from[1] - originY) * alongY) * texelsPerUnit) &
      (width - 1);
  }
  if (!beyond.faceHeight) {
    // With the flag, a solid wall hangs from the floor and any other from the ceiling.
    const anchor = beyond.floor === undefined ? look.floor : look.ceiling;
    wall.flags[index] = WallFlag.AlignToFloor;
    wall.panY[index] = Math.round((room.floor - anchor) * repeatY * TEXELS_PER_REPEAT / height * 256);
  }

  const [shadowX, shadowY] = plan.sky.shadow,
    away = (alongX * shadowY - alongY * shadowX) / Math.hypot(shadowX, shadowY);
  const contrast = look.roof === "sky" ? (away + 1) / 2 * SUN_CONTRAST : Math.abs(alongX) * LAMP_CONTRAST;
  wall.shade[index] = look.shade + Math.round((look.light ?? 0) * (look.roof === "sky" ? 0.4 : 0.8) + contrast);
  wall.palette[index] = look.palette ?? 0;
  if (!look.fenced !== !beyond.fenced && beyond.floor !== undefined) wall.flags[index] |= WallFlag.Blocking;

  const screen = beyond.floor === undefined ? undefined : plan.screens.find((screen) => covers(screen, edge));
  if (!screen) return;
  wall.overTile[index] = screen.overTile;
  wall.flags[index] |= screen.flags;
}

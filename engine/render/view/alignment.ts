/** Build's rules for laying textures on walls, floors and ceilings. Each function adds one surface to the scene. */
import { NONE } from "../../formats/columns.ts";
import { SurfaceFlag, WallFlag } from "../../formats/map_flags.ts";
import { type Paint, PaintFlag } from "../scene/paint.ts";
import { floorLog2, powerOfTwoAbove } from "../scene/powers.ts";
import type { Field } from "./projection.ts";
import type { Stage } from "./stage.ts";
import type { WallSegment } from "./wall_queue.ts";

/** Texels along a whole wall, for each step of `repeatX`. */
const TEXELS_PER_REPEAT = 8;
/** Texels to a z unit, for each step of `repeatY`. */
const TEXELS_PER_Z = 1 / 2048;
/** Texels to a map unit on a floor or ceiling. */
const FLAT_DENSITY = 1 / 16;
/** Panning counts 256ths of a texture, except along a wall, where it counts texels. */
export const PAN_STEPS = 256;
const LENGTH_SCALE = 2 ** 20;
/** The slope of 45°. */
const DIAGONAL_SLOPE = 4096;

export const WallPart = {
  /** Between this sector's ceiling and the next one's. */
  Upper: 0,
  Lower: 1,
  /** The whole of a solid or one-way wall. */
  Whole: 2,
  /** Across the opening of a masked wall. */
  Mask: 3,
} as const;
export type WallPart = typeof WallPart[keyof typeof WallPart];

/** An upright texture repeats at the next power of two, so a tile of another height runs on into its next column. */
export function repeatUpright(paint: Paint): void {
  paint.height = powerOfTwoAbove(paint.height);
}

/** The z at which row 0 of a wall's texture lies. Slopes do not move it. */
function anchorZ(stage: Stage, segment: WallSegment, part: WallPart, isAlignedToFloor: boolean): number {
  const { ceilingZ, floorZ } = stage.scenery.sector;
  const here = segment.sector, behind = stage.scenery.wall.nextSector[segment.wall];
  if (part === WallPart.Mask) {
    return isAlignedToFloor ? Math.min(floorZ[here], floorZ[behind]) : Math.max(ceilingZ[here], ceilingZ[behind]);
  }
  if (behind < 0) return isAlignedToFloor ? floorZ[here] : ceilingZ[here];
  if (isAlignedToFloor) return ceilingZ[here];
  return part === WallPart.Lower ? floorZ[behind] : ceilingZ[behind];
}

function maskFlags(flags: number): number {
  return PaintFlag.Masked |
    (flags & WallFlag.Translucent ? PaintFlag.Translucent : 0) |
    (flags & WallFlag.MoreTranslucent ? PaintFlag.MoreTranslucent : 0);
}

export function addWallSurface(stage: Stage, segment: WallSegment, part: WallPart): void {
  const { wall } = stage.scenery, { paint, u, v } = stage, own = segment.wall;
  // A swapped bottom borrows the look of the wall behind, but keeps its own scale and its own horizontal flip.
  const isSwapped = part === WallPart.Lower && wall.flags[own] & WallFlag.SwapBottom && wall.nextWall[own] !== NONE;
  const look = isSwapped ? wall.nextWall[own] : own, flags = wall.flags[look];
  const coversOpening = part === WallPart.Mask || (part === WallPart.Whole && wall.nextSector[own] >= 0);
  const tile = coversOpening ? wall.overTile[look] : wall.tile[look];
  const paintFlags = part === WallPart.Mask ? maskFlags(flags) : 0;
  if (!stage.useTile(tile, wall.shade[look], wall.palette[look], segment.sector, paintFlags)) return stage.addBlank();
  repeatUpright(paint);
  segment.toPlane(stage.plane);

  const start = wall.panX[look], end = start + TEXELS_PER_REPEAT * wall.repeatX[own];
  if (wall.flags[own] & WallFlag.FlipX) segment.toRamp(u, end, start);
  else segment.toRamp(u, start, end);

  const direction = flags & WallFlag.FlipY ? -1 : 1, density = wall.repeatY[own] * TEXELS_PER_Z;
  const drop = stage.projection.z - anchorZ(stage, segment, part, (flags & WallFlag.AlignToFloor) !== 0);
  v.perX = v.perY = 0;
  v.perZ = direction * density;
  v.atEye = direction * (drop * density + wall.panY[look] * paint.height / PAN_STEPS);
  dropWholeRepeats(v, paint.height);
  stage.addSurface(segment.left);
}

export function addFlatSurface(stage: Stage, id: number, isFloor: boolean): void {
  const { sector } = stage.scenery, { paint } = stage;
  const tile = (isFloor ? sector.floorTile : sector.ceilingTile)[id];
  const shade = (isFloor ? sector.floorShade : sector.ceilingShade)[id];
  const palette = (isFloor ? sector.floorPalette : sector.ceilingPalette)[id];
  if (!stage.useTile(tile, shade, palette, id, 0)) return stage.addBlank();
  // A flat reads its tile as if both sides were the powers of two below them.
  paint.width = 1 << floorLog2(paint.width);
  paint.height = paint.stride = 1 << floorLog2(paint.height);
  stage.measure(stage.plane, id, isFloor);
  alignFlat(stage, id, isFloor);
  stage.addSurface(stage.projection.centerX | 0);
}

/** What laying a flat's texture reads and sets. A stage is one, and so is a map seen from above. */
interface FlatLayout {
  readonly scenery: Stage["scenery"];
  readonly projection: { readonly x: number; readonly y: number };
  readonly paint: { readonly width: number; readonly height: number };
  readonly u: Field;
  readonly v: Field;
}

/** Sets `u` and `v` to the texel coordinates of a floor or ceiling, measured from the eye. */
export function alignFlat(stage: FlatLayout, id: number, isFloor: boolean): void {
  const { sector, wall } = stage.scenery, { paint, projection: eye } = stage;
  const flags = (isFloor ? sector.floorFlags : sector.ceilingFlags)[id];
  const along = flags & SurfaceFlag.SwapAxes ? stage.v : stage.u, across = along === stage.u ? stage.v : stage.u;
  const density = flags & SurfaceFlag.DoubleDensity ? 2 * FLAT_DENSITY : FLAT_DENSITY;
  let x = eye.x, y = eye.y;
  along.perX = density;
  across.perY = -density;
  along.perY =
    along.perZ =
    across.perX =
    across.perZ =
      0;
  if (flags & SurfaceFlag.AlignToFirstWall) {
    const first = sector.firstWall[id], end = wall.nextPoint[first];
    const runX = wall.x[end] - wall.x[first], runY = wall.y[end] - wall.y[first];
    // Aligned to its hinge, a slope's texture is measured along the slope rather than from above.
    const isSloped = flags & SurfaceFlag.Sloped && !stage.scenery.hasHeightmaps;
    const slope = isSloped ? (isFloor ? sector.floorSlope : sector.ceilingSlope)[id] : 0;
    // A level surface divides by the wall's length coarsely, which stretches the texture of a long one a little.
    const length = Math.max(1, Math.sqrt(runX * runX + runY * runY));
    const rate = density * (isSloped ? 1 / length : Math.floor(LENGTH_SCALE / length) / LENGTH_SCALE);
    const stretch = Math.sqrt(1 + (slope / DIAGONAL_SLOPE) * (slope / DIAGONAL_SLOPE));
    along.perX = runX * rate;
    along.perY = runY * rate;
    across.perX = -runY * rate * stretch;
    across.perY = runX * rate * stretch;
    x -= wall.x[first];
    y -= wall.y[first];
  }
  along.atEye = along.perX * x + along.perY * y;
  across.atEye = across.perX * x + across.perY * y;
  flipAndPan(stage.u, flags & SurfaceFlag.FlipX, (isFloor ? sector.floorPanX : sector.ceilingPanX)[id], paint.width);
  flipAndPan(stage.v, flags & SurfaceFlag.FlipY, (isFloor ? sector.floorPanY : sector.ceilingPanY)[id], paint.height);
}

function flipAndPan(field: Field, flip: number, pan: number, size: number): void {
  const direction = flip ? -1 : 1;
  field.perX *= direction;
  field.perY *= direction;
  field.atEye = field.atEye * direction + pan * size / PAN_STEPS;
  dropWholeRepeats(field, size);
}

/** Keeps a coordinate small far from the map's origin, so that it loses nothing as a 32-bit float. */
function dropWholeRepeats(field: Field, size: number): void {
  field.atEye -= Math.floor(field.atEye / size) * size;
}

/**
 * Paints heightmaps. They are no planes, so each strip of the screen is followed outwards from pillar to pillar, and
 * whatever part of one shows past those before it gets the colour of its texel.
 */
import { NONE } from "../../formats/columns.ts";
import { SurfaceFlag } from "../../formats/map_flags.ts";
import { CELL_SIZE, cellOf, findHeights, pillarAt } from "../../geometry/heightmap.ts";
import { type Opening, Side } from "../scene/opening.ts";
import { floorLog2 } from "../scene/powers.ts";
import { SIZE_LIMIT } from "../scene/scene.ts";
import type { Stage } from "./stage.ts";
import type { WallSegment } from "./wall_queue.ts";

/** Depths, in map units: where the painting starts, and how far past a pillar's face it is sampled. */
const NEAREST = 1;
const NUDGE = 1 / 64;
/** Far pillars are smaller than a pixel, so a step covers at least this share of its depth. */
const LEAST_STRIDE = 1 / 256;
/** No column or row of a view, even a tilted one, is this far out. */
const SCREEN_REACH = 2 * SIZE_LIMIT;

/** The depth that a ray gains before it leaves its pillar along one axis. */
function depthToBorder(position: number, rate: number): number {
  const within = position - Math.floor(position / CELL_SIZE) * CELL_SIZE;
  return rate === 0 ? Infinity : (rate > 0 ? CELL_SIZE - within : -within) / rate;
}

const depthAt = (segment: WallSegment, column: number): number =>
  1 / (segment.nearness + segment.nearnessPerColumn * (column - segment.left));

export class HeightmapPainter {
  /** By column, the depth of the last wall passed: where the sector being painted begins. */
  private readonly reached = new Float32Array(SCREEN_REACH);

  constructor(private readonly stage: Stage, private readonly opening: Opening) {}

  reset(): void {
    this.reached.fill(NEAREST);
  }

  /** Paints any heightmap on one side of a sector, as far as a wall. Tells whether there is one. */
  paint(side: Side, segment: WallSegment): boolean {
    const { stage } = this, { sector } = stage.scenery, { paint } = stage, id = segment.sector;
    const isFloor = side === Side.Bottom, flags = (isFloor ? sector.floorFlags : sector.ceilingFlags)[id];
    const heights = (isFloor ? sector.floorSlope : sector.ceilingSlope)[id];
    if ((flags & (SurfaceFlag.Sloped | SurfaceFlag.Sky)) !== SurfaceFlag.Sloped) return false;
    if (findHeights(stage.scene.atlas.tiles, heights) === NONE) return false;
    const tile = (isFloor ? sector.floorTile : sector.ceilingTile)[id];
    const shade = (isFloor ? sector.floorShade : sector.ceilingShade)[id];
    if (!stage.useTile(tile, shade, (isFloor ? sector.floorPalette : sector.ceilingPalette)[id], id, 0)) return false;
    paint.width = 1 << floorLog2(paint.width);
    paint.height = 1 << floorLog2(paint.height);
    // A strip is a classic pixel wide, so a larger picture costs no more.
    const width = Math.max(1, Math.floor(stage.scene.unitX));
    for (let left = segment.left, right = left; left < segment.right; left = right) {
      right = Math.min(segment.right, left - left % width + width);
      if (this.opening.isOpen(left, right)) this.paintStrip(side, segment, heights, left, right);
    }
    return true;
  }

  /** Notes that the view has passed a wall. */
  pass(segment: WallSegment): void {
    for (let column = segment.left; column < segment.right; column++) {
      this.reached[column] = Math.max(this.reached[column], depthAt(segment, column));
    }
  }

  private paintStrip(side: Side, segment: WallSegment, heights: number, left: number, right: number): void {
    const { scene, scenery: { sector }, projection: eye } = this.stage;
    const aside = (left - eye.centerX) / eye.focalX, end = Math.min(depthAt(segment, left), 2 * segment.farthest);
    const rateX = eye.forwardX + eye.rightX * aside, rateY = eye.forwardY + eye.rightY * aside;
    const base = (side === Side.Bottom ? sector.floorZ : sector.ceilingZ)[segment.sector] - eye.z;
    const leastRows = Math.max(1, Math.floor(scene.unitY / 2));
    let painted = -side * SCREEN_REACH;
    for (let depth = this.reached[left], exit = depth; depth < end; depth = exit) {
      const x = eye.x + rateX * (depth + NUDGE), y = eye.y + rateY * (depth + NUDGE);
      const across = NUDGE + Math.min(depthToBorder(x, rateX), depthToBorder(y, rateY));
      exit = Math.min(end, depth + Math.max(across, depth * LEAST_STRIDE));
      const drop = base + side * pillarAt(scene.atlas.tiles, heights, x, y);
      // A pillar that reaches past eye level is outlined by its near edge, and a shorter one by its far edge.
      const outline = eye.centerY + eye.focalZ * drop / (side * drop > 0 ? depth : exit);
      const row = Math.round(Math.max(-SCREEN_REACH, Math.min(SCREEN_REACH, outline)));
      if (side * (row - painted) < leastRows) continue;
      painted = row;
      if (this.opening.narrow(side, left, right, scene.addRow(row), scene.nextSurface)) this.addPillar(x, y, depth);
    }
  }

  private addPillar(x: number, y: number, depth: number): void {
    const { paint, scene } = this.stage;
    paint.nearness.setConstant(1 / depth);
    paint.u.setConstant((cellOf(x) + 0.5) / depth);
    paint.v.setConstant((cellOf(y) + 0.5) / depth);
    scene.addSurface(paint);
  }
}

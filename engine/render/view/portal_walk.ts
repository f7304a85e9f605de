/** Paints the solid world: outwards from the eye's sector, nearest wall first, into every sector that shows. */
import { NONE } from "../../formats/columns.ts";
import { SurfaceFlag, WallFlag } from "../../formats/map_flags.ts";
import { isPast, nextCrossing, Opening, Side } from "../scene/opening.ts";
import { Pool } from "../scene/pool.ts";
import type { Edge } from "../scene/scene.ts";
import { addFlatSurface, addWallSurface, WallPart } from "./alignment.ts";
import { HeightmapPainter } from "./heightmap_painter.ts";
import { Hides, type Occluder, Occluders } from "./occluders.ts";
import { Field, type Segment } from "./projection.ts";
import { Sky } from "./sky.ts";
import type { Stage } from "./stage.ts";
import { WallQueue, type WallSegment } from "./wall_queue.ts";

/** An eye this close to the line of a portal (squared map units) counts as being on both sides of it. */
const DOORWAY_DISTANCE_SQUARED = 32;
/** Heights that differ by less than this many z units are the same, as they would be in whole numbers. */
const SAME_HEIGHT = 1;
/** Room for the sectors of any map: their numbers are 16-bit and signed. */
const SECTOR_LIMIT = 32768;

/** A list of occluders that keeps its room between frames. */
class OccluderList {
  readonly items: Occluder[] = [];
  count = 0;

  add(occluder: Occluder): void {
    this.items[this.count++] = occluder;
  }
}

class Visit {
  sector = 0;
  /** The surfaces made for its floor and ceiling, or NONE so far. */
  floor: number = NONE;
  ceiling: number = NONE;
}

export class PortalWalk {
  /** Set it to the part of the screen to paint before calling `walk`. */
  readonly opening: Opening;
  readonly occluders: Occluders = new Occluders();
  /** The sectors that were reached. */
  readonly visits: Pool<Visit> = new Pool(() => new Visit());
  /** Walls left for later, nearest first, each with the opening that it fills. */
  readonly maskedWalls: OccluderList = new OccluderList();
  readonly mirrors: OccluderList = new OccluderList();
  /** In a reflection, 0 on the mirror and above 0 in front of it. Elsewhere, above 0 everywhere. */
  readonly limit: Field = new Field();

  private readonly visitOf = new Int16Array(SECTOR_LIMIT);
  private readonly walls = new WallQueue();
  private readonly sky: Sky;
  private readonly heightmaps: HeightmapPainter;
  private readonly ceiling = new Field();
  private readonly floor = new Field();
  private readonly beyond = new Field();

  constructor(private readonly stage: Stage) {
    this.opening = new Opening(stage.scene);
    this.sky = new Sky(stage);
    this.heightmaps = new HeightmapPainter(stage, this.opening);
  }

  walk(start: number): void {
    this.visits.count = this.maskedWalls.count = this.mirrors.count = 0;
    this.walls.clear();
    this.occluders.clear();
    this.sky.reset();
    if (this.stage.scenery.hasHeightmaps) this.heightmaps.reset();
    if (start >= 0 && start < this.stage.scenery.sectorCount) this.enter(start);
    while (this.opening.openColumns > 0 && !this.walls.isEmpty) this.paintRun(this.walls.takeNearest());
  }

  hasReached(sector: number): boolean {
    const visit = this.visitOf[sector];
    return visit < this.visits.count && this.visits.items[visit].sector === sector;
  }

  /** Queues the walls of a sector, and of any whose doorway the eye stands in. */
  private enter(sector: number): void {
    let scanned = this.visits.count;
    this.reach(sector);
    while (scanned < this.visits.count) this.queueWalls(this.visits.items[scanned++].sector);
  }

  private reach(sector: number): void {
    this.visitOf[sector] = this.visits.count;
    const visit = this.visits.take();
    visit.sector = sector;
    visit.floor = visit.ceiling = NONE;
  }

  private queueWalls(sector: number): void {
    const { scenery, projection } = this.stage, { wall } = scenery, { segments } = this.walls, { limit } = this;
    const first = scenery.sector.firstWall[sector], end = first + scenery.sector.wallCount[sector];
    let loopStart = segments.count;
    for (let id = first; id < end; id++) {
      if (id > first && wall.nextPoint[id - 1] < id) {
        this.walls.addLoop(loopStart);
        loopStart = segments.count;
      }
      const x1 = wall.x[id] - projection.x, y1 = wall.y[id] - projection.y;
      const x2 = wall.x[wall.nextPoint[id]] - projection.x, y2 = wall.y[wall.nextPoint[id]] - projection.y;
      const facing = x1 * y2 - x2 * y1;
      if (facing * facing <= DOORWAY_DISTANCE_SQUARED * ((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1))) {
        const behind = wall.nextSector[id], isPortal = behind >= 0 && !(wall.flags[id] & WallFlag.OneWay);
        if (isPortal && !this.hasReached(behind)) this.reach(behind);
      }
      if (facing <= 0) continue;
      const beforeStart = limit.atEye + limit.perX * x1 + limit.perY * y1;
      if (beforeStart <= 0 && limit.atEye + limit.perX * x2 + limit.perY * y2 <= 0) continue;
      const segment = segments.take();
      segment.x1 = x1;
      segment.y1 = y1;
      segment.x2 = x2;
      segment.y2 = y2;
      segment.wall = id;
      segment.sector = sector;
      if (!projection.place(segment)) segments.count--;
    }
    this.walls.addLoop(loopStart);
  }

  private paintRun(first: WallSegment): void {
    this.stage.measure(this.ceiling, first.sector, false);
    this.stage.measure(this.floor, first.sector, true);
    for (let segment: WallSegment | undefined = first; segment !== undefined; segment = segment.next) {
      if (this.opening.isOpen(segment.left, segment.right)) this.paintWall(segment);
    }
  }

  private paintWall(segment: WallSegment): void {
    const { stage, opening } = this, { sector, wall } = stage.scenery, { left, right } = segment;
    const here = segment.sector, behind = wall.nextSector[segment.wall], flags = wall.flags[segment.wall];
    const isSolid = behind < 0 || (flags & WallFlag.OneWay) !== 0;
    // Where sky meets sky there is no ceiling and no wall above the portal: what lies beyond may rise past both.
    const sharesSkyAbove = behind >= 0 && sector.ceilingFlags[here] & sector.ceilingFlags[behind] & SurfaceFlag.Sky;
    const sharesSkyBelow = behind >= 0 && sector.floorFlags[here] & sector.floorFlags[behind] & SurfaceFlag.Sky;
    const top = stage.projection.edgeAt(segment, this.ceiling), bottom = stage.projection.edgeAt(segment, this.floor);
    const wasOpen = opening.openColumns;
    let hides = stage.scenery.hasHeightmaps ? this.paintHeightmaps(segment) : 0;
    if (isSolid || !sharesSkyAbove) this.paintFlat(Side.Top, segment, top);
    if (isSolid || !sharesSkyBelow) this.paintFlat(Side.Bottom, segment, bottom);

    if (behind >= 0 && !sharesSkyAbove && this.paintStep(Side.Top, segment, bottom, sharesSkyBelow)) {
      hides |= Hides.Above;
    }
    if (behind >= 0 && !sharesSkyBelow && this.paintStep(Side.Bottom, segment, top, sharesSkyAbove)) {
      hides |= Hides.Below;
    }

    if (isSolid) {
      const { mirrorTile } = stage.view;
      if (behind >= 0 && mirrorTile !== NONE && wall.overTile[segment.wall] === mirrorTile) {
        this.mirrors.add(this.occluders.add(segment, opening, 0));
        opening.close(left, right, NONE);
      } else if (opening.close(left, right, stage.scene.nextSurface)) addWallSurface(stage, segment, WallPart.Whole);
      this.occluders.add(segment, opening, 0);
    } else if (flags & WallFlag.Masked) this.maskedWalls.add(this.occluders.add(segment, opening, hides));
    else if (hides !== 0 || opening.openColumns < wasOpen) this.occluders.add(segment, opening, hides);

    if (!isSolid && !this.hasReached(behind) && opening.isOpen(left, right)) this.enter(behind);
  }

  /** Gives the sides on which there is one, to hide what lies beyond the wall. */
  private paintHeightmaps(segment: WallSegment): number {
    const above = this.heightmaps.paint(Side.Top, segment), below = this.heightmaps.paint(Side.Bottom, segment);
    this.heightmaps.pass(segment);
    return (above ? Hides.Above : 0) | (below ? Hides.Below : 0);
  }

  /** Paints the ceiling or the floor as far as a wall. */
  private paintFlat(side: Side, segment: WallSegment, edge: Edge): void {
    const { stage } = this, { sector } = stage.scenery, isFloor = side === Side.Bottom;
    if ((isFloor ? sector.floorFlags : sector.ceilingFlags)[segment.sector] & SurfaceFlag.Sky) {
      return this.sky.paint(this.opening, side, segment.left, segment.right, edge, segment.sector);
    }
    if (side * (isFloor ? this.floor : this.ceiling).atEye >= 0) return;
    const visit = this.visits.items[this.visitOf[segment.sector]], made = isFloor ? visit.floor : visit.ceiling;
    const surface = made === NONE ? stage.scene.nextSurface : made;
    if (!this.opening.narrow(side, segment.left, segment.right, edge, surface) || made !== NONE) return;
    addFlatSurface(stage, segment.sector, isFloor);
    if (isFloor) visit.floor = surface;
    else visit.ceiling = surface;
  }

  /**
   * Paints the wall between this sector's ceiling or floor and the next one's. Tells whether the portal's rim on that
   * side can hide a sprite. `farEdge` is this sector's other surface, where the wall ends even under an open sky.
   */
  private paintStep(side: Side, segment: WallSegment, farEdge: Edge, isFarSideOpen: number | boolean): boolean {
    const { stage, beyond, opening } = this, isFloor = side === Side.Bottom, own = isFloor ? this.floor : this.ceiling;
    stage.measure(beyond, stage.scenery.wall.nextSector[segment.wall], isFloor);
    const level = beyond.atEye - own.atEye, perX = beyond.perX - own.perX, perY = beyond.perY - own.perY;
    const stepAtStart = side * (level + perX * segment.x1 + perY * segment.y1);
    const stepAtEnd = side * (level + perX * segment.x2 + perY * segment.y2);
    if (stepAtStart >= SAME_HEIGHT || stepAtEnd >= SAME_HEIGHT || side * own.atEye >= 0) {
      const edge = stage.projection.edgeAt(segment, beyond), surface = stage.scene.nextSurface;
      const shows = isFarSideOpen
        ? narrowAtMost(opening, side, segment, edge, farEdge, surface)
        : opening.narrow(side, segment.left, segment.right, edge, surface);
      if (shows) addWallSurface(stage, segment, isFloor ? WallPart.Lower : WallPart.Upper);
    }
    return stepAtStart <= -SAME_HEIGHT || stepAtEnd <= -SAME_HEIGHT || side * beyond.atEye > 0;
  }
}

function narrowAtMost(opening: Opening, side: Side, range: Segment, edge: Edge, most: Edge, surface: number): boolean {
  let changed = false;
  for (let left = range.left; left < range.right;) {
    const right = nextCrossing(edge, most, left, range.right);
    if (opening.narrow(side, left, right, isPast(edge, most, side, left) ? most : edge, surface)) changed = true;
    left = right;
  }
  return changed;
}

/** Memory that geometry queries reuse, so that they allocate nothing. A result is valid until its query runs again. */
import { Blockers } from "./blockers.ts";
import { ClipLines } from "./clip_lines.ts";
import { SectorQueue } from "./sector_queue.ts";
import { MapIndex } from "./map_index.ts";

/** Where a ray ended. `sector` is NONE if it hit nothing; `wall` and `sprite` are both NONE for a floor or ceiling. */
export class RayHit {
  sector = 0;
  wall = 0;
  sprite = 0;
  x = 0;
  y = 0;
  z = 0;
}

export class MoveResult {
  x = 0;
  y = 0;
  sector = 0;
  /** The first thing that was in the way. */
  contact = 0;
}

export class PushResult {
  x = 0;
  y = 0;
  sector = 0;
  /** There was no room to be had: the body is being crushed. */
  stuck = false;
}

export class ZRange {
  ceilingZ = 0;
  ceilingContact = 0;
  floorZ = 0;
  floorContact = 0;
}

/** The nearest tagged thing of each kind, or NONE, and the distance to the one found last. */
export class TagHit {
  sector = 0;
  wall = 0;
  sprite = 0;
  distance = 0;
}

/** A ray being traced. */
export class Ray {
  x = 0;
  y = 0;
  z = 0;
  dx = 0;
  dy = 0;
  dz = 0;
  /** The Manhattan distance to the nearest hit so far. */
  reach = 0;
}

/** An upright square prism being moved: `radius` is half its side, and the gaps reach up and down from z. */
export class Body {
  x = 0;
  y = 0;
  z = 0;
  radius = 0;
  ceilingGap = 0;
  floorGap = 0;
  /** The whole step that it is trying to take. */
  dx = 0;
  dy = 0;
  /** The square in which obstacles are looked for. */
  searchX = 0;
  searchY = 0;
  searchRadius = 0;
}

/** A sprite seen from above: two ends if it is wall-aligned, four corners if it is floor-aligned. */
export class Outline {
  x1 = 0;
  y1 = 0;
  x2 = 0;
  y2 = 0;
  x3 = 0;
  y3 = 0;
  x4 = 0;
  y4 = 0;
}

export class Point {
  x = 0;
  y = 0;
  z = 0;
}

/** One move meets a few dozen obstacles. Any past this many are ignored. */
const OBSTACLE_LIMIT = 1024;

/** Contacts for the walls and sprites round a moving body. */
export class Obstacles {
  readonly contacts: Uint16Array = new Uint16Array(OBSTACLE_LIMIT);
  length = 0;
  /** Whether any is close enough to the straight path to matter. */
  nearPath = false;

  add(contact: number, nearPath: boolean): void {
    if (this.length < OBSTACLE_LIMIT) this.contacts[this.length++] = contact;
    if (nearPath) this.nearPath = true;
  }
}

export interface Workspace {
  readonly queue: SectorQueue;
  readonly mapIndex: MapIndex;
  readonly foundWalls: Int16Array;
  readonly ray: Ray;
  readonly body: Body;
  readonly outline: Outline;
  readonly point: Point;
  readonly obstacles: Obstacles;
  readonly blockers: Blockers;
  readonly clipLines: ClipLines;
  readonly rayHit: RayHit;
  readonly moveResult: MoveResult;
  readonly pushResult: PushResult;
  readonly zRange: ZRange;
  readonly tagHit: TagHit;
}

export function createWorkspace(sectorCount: number, wallCount: number): Workspace {
  return {
    queue: new SectorQueue(sectorCount + 1),
    mapIndex: new MapIndex(sectorCount, wallCount),
    foundWalls: new Int16Array(wallCount),
    ray: new Ray(),
    body: new Body(),
    outline: new Outline(),
    point: new Point(),
    obstacles: new Obstacles(),
    blockers: new Blockers(),
    clipLines: new ClipLines(OBSTACLE_LIMIT),
    rayHit: new RayHit(),
    moveResult: new MoveResult(),
    pushResult: new PushResult(),
    zRange: new ZRange(),
    tagHit: new TagHit(),
  };
}

/**
 * Where a map's walls and sectors lie, so that a query need not visit them all. It gives every one that matters, in
 * their own order, so it cannot change a result.
 */
import { NONE } from "../formats/columns.ts";
import type { Board } from "./board.ts";
import { isInSameStrip, Strips } from "./strips.ts";

type Tables = Pick<Board, "sectorCount" | "wallCount" | "sector" | "wall">;

/** Every search is at least this wide, and few are twice as wide. */
const SEARCH_SPAN = 2048;

export class MapIndex {
  readonly sectors: Strips;
  readonly walls: Strips;
  private readonly wallsNear: Strips;
  /** By wall: where its start was marked, its sector, and the wall that ends at its start. */
  private readonly markedX: Int32Array;
  private readonly markedY: Int32Array;
  private readonly owner: Int16Array;
  private readonly before: Int16Array;
  private readonly isRoaming: Uint8Array;

  constructor(sectorCount: number, wallCount: number) {
    this.sectors = new Strips(sectorCount, 0);
    this.walls = new Strips(wallCount, 0);
    this.wallsNear = new Strips(wallCount, SEARCH_SPAN);
    this.markedX = new Int32Array(wallCount);
    this.markedY = new Int32Array(wallCount);
    this.owner = new Int16Array(wallCount);
    this.before = new Int16Array(wallCount);
    this.isRoaming = new Uint8Array(wallCount);
  }

  /** The walls of a group that may touch a square. */
  wallsInSquare(group: number, left: number, top: number, side: number): number {
    if (side > 2 * SEARCH_SPAN) return -1;
    const near = this.wallsNear, rest = (side - SEARCH_SPAN) | 0;
    return (near.atX(group, left) | near.atX(group, left + rest)) &
      (near.atY(group, top) | near.atY(group, top + rest));
  }

  /** Takes in a map's walls as they stand. */
  build({ sectorCount, sector, wall }: Tables): void {
    this.owner.fill(NONE);
    this.before.fill(NONE);
    this.markedX.set(wall.x);
    this.markedY.set(wall.y);
    for (let index = 0; index < sectorCount; index++) {
      const first = sector.firstWall[index], end = first + sector.wallCount[index];
      let isSound = true;
      for (let own = first; own < end; own++) {
        const next = wall.nextPoint[own];
        if (!this.addWall(own, index, wall) || next < first || next >= end) isSound = false;
      }
      // A sector whose walls are shared, or make no closed loops, can hold points that are far from them.
      if (!isSound) this.sectors.markEverywhere(index);
    }
  }

  /** Gives false if another sector has the wall, or another wall ends where it does. */
  private addWall(wall: number, sector: number, { x, y, nextPoint }: Tables["wall"]): boolean {
    if (this.owner[wall] !== NONE) return false;
    const next = nextPoint[wall];
    this.owner[wall] = sector;
    if (this.before[next] !== NONE) {
      this.markWallEverywhere(wall);
      return false;
    }
    this.before[next] = wall;
    this.walls.mark(wall, x[wall], y[wall], x[next], y[next]);
    this.wallsNear.mark(wall, x[wall], y[wall], x[next], y[next]);
    this.sectors.mark(sector, x[wall], y[wall], x[next], y[next]);
    return true;
  }

  private markWallEverywhere(wall: number): void {
    this.walls.markEverywhere(wall);
    this.wallsNear.markEverywhere(wall);
  }

  /** Follows a wall's start to a new place. Once it has left its strips, it may be anywhere. */
  move(wall: number, x: number, y: number): void {
    if (this.isRoaming[wall] === 1 || (isInSameStrip(this.markedX[wall], x) && isInSameStrip(this.markedY[wall], y))) {
      return;
    }
    this.isRoaming[wall] = 1;
    this.markWallEverywhere(wall);
    if (this.before[wall] !== NONE) this.markWallEverywhere(this.before[wall]);
    if (this.owner[wall] !== NONE) this.sectors.markEverywhere(this.owner[wall]);
  }

  /** Catches up with walls that were moved by writing their columns. */
  refresh({ wall: { x, y } }: Tables): void {
    const { markedX, markedY } = this;
    for (let wall = 0; wall < x.length; wall++) {
      if (x[wall] !== markedX[wall] || y[wall] !== markedY[wall]) this.move(wall, x[wall], y[wall]);
    }
  }
}

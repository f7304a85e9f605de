/** One-sided lines that a moving point may not cross. They stand a body's radius away from the real obstacles. */
import { NONE } from "../formats/columns.ts";
import { manhattan } from "../math/distance.ts";
import { cross, mulDivide, sign } from "../math/fixed.ts";
import { isInFront } from "./lines.ts";
import type { Point } from "./workspace.ts";

/** A wall needs the most: two for the square at each end, and one along its length. */
const LINES_PER_OBSTACLE = 5;

/** How many times a stopping place is nudged back to get it in front of a line, before the move is given up. */
const BACK_OFF_LIMIT = 256;

export class ClipLines {
  readonly x: Int32Array;
  readonly y: Int32Array;
  readonly dx: Int32Array;
  readonly dy: Int32Array;
  readonly contact: Uint16Array;
  length = 0;

  constructor(obstacleLimit: number) {
    const capacity = obstacleLimit * LINES_PER_OBSTACLE;
    this.x = new Int32Array(capacity);
    this.y = new Int32Array(capacity);
    this.dx = new Int32Array(capacity);
    this.dy = new Int32Array(capacity);
    this.contact = new Uint16Array(capacity);
  }

  add(x1: number, y1: number, x2: number, y2: number, contact: number): void {
    const line = this.length++;
    this.x[line] = x1;
    this.y[line] = y1;
    this.dx[line] = x2 - x1;
    this.dy[line] = y2 - y1;
    this.contact[line] = contact;
  }

  /** Whether a point is strictly in front of a line. */
  private isClearOf(line: number, x: number, y: number): boolean {
    return Math.imul(this.dx[line], y - this.y[line]) > Math.imul(x - this.x[line], this.dy[line]);
  }

  /** Pulls `end` back to just before the first line on the way to it from (x, y). Gives that line, or NONE. */
  trace(x: number, y: number, end: Point): number {
    let nearest = NONE;
    for (let line = this.length - 1; line >= 0; line--) {
      if (this.isClearOf(line, end.x, end.y)) continue;
      const startX = this.x[line] - x, startY = this.y[line] - y, lineX = this.dx[line], lineY = this.dy[line];
      const pathX = end.x - x, pathY = end.y - y;
      const part = cross(startX, lineY, lineX, startY), whole = cross(pathX, lineY, lineX, pathY);
      if (part <= 0 || whole === 0) continue;
      const straddles = isInFront(pathX, pathY, startX, startY) &&
        !isInFront(pathX, pathY, startX + lineX, startY + lineY);
      if (!straddles) continue;

      let stepX = 0, stepY = 0, backOff = 0;
      for (; backOff < BACK_OFF_LIMIT; backOff++) {
        stepX = mulDivide(pathX, part - backOff, whole);
        stepY = mulDivide(pathY, part - backOff, whole);
        if (this.isClearOf(line, x + stepX, y + stepY)) break;
      }
      if (backOff === BACK_OFF_LIMIT) {
        end.x = x;
        end.y = y;
        return line;
      }
      if (manhattan(stepX, stepY) >= manhattan(pathX, pathY)) continue;
      end.x = x + stepX;
      end.y = y + stepY;
      nearest = line;
    }
    return nearest;
  }

  /** Nudges a point, along x and y in turn, until it is in front of a line. */
  keepAway(line: number, point: Point): void {
    const dx = this.dx[line], dy = this.dy[line];
    for (let alongY = Math.abs(dx) <= Math.abs(dy); !this.isClearOf(line, point.x, point.y); alongY = !alongY) {
      if (alongY) point.y += sign(dx);
      else point.x -= sign(dy);
    }
  }
}

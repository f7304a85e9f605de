/**
 * From the map to the screen.
 *
 * Everything in Build is a plane, and its texture coordinates are linear in space. Divided by depth, such a quantity
 * is linear on the screen too, so one routine turns walls, floors, slopes, skies and sprites into gradients.
 */
import { HALF_TURN } from "../../math/angle.ts";
import type { Gradient, Paint } from "../scene/paint.ts";
import type { Edge, Scene } from "../scene/scene.ts";
import { LEVEL_HORIZON, type View } from "./view.ts";

export const RADIANS_PER_ANGLE = Math.PI / HALF_TURN;

/** Classic pixels covered by one map unit across, and by one z unit down, at a depth of one map unit. */
export const CLASSIC_FOCAL_X = 160;
export const CLASSIC_FOCAL_Z = 8;

/** A wall closer to edge-on than this (twice the area of its triangle with the eye) covers no pixel. */
const SMALLEST_SPREAD = 1e-6;

/** A quantity that is linear in space: `atEye + perX * x + perY * y + perZ * z`, with x, y and z from the eye. */
export class Field {
  atEye = 0;
  perX = 0;
  perY = 0;
  perZ = 0;
}

/** A line on the map, such as a wall. Its front is on the right, going from its start to its end. */
export class Segment {
  /** Measured from the eye. */
  x1 = 0;
  y1 = 0;
  x2 = 0;
  y2 = 0;

  // The rest is set by `Projection.place`.
  /** The columns that it covers. */
  left = 0;
  right = 0;
  /** 1 / depth in its left column, and the change from one column to the next. */
  nearness = 0;
  nearnessPerColumn = 0;
  /** The least and the greatest depth of the part in view. */
  nearest = 0;
  farthest = 0;

  get facesEye(): boolean {
    return this.x1 * this.y2 - this.x2 * this.y1 > 0;
  }

  /** Above 0 if a point is in front. */
  sideOf(x: number, y: number): number {
    return (this.x2 - this.x1) * (y - this.y1) - (this.y2 - this.y1) * (x - this.x1);
  }

  /** Makes a field that is 0 on the upright plane through the segment. */
  toPlane(plane: Field): void {
    plane.atEye = this.x1 * this.y2 - this.x2 * this.y1;
    plane.perX = this.y1 - this.y2;
    plane.perY = this.x2 - this.x1;
    plane.perZ = 0;
  }

  /** Makes a field that goes from `from` at the start to `to` at the end. */
  toRamp(field: Field, from: number, to: number): void {
    const runX = this.x2 - this.x1, runY = this.y2 - this.y1, rate = (to - from) / (runX * runX + runY * runY);
    field.perX = runX * rate;
    field.perY = runY * rate;
    field.perZ = 0;
    field.atEye = from - field.perX * this.x1 - field.perY * this.y1;
  }
}

export class Projection {
  x = 0;
  y = 0;
  z = 0;
  angle = 0;
  /** Unit vectors on the map: into the screen, and towards its right. */
  forwardX = 1;
  forwardY = 0;
  rightX = 0;
  rightY = 1;
  /** −1 in a mirror. */
  handedness = 1;
  /** How many mirrors the view has passed through. */
  reflections = 0;

  /** The columns that are drawn. */
  left = 0;
  right = 0;
  /** The vanishing point of the forward direction. */
  centerX = 0;
  centerY = 0;
  skyCenterY = 0;
  focalX = 1;
  focalZ = 1;
  visibility = 0;
  private readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** Takes up a view on a screen `width` columns wide. */
  aim(view: View, width: number, middleRow: number): void {
    const { unitX, unitY } = this.scene;
    this.x = view.x;
    this.y = view.y;
    this.z = view.z;
    this.angle = view.angle;
    this.rightY = this.forwardX = Math.cos(view.angle * RADIANS_PER_ANGLE);
    this.forwardY = Math.sin(view.angle * RADIANS_PER_ANGLE);
    this.rightX = -this.forwardY;
    this.handedness = 1;
    this.reflections = this.left = 0;
    this.right = width;
    this.focalX = CLASSIC_FOCAL_X * unitX * view.zoom;
    this.focalZ = CLASSIC_FOCAL_Z * unitY * view.zoom;
    this.visibility = view.visibility;
    // Build samples a pixel at its bottom left corner, and keeps the horizon on a whole row.
    const rise = Math.floor((view.horizon - LEVEL_HORIZON) * unitY * view.zoom);
    this.centerX = width / 2;
    this.centerY = middleRow - 1 + rise;
    this.skyCenterY = middleRow - 1 + Math.floor(rise * view.sky.follow);
  }

  /** Becomes what `outer` sees in a mirror that it has placed. */
  reflect(outer: Projection, mirror: Segment): void {
    const runX = mirror.x2 - mirror.x1, runY = mirror.y2 - mirror.y1, lengthSquared = runX * runX + runY * runY;
    const cos = (runX * runX - runY * runY) / lengthSquared, sin = 2 * runX * runY / lengthSquared;
    this.x = outer.x + mirror.x1 - cos * mirror.x1 - sin * mirror.y1;
    this.y = outer.y + mirror.y1 - sin * mirror.x1 + cos * mirror.y1;
    this.z = outer.z;
    this.forwardX = cos * outer.forwardX + sin * outer.forwardY;
    this.forwardY = sin * outer.forwardX - cos * outer.forwardY;
    this.rightX = cos * outer.rightX + sin * outer.rightY;
    this.rightY = sin * outer.rightX - cos * outer.rightY;
    this.angle = Math.atan2(this.forwardY, this.forwardX) / RADIANS_PER_ANGLE;
    this.handedness = -outer.handedness;
    this.reflections = outer.reflections + 1;
    this.left = mirror.left;
    this.right = mirror.right;
    this.centerX = outer.centerX;
    this.centerY = outer.centerY;
    this.skyCenterY = outer.skyCenterY;
    this.focalX = outer.focalX;
    this.focalZ = outer.focalZ;
    this.visibility = outer.visibility;
  }

  /** Works out where a segment, seen from either side, falls on the screen. Tells whether it covers any column. */
  place(segment: Segment): boolean {
    const { x1, y1, x2, y2 } = segment, { forwardX, forwardY, rightX, rightY, centerX, focalX } = this;
    const depth1 = x1 * forwardX + y1 * forwardY, depth2 = x2 * forwardX + y2 * forwardY;
    if (depth1 <= 0 && depth2 <= 0) return false;
    const aside1 = x1 * rightX + y1 * rightY, aside2 = x2 * rightX + y2 * rightY;
    const spread = depth1 * aside2 - aside1 * depth2;
    if (Math.abs(spread) < SMALLEST_SPREAD) return false;
    const leftDepth = spread > 0 ? depth1 : depth2, rightDepth = spread > 0 ? depth2 : depth1;
    const from = leftDepth > 0 ? centerX + focalX * (spread > 0 ? aside1 : aside2) / leftDepth : -Infinity;
    const to = rightDepth > 0 ? centerX + focalX * (spread > 0 ? aside2 : aside1) / rightDepth : Infinity;
    if (from >= this.right || to < this.left) return false;
    const left = segment.left = from < this.left ? this.left : Math.min(this.right, (from | 0) + 1);
    const right = segment.right = to >= this.right ? this.right : (to | 0) + 1;
    if (left >= right) return false;
    const perColumn = segment.nearnessPerColumn = (depth1 - depth2) / (spread * focalX);
    const nearness = segment.nearness = (aside2 - aside1) / spread + perColumn * (left - centerX);
    const firstDepth = from < this.left ? 1 / nearness : leftDepth;
    const lastDepth = to > this.right ? 1 / (nearness + perColumn * (right - left)) : rightDepth;
    segment.nearest = firstDepth < lastDepth ? firstDepth : lastDepth;
    segment.farthest = firstDepth < lastDepth ? lastDepth : firstDepth;
    return true;
  }

  /** The line along which a placed segment meets a floor or ceiling, given as its z from the eye. */
  edgeAt(segment: Segment, height: Field): Edge {
    const edge = this.scene.edges.take();
    const ahead = height.perX * this.forwardX + height.perY * this.forwardY;
    const aside = (height.perX * this.rightX + height.perY * this.rightY) / this.focalX;
    const drop = height.atEye * segment.nearness + ahead + aside * (segment.left - this.centerX);
    edge.x = segment.left;
    edge.y = this.centerY + this.focalZ * drop;
    edge.slope = this.focalZ * (height.atEye * segment.nearnessPerColumn + aside);
    return edge;
  }

  /** Sets a paint's gradients, measured from `column`, for the surface on which `plane` is 0. */
  project(paint: Paint, column: number, plane: Field, u: Field, v: Field): void {
    const { nearness } = paint;
    paint.originX = column;
    paint.originY = this.centerY;
    nearness.setConstant(0);
    this.overDepth(nearness, plane, nearness, column);
    const scale = plane.atEye === 0 ? 0 : -1 / plane.atEye;
    nearness.atOrigin *= scale;
    nearness.perColumn *= scale;
    nearness.perRow *= scale;
    this.overDepth(paint.u, u, nearness, column);
    this.overDepth(paint.v, v, nearness, column);
  }

  private overDepth(gradient: Gradient, field: Field, nearness: Gradient, column: number): void {
    const ahead = field.perX * this.forwardX + field.perY * this.forwardY;
    const aside = (field.perX * this.rightX + field.perY * this.rightY) / this.focalX;
    gradient.atOrigin = field.atEye * nearness.atOrigin + ahead + aside * (column - this.centerX);
    gradient.perColumn = field.atEye * nearness.perColumn + aside;
    gradient.perRow = field.atEye * nearness.perRow + field.perZ / this.focalZ;
  }
}

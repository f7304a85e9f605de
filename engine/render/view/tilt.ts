/** Rolls a view. It is built upright on a screen large enough to cover the picture, and then turned. */
import { SurfaceWord, TrapezoidWord, WordTable } from "../scene/layout.ts";
import { PolygonFiller } from "../scene/polygon.ts";
import type { Scene } from "../scene/scene.ts";
import { RADIANS_PER_ANGLE } from "./projection.ts";
import type { View } from "./view.ts";

/** Pixels by which turned trapezoids overlap, so that rounding opens no pinholes between them. */
const OVERLAP = 1 / 64;
/** Spare pixels round the upright screen. */
const MARGIN = 2;

export class Tilt {
  /** The upright screen. */
  width = 0;
  height = 0;
  middleRow = 0;

  private isTilted = false;
  /** Upright to turned, about the middles: x becomes `cos * x − sinX * y`, and y becomes `sinY * x + cos * y`. */
  private cos = 1;
  private sinX = 0;
  private sinY = 0;
  private firstTrapezoid = 0;
  private firstSurface = 0;
  private readonly upright = new WordTable(TrapezoidWord.Count);
  private readonly filler: PolygonFiller;
  private readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
    this.filler = new PolygonFiller(scene);
  }

  begin(view: View): void {
    const { scene } = this;
    this.width = scene.width;
    this.height = scene.height;
    this.middleRow = scene.middleRow;
    this.isTilted = view.roll !== 0;
    if (!this.isTilted) return;
    const sin = Math.sin(view.roll * RADIANS_PER_ANGLE);
    this.cos = Math.cos(view.roll * RADIANS_PER_ANGLE);
    this.sinX = sin * scene.pixelAspect;
    this.sinY = sin / scene.pixelAspect;
    const reachX = scene.width / 2, reachY = Math.max(scene.middleRow, scene.height - scene.middleRow);
    this.middleRow = Math.ceil(Math.abs(this.sinY) * reachX + Math.abs(this.cos) * reachY + MARGIN) | 0;
    this.height = 2 * this.middleRow;
    this.width = 2 * Math.ceil(Math.abs(this.cos) * reachX + Math.abs(this.sinX) * reachY + MARGIN) | 0;
    this.firstTrapezoid = scene.trapezoids.count;
    this.firstSurface = scene.surfaces.count;
  }

  /** Turns all that was added since `begin`. */
  finish(): void {
    if (!this.isTilted) return;
    const { trapezoids, surfaces } = this.scene, { upright } = this;
    const start = this.firstTrapezoid * TrapezoidWord.Count, end = trapezoids.count * TrapezoidWord.Count;
    upright.reserve(trapezoids.count);
    for (let word = start; word < end; word++) upright.ints[word] = trapezoids.ints[word];
    trapezoids.count = this.firstTrapezoid;
    for (let at = start; at < end; at += TrapezoidWord.Count) this.turnTrapezoid(at);
    for (let index = this.firstSurface; index < surfaces.count; index++) this.turnSurface(index * SurfaceWord.Count);
  }

  private turnTrapezoid(at: number): void {
    const { ints, floats } = this.upright, top = at + TrapezoidWord.Top, bottom = at + TrapezoidWord.Bottom;
    let left = (ints[at + TrapezoidWord.Columns] & 0xffff) - 0.5 - OVERLAP;
    let right = (ints[at + TrapezoidWord.Columns] >> 16) - 0.5 + OVERLAP;
    // The half column beyond each end may reach past the point where the edges meet.
    const widening = floats[bottom + 2] - floats[top + 2];
    const gapAtZero = floats[bottom + 1] - floats[bottom + 2] * floats[bottom] -
      (floats[top + 1] - floats[top + 2] * floats[top]);
    if (widening > 0) left = Math.max(left, -gapAtZero / widening);
    if (widening < 0) right = Math.min(right, -gapAtZero / widening);
    if (left >= right) return;
    for (let corner = 0; corner < 4; corner++) {
      const column = corner === 1 || corner === 2 ? right : left, edge = corner < 2 ? top : bottom;
      const spare = (corner < 2 ? -OVERLAP : OVERLAP) * (1 + Math.abs(floats[edge + 2]));
      const x = column - this.width / 2;
      const y = floats[edge + 1] + floats[edge + 2] * (column - floats[edge]) + spare - this.middleRow;
      const point = this.filler.addCorner();
      point.x = this.scene.width / 2 + this.cos * x - this.sinX * y;
      point.y = this.scene.middleRow + this.sinY * x + this.cos * y;
    }
    this.filler.fill(ints[at + TrapezoidWord.Surface]);
  }

  private turnSurface(at: number): void {
    const { floats } = this.scene.surfaces;
    const x = floats[at + SurfaceWord.OriginX] - this.width / 2, y = floats[at + SurfaceWord.OriginY] - this.middleRow;
    floats[at + SurfaceWord.OriginX] = this.scene.width / 2 + this.cos * x - this.sinX * y;
    floats[at + SurfaceWord.OriginY] = this.scene.middleRow + this.sinY * x + this.cos * y;
    this.turnGradient(at + SurfaceWord.Nearness);
    this.turnGradient(at + SurfaceWord.U);
    this.turnGradient(at + SurfaceWord.V);
  }

  private turnGradient(at: number): void {
    const { floats } = this.scene.surfaces, perColumn = floats[at + 1], perRow = floats[at + 2];
    floats[at + 1] = this.cos * perColumn - this.sinY * perRow;
    floats[at + 2] = this.sinX * perColumn + this.cos * perRow;
  }
}

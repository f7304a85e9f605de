/** What the parts of one view share while it is being built, and the last step of describing any surface. */
import { TRANSPARENT } from "../../formats/art.ts";
import { SurfaceFlag } from "../../formats/map_flags.ts";
import { Paint, PaintFlag } from "../scene/paint.ts";
import type { Scene } from "../scene/scene.ts";
import { Field, Projection } from "./projection.ts";
import type { Scenery, View } from "./view.ts";

/** Depth times visibility, for each shade of darkening. */
const FOG_SCALE = 2 ** 19;
/** z units of rise for each map unit of run, at a slope of 1. */
const SLOPE_SCALE = 1 / 256;
const BLACK = 0;

export class Stage {
  readonly projection: Projection;
  /** The surface being described: its look, its plane, and its texture coordinates in texels. */
  readonly paint: Paint = new Paint();
  readonly plane: Field = new Field();
  readonly u: Field = new Field();
  readonly v: Field = new Field();

  constructor(readonly scene: Scene, public scenery: Scenery, public view: View) {
    this.projection = new Projection(scene);
  }

  isDrawn(tile: number): boolean {
    return tile !== this.view.mirrorTile && this.scene.atlas.hasPixels(tile);
  }

  /** Starts a surface in a sector with the current frame of a tile. Gives false if that has nothing to draw. */
  useTile(tile: number, shade: number, palette: number, sector: number, flags: number): boolean {
    const shown = this.scene.atlas.animate(tile, this.scene.clock);
    if (!this.isDrawn(shown)) return false;
    this.scene.useTile(this.paint, shown, shade, palette);
    this.paint.fog = this.projection.visibility * this.haze(sector) / (16 * FOG_SCALE);
    this.paint.flags = flags;
    return true;
  }

  /** A sector's own share of the fog, in 16ths. */
  haze(sector: number): number {
    return (this.scenery.sector.visibility[sector] + 16) & 255;
  }

  /** Ends a surface. `column` should be one that it covers. */
  addSurface(column: number): void {
    this.projection.project(this.paint, column, this.plane, this.u, this.v);
    this.scene.addSurface(this.paint);
  }

  /** Stands in for a surface that has nothing to draw. */
  addBlank(): void {
    if (this.view.isOverBackdrop) this.paint.setColor(TRANSPARENT, PaintFlag.Masked);
    else this.paint.setColor(BLACK, PaintFlag.Distant);
    this.scene.addSurface(this.paint);
  }

  /** Makes `height` the z of a sector's floor or ceiling, from the eye. As a field, it is 0 on that surface. */
  measure(height: Field, sector: number, isFloor: boolean): void {
    const { sector: sectors, wall } = this.scenery, eye = this.projection;
    height.atEye = (isFloor ? sectors.floorZ : sectors.ceilingZ)[sector] - eye.z;
    height.perX = height.perY = 0;
    height.perZ = -1;
    if (!((isFloor ? sectors.floorFlags : sectors.ceilingFlags)[sector] & SurfaceFlag.Sloped)) return;
    const hinge = sectors.firstWall[sector], end = wall.nextPoint[hinge];
    const runX = wall.x[end] - wall.x[hinge], runY = wall.y[end] - wall.y[hinge];
    if (runX === 0 && runY === 0) return;
    const slope = (isFloor ? sectors.floorSlope : sectors.ceilingSlope)[sector];
    const rate = slope * SLOPE_SCALE / Math.sqrt(runX * runX + runY * runY);
    height.perX = -runY * rate;
    height.perY = runX * rate;
    height.atEye += height.perX * (eye.x - wall.x[hinge]) + height.perY * (eye.y - wall.y[hinge]);
  }
}

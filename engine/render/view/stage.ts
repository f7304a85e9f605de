/** What the parts of one view share while it is being built, and the last step of describing any surface. */
import { TRANSPARENT } from "../../formats/art.ts";
import { NONE } from "../../formats/columns.ts";
import { Paint, PaintFlag } from "../scene/paint.ts";
import type { Scene } from "../scene/scene.ts";
import { measureHeight } from "./height.ts";
import { Field, Projection } from "./projection.ts";
import type { Scenery, View } from "./view.ts";

/** Depth times visibility, for each shade of darkening. */
const FOG_SCALE = 2 ** 19;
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
    let shown = this.scene.atlas.animate(tile, this.scene.clock);
    if (!this.isDrawn(shown)) {
      shown = this.view.standInTile;
      if (shown === NONE || flags & PaintFlag.Masked || !this.isDrawn(shown)) return false;
    }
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

  measure(height: Field, sector: number, isFloor: boolean): void {
    const { x, y, z } = this.projection;
    measureHeight(height, this.scenery, sector, isFloor);
    height.atEye += height.perX * x + height.perY * y - z;
  }
}

/** The map laid on the screen, with the player in the middle of the view and facing up. */
import { type Overlay, OverlayFlag, OverlayTexture } from "../../../../engine/render/overlay.ts";
import { CLASSIC_HEIGHT, CLASSIC_PIXEL_ASPECT, CLASSIC_WIDTH } from "../../../../engine/render/scene/scene.ts";
import { type Field, RADIANS_PER_ANGLE } from "../../../../engine/render/view/projection.ts";

export const ON_CHART = OverlayFlag.InView;

export class Chart {
  /** The point of the map in the middle. */
  x = 0;
  y = 0;
  /** The heading that points up. */
  angle = 0;
  /** Map units to a classic pixel, across. */
  scale = 1;
  private forwardX = 0;
  private forwardY = 0;
  private readonly texture = new OverlayTexture();

  aim(x: number, y: number, angle: number, scale: number): void {
    this.x = x;
    this.y = y;
    this.angle = angle;
    this.scale = scale;
    this.forwardX = Math.cos(angle * RADIANS_PER_ANGLE);
    this.forwardY = Math.sin(angle * RADIANS_PER_ANGLE);
  }

  column(x: number, y: number): number {
    return CLASSIC_WIDTH / 2 + ((y - this.y) * this.forwardX - (x - this.x) * this.forwardY) / this.scale;
  }

  row(x: number, y: number): number {
    const ahead = (x - this.x) * this.forwardX + (y - this.y) * this.forwardY;
    return CLASSIC_HEIGHT / 2 - ahead / (this.scale * CLASSIC_PIXEL_ASPECT);
  }

  line(overlay: Overlay, x1: number, y1: number, x2: number, y2: number, color: number): void {
    overlay.line(this.column(x1, y1), this.row(x1, y1), this.column(x2, y2), this.row(x2, y2), color, ON_CHART);
  }

  corner(overlay: Overlay, x: number, y: number): void {
    overlay.corner(this.column(x, y), this.row(x, y), ON_CHART);
  }

  /** A texture whose texel coordinates are `u` and `v` on the map, measured from the middle. It is used again. */
  lay(tile: number, shade: number, palette: number, u: Field, v: Field, repeats: boolean): OverlayTexture {
    const { texture, forwardX, forwardY, scale } = this, perRow = -scale * CLASSIC_PIXEL_ASPECT;
    texture.tile = tile;
    texture.shade = shade;
    texture.palette = palette;
    texture.repeats = repeats;
    texture.uPerX = (u.perY * forwardX - u.perX * forwardY) * scale;
    texture.vPerX = (v.perY * forwardX - v.perX * forwardY) * scale;
    texture.uPerY = (u.perX * forwardX + u.perY * forwardY) * perRow;
    texture.vPerY = (v.perX * forwardX + v.perY * forwardY) * perRow;
    texture.u = u.atEye - texture.uPerX * CLASSIC_WIDTH / 2 - texture.uPerY * CLASSIC_HEIGHT / 2;
    texture.v = v.atEye - texture.vPerX * CLASSIC_WIDTH / 2 - texture.vPerY * CLASSIC_HEIGHT / 2;
    return texture;
  }
}

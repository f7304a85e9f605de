/** A surface while it is being described. `Scene.addSurface` copies it, so one paint serves a whole frame. */
import { NONE } from "../../formats/columns.ts";
import { AtlasPart } from "./atlas.ts";

export const PaintFlag = {
  /** Transparent texels are left undrawn. */
  Masked: 1,
  /** The texture ends at its edges rather than repeating. */
  Clamped: 2,
  Translucent: 4,
  /** With `Translucent`: two parts of what is behind to one of this, rather than one to two. */
  MoreTranslucent: 8,
  /** Leaves the depth and entity outputs as they are: shadows and the overlay. */
  Intangible: 16,
  /** Has `SKY_DEPTH` in the depth output. */
  Distant: 32,
} as const;

/** The depth, in map units, of a sky and of a pixel that shows nothing. */
export const SKY_DEPTH = 2 ** 30;

/** A quantity that is linear on the screen. */
export class Gradient {
  atOrigin = 0;
  perColumn = 0;
  perRow = 0;

  setConstant(value: number): void {
    this.atOrigin = value;
    this.perColumn = this.perRow = 0;
  }
}

export class Paint {
  /** The pixel that the gradients are measured from. One near the surface keeps 32-bit floats precise. */
  originX = 0;
  originY = 0;
  /** 1 / depth. */
  readonly nearness: Gradient = new Gradient();
  /** The texel's column and row, each times `nearness`. */
  readonly u: Gradient = new Gradient();
  readonly v: Gradient = new Gradient();

  /** Texel (u, v) is at `texels + u * stride + v` in the atlas. */
  texels = 0;
  stride = 0;
  width = 1;
  /** A power of two, unless `Clamped`. */
  height = 1;

  shadeTable = 0;
  shade = 0;
  /** Shades added for each map unit of depth. */
  fog = 0;
  flags = 0;
  entity: number = NONE;

  /** Makes this one palette index all over. */
  setColor(color: number, flags: number): void {
    this.nearness.setConstant(1);
    this.u.setConstant(0);
    this.v.setConstant(0);
    this.texels = AtlasPart.Ramp + color;
    this.width = this.height = this.stride = 1;
    this.shadeTable = AtlasPart.Ramp;
    this.shade = this.fog = 0;
    this.flags = flags;
    this.entity = NONE;
  }
}

/** One trapezoid and its surface, unpacked for the fillers. */
import { TRANSPARENT } from "../../../formats/art.ts";
import { NONE } from "../../../formats/columns.ts";
import { AtlasPart } from "../../scene/atlas.ts";
import { SurfaceWord, TrapezoidWord } from "../../scene/layout.ts";
import { type Gradient, Paint, PaintFlag } from "../../scene/paint.ts";
import { Edge, type Scene, SIZE_LIMIT } from "../../scene/scene.ts";

const FRACTION_BITS = 16;

/** How the fillers step. They unpack it, because V8 folds a module's own constants into a loop but not imported ones. */
export const STEPPING = {
  FRACTION_BITS,
  FIXED_ONE: 1 << FRACTION_BITS,
  /** A step that leaves any picture, and that can be taken twice without overflowing. */
  OFF_SCREEN: SIZE_LIMIT << FRACTION_BITS,
  /** Texels a pixel. It is added to a rate so that the rate can be divided by. */
  SLOWEST_RATE: 2 ** -30,
} as const;

export class Piece extends Paint {
  left = 0;
  right = 0;
  readonly top: Edge = new Edge();
  readonly bottom: Edge = new Edge();

  /** The picture, the same bytes for writing four at once, and its width. */
  indices: Uint8Array = new Uint8Array();
  words: DataView = new DataView(this.indices.buffer);
  pitch = 0;
  /** The texel that is left undrawn, or NONE. */
  hole: number = NONE;
  /** Makes a texel's row repeat, if it should. */
  rowMask = 0;
  /** The scene's atlas. */
  bytes: Uint8Array = new Uint8Array();
  darkestShade = 0;
  /** Where the blend table starts, or 0 if the piece is not translucent. */
  blend = 0;

  /** Rows of the picture that the piece may touch. */
  firstRow = 0;
  endRow = 0;
  /** The part of a row that it covers, set by `findRow`. */
  rowLeft = 0;
  rowRight = 0;

  /** Whether it replaces every pixel that it covers. */
  get isSolid(): boolean {
    return this.hole === NONE && this.blend === 0;
  }

  load(scene: Scene, index: number): void {
    const { ints, floats } = scene.trapezoids, at = index * TrapezoidWord.Count, { top, bottom } = this;
    const left = this.left = ints[at + TrapezoidWord.Columns] & 0xffff;
    const last = (this.right = ints[at + TrapezoidWord.Columns] >> 16) - 1;
    readEdge(floats, at + TrapezoidWord.Top, top);
    readEdge(floats, at + TrapezoidWord.Bottom, bottom);
    const highest = top.y + top.slope * ((top.slope > 0 ? left : last) - top.x);
    const lowest = bottom.y + bottom.slope * ((bottom.slope > 0 ? last : left) - bottom.x);
    this.firstRow = Math.ceil(Math.max(0, Math.min(scene.height, highest))) | 0;
    this.endRow = Math.ceil(Math.max(0, Math.min(scene.height, lowest))) | 0;
    this.loadSurface(scene, ints[at + TrapezoidWord.Surface]);
  }

  /** Finds the columns whose top edge is at or above a row, and whose bottom edge is below it. */
  findRow(row: number): void {
    const { top, bottom } = this;
    let left = this.left, right = this.right;
    if (top.slope !== 0) {
      const crossing = top.x + (row - top.y) / top.slope;
      if (top.slope < 0) left = crossing > left ? Math.ceil(crossing < right ? crossing : right) | 0 : left;
      else if (crossing < right) right = crossing < left ? left : (crossing | 0) + 1;
    }
    if (bottom.slope !== 0) {
      const crossing = bottom.x + (row - bottom.y) / bottom.slope;
      if (bottom.slope < 0) right = crossing < right ? Math.ceil(crossing > left ? crossing : left) | 0 : right;
      else if (crossing >= left) left = crossing < right ? (crossing | 0) + 1 : right;
    }
    this.rowLeft = left;
    this.rowRight = right;
  }

  private loadSurface(scene: Scene, surface: number): void {
    const { ints, floats } = scene.surfaces, at = surface * SurfaceWord.Count;
    readGradient(floats, at + SurfaceWord.Nearness, this.nearness);
    readGradient(floats, at + SurfaceWord.U, this.u);
    readGradient(floats, at + SurfaceWord.V, this.v);
    this.originX = floats[at + SurfaceWord.OriginX];
    this.originY = floats[at + SurfaceWord.OriginY];
    this.fog = floats[at + SurfaceWord.Fog];
    this.texels = ints[at + SurfaceWord.Texels];
    this.stride = ints[at + SurfaceWord.Stride];
    this.width = ints[at + SurfaceWord.Width];
    this.height = ints[at + SurfaceWord.Height];
    this.shadeTable = ints[at + SurfaceWord.ShadeTable];
    this.shade = ints[at + SurfaceWord.Shade];
    this.entity = ints[at + SurfaceWord.Entity];
    const flags = this.flags = ints[at + SurfaceWord.Flags];
    const blend = flags & PaintFlag.MoreTranslucent ? AtlasPart.ReverseBlend : AtlasPart.Blend;
    this.rowMask = flags & PaintFlag.Clamped ? -1 : this.height - 1;
    this.hole = flags & PaintFlag.Masked ? TRANSPARENT : NONE;
    this.blend = flags & PaintFlag.Translucent ? blend : 0;
  }
}

/** Where the table starts that is `fogShades` darker than the piece's own. */
export function shadeTableAt(piece: Piece, fogShades: number): number {
  return piece.shadeTable + (Math.max(0, Math.min(piece.darkestShade, piece.shade + fogShades | 0)) << 8);
}

/** Brings a texel coordinate into 0 to `size − 1`. */
export function wrap(place: number, size: number, isClamped: boolean): number {
  if (place >= 0 && place < size) return place;
  if (isClamped) return place < 0 ? 0 : size - 1;
  return size & (size - 1) ? (place % size + size) % size : place & (size - 1);
}

function readEdge(floats: Float32Array, at: number, edge: Edge): void {
  edge.x = floats[at];
  edge.y = floats[at + 1];
  edge.slope = floats[at + 2];
}

function readGradient(floats: Float32Array, at: number, gradient: Gradient): void {
  gradient.atOrigin = floats[at];
  gradient.perColumn = floats[at + 1];
  gradient.perRow = floats[at + 2];
}

/** The fallback: fills a scene's trapezoids in TypeScript. `fillPixels` says what a pixel is; the rest is speed. */
import { TRANSPARENT } from "../../formats/art.ts";
import { NONE } from "../../formats/columns.ts";
import { AtlasPart } from "../scene/atlas.ts";
import { SurfaceWord, TrapezoidWord } from "../scene/layout.ts";
import { floorLog2, Paint, PaintFlag, SKY_DEPTH } from "../scene/paint.ts";
import { Edge, type Scene } from "../scene/scene.ts";
import type { Frame, RasterizerOptions } from "./frame.ts";

export class CpuRasterizer {
  private frame: Frame = { width: 0, height: 0, indices: new Uint8Array() };
  private bytes: Uint8Array = new Uint8Array();
  private darkestShade = 0;
  // The trapezoid being filled.
  private left = 0;
  private right = 0;
  private readonly top = new Edge();
  private readonly bottom = new Edge();
  private readonly paint = new Paint();

  constructor(private readonly options: RasterizerOptions = {}) {}

  /** The frame's arrays are used again by the next call, if the size is the same. */
  draw(scene: Scene): Frame {
    if (scene.width !== this.frame.width || scene.height !== this.frame.height) this.resize(scene.width, scene.height);
    this.frame.depth?.fill(SKY_DEPTH);
    this.frame.entities?.fill(NONE);
    this.bytes = scene.atlas.bytes;
    this.darkestShade = scene.atlas.darkestShade;
    if (scene.liveTile !== NONE) this.bytes.set(scene.liveTexels, AtlasPart.Live);
    for (let index = 0; index < scene.trapezoids.count; index++) {
      this.load(scene, index);
      this.fillPixels();
    }
    return this.frame;
  }

  private resize(width: number, height: number): void {
    const size = width * height, { depthAndEntities } = this.options;
    this.frame = {
      width,
      height,
      indices: new Uint8Array(size),
      depth: depthAndEntities ? new Float32Array(size) : undefined,
      entities: depthAndEntities ? new Int16Array(size) : undefined,
    };
  }

  private load(scene: Scene, index: number): void {
    const { ints, floats } = scene.trapezoids, at = index * TrapezoidWord.Count;
    this.left = ints[at + TrapezoidWord.Columns] & 0xffff;
    this.right = ints[at + TrapezoidWord.Columns] >> 16;
    readEdge(floats, at + TrapezoidWord.Top, this.top);
    readEdge(floats, at + TrapezoidWord.Bottom, this.bottom);
    readPaint(scene, ints[at + TrapezoidWord.Surface], this.paint);
  }

  private fillPixels(): void {
    const { bytes, paint, top, bottom, darkestShade } = this, { width, height, indices, depth, entities } = this.frame;
    const { nearness, u, v, flags } = paint;
    const blend = !(flags & PaintFlag.Translucent)
      ? 0
      : flags & PaintFlag.MoreTranslucent
      ? AtlasPart.ReverseBlend
      : AtlasPart.Blend;
    for (let x = this.left; x < this.right; x++) {
      const first = Math.max(0, Math.ceil(top.y + top.slope * (x - top.x)));
      const end = Math.min(height, Math.ceil(bottom.y + bottom.slope * (x - bottom.x)));
      for (let y = first; y < end; y++) {
        const dx = x - paint.originX, dy = y - paint.originY;
        const d = 1 / (nearness.atOrigin + nearness.perColumn * dx + nearness.perRow * dy);
        let column = Math.floor((u.atOrigin + u.perColumn * dx + u.perRow * dy) * d);
        let row = Math.floor((v.atOrigin + v.perColumn * dx + v.perRow * dy) * d);
        if (flags & PaintFlag.Clamped) {
          column = Math.max(0, Math.min(paint.width - 1, column));
          row = Math.max(0, Math.min(paint.height - 1, row));
        } else {
          column -= Math.floor(column / paint.width) * paint.width;
          row &= paint.height - 1;
        }
        const texel = bytes[paint.texels + column * paint.stride + row];
        if (texel === TRANSPARENT && flags & PaintFlag.Masked) continue;
        const shade = Math.max(0, Math.min(darkestShade, paint.shade + Math.floor(d * paint.fog)));
        const color = bytes[paint.shadeTable + shade * 256 + texel], at = y * width + x;
        indices[at] = blend ? bytes[blend + indices[at] * 256 + color] : color;
      }
    }
  }
}

function readEdge(floats: Float32Array, at: number, edge: Edge): void {
  edge.x = floats[at];
  edge.y = floats[at + 1];
  edge.slope = floats[at + 2];
}

function readPaint(scene: Scene, surface: number, paint: Paint): void {
  const { ints, floats } = scene.surfaces, at = surface * SurfaceWord.Count;
  for (const [g, w] of [[paint.nearness, 0], [paint.u, 4], [paint.v, 8]] as const) {
    g.atOrigin = floats[at + w];
    g.perColumn = floats[at + w + 1];
    g.perRow = floats[at + w + 2];
  }
  paint.originX = floats[at + SurfaceWord.OriginX];
  paint.originY = floats[at + SurfaceWord.OriginY];
  paint.fog = floats[at + SurfaceWord.Fog];
  paint.texels = ints[at + SurfaceWord.Texels];
  paint.stride = ints[at + SurfaceWord.Stride];
  paint.width = ints[at + SurfaceWord.Width];
  paint.height = ints[at + SurfaceWord.Height];
  paint.shadeTable = ints[at + SurfaceWord.ShadeTable];
  paint.shade = ints[at + SurfaceWord.Shade];
  paint.flags = ints[at + SurfaceWord.Flags];
  paint.entity = ints[at + SurfaceWord.Entity];
}

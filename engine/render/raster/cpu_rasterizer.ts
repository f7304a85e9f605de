/** The fallback: fills a scene's trapezoids in TypeScript. */
import { NONE } from "../../formats/columns.ts";
import { AtlasPart } from "../scene/atlas.ts";
import { SKY_DEPTH } from "../scene/paint.ts";
import type { Scene } from "../scene/scene.ts";
import { ColumnFiller, isUpright } from "./cpu/fill_columns.ts";
import { fillDepths } from "./cpu/fill_depths.ts";
import { fillPixels } from "./cpu/fill_pixels.ts";
import { fitsRows, RowFiller } from "./cpu/fill_rows.ts";
import { Piece } from "./cpu/piece.ts";
import type { Frame, RasterizerOptions } from "./frame.ts";

/** In a picture no taller than this, a texel covers about a pixel. */
const SMALL_HEIGHT = 150;

interface CpuOptions extends RasterizerOptions {
  /** With `depthAndEntities`, still take the short cuts, which may round a texel otherwise than the shader does. */
  readonly quick?: boolean;
}

export class CpuRasterizer {
  private frame: Frame;
  private readonly piece = new Piece();
  private readonly columns = new ColumnFiller(this.piece);
  private readonly rows = new RowFiller(this.piece);

  constructor(private readonly options: CpuOptions = {}) {
    this.frame = this.createFrame(0, 0);
  }

  /** The next call draws over the same arrays, if the size is the same. */
  draw(scene: Scene): Frame {
    if (scene.width !== this.frame.width || scene.height !== this.frame.height) {
      this.frame = this.createFrame(scene.width, scene.height);
      this.piece.indices = this.frame.indices;
      this.piece.words = new DataView(this.frame.indices.buffer);
      this.piece.pitch = scene.width;
    }
    const { frame, piece } = this;
    frame.depth?.fill(SKY_DEPTH);
    frame.entities?.fill(NONE);
    piece.bytes = scene.atlas.bytes;
    piece.darkestShade = scene.atlas.darkestShade;
    if (scene.liveTile !== NONE) piece.bytes.set(scene.liveTexels, AtlasPart.Live);
    for (let index = 0; index < scene.trapezoids.count; index++) {
      piece.load(scene, index);
      if (frame.depth === undefined) this.fillQuickly();
      else if (this.options.quick && piece.isSolid) {
        this.fillQuickly();
        fillDepths(piece, frame.depth, frame.entities!);
      } else fillPixels(piece, frame);
    }
    return frame;
  }

  private fillQuickly(): void {
    const { frame, piece } = this;
    if (!isUpright(piece)) return fitsRows(piece) ? this.rows.fill() : fillPixels(piece, frame);
    if (frame.height <= SMALL_HEIGHT) this.columns.fillPlainly();
    else this.columns.fill();
  }

  private createFrame(width: number, height: number): Frame {
    const size = width * height, { depthAndEntities } = this.options;
    const depth = depthAndEntities ? new Float32Array(size) : undefined;
    // A word may be written at the last pixel, so there is room for one beyond it.
    return {
      width,
      height,
      indices: new Uint8Array(size + 4).subarray(0, size),
      depth,
      entities: depth && new Int16Array(size),
    };
  }
}

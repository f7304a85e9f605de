/** Shows scenes on a canvas: through WebGPU, or through the TypeScript rasterizer when that is missing or lost. */
import { CpuRasterizer, GpuRasterizer, type Scene, toRgba } from "../engine/render/mod.ts";

export type RendererKind = "gpu" | "cpu";

interface Painter {
  readonly kind: RendererKind;
  /** Whether pixels cost CPU time. */
  readonly isSoftware: boolean;
  readonly canvas: HTMLCanvasElement;
  /** Still drawing earlier frames. More would only queue up, and the picture would lag. */
  readonly isBusy: boolean;
  paint(scene: Scene): void;
}

const FRAMES_IN_FLIGHT_LIMIT = 2;

class GpuPainter implements Painter {
  readonly kind = "gpu";
  readonly canvas = document.createElement("canvas");
  readonly isSoftware: boolean;
  private readonly context = this.canvas.getContext("webgpu") as GPUCanvasContext;
  private framesInFlight = 0;
  private readonly finishFrame = (): number => this.framesInFlight--;

  constructor(private readonly rasterizer: GpuRasterizer) {
    this.isSoftware = rasterizer.gpu.isSoftware;
    rasterizer.configure(this.context);
  }

  get isBusy(): boolean {
    return this.framesInFlight >= FRAMES_IN_FLIGHT_LIMIT;
  }

  paint(scene: Scene): void {
    this.rasterizer.draw(scene, this.context.getCurrentTexture());
    this.framesInFlight++;
    this.rasterizer.device.queue.onSubmittedWorkDone().then(this.finishFrame, this.finishFrame);
  }
}

class CpuPainter implements Painter {
  readonly kind = "cpu";
  readonly canvas = document.createElement("canvas");
  readonly isSoftware = true;
  readonly isBusy = false;
  private readonly context = this.canvas.getContext("2d", { alpha: false })!;
  private readonly rasterizer = new CpuRasterizer();
  private image = new ImageData(1, 1);

  paint(scene: Scene): void {
    const { width, height } = scene;
    if (width !== this.image.width || height !== this.image.height) this.image = new ImageData(width, height);
    toRgba(this.rasterizer.draw(scene), scene.colors, this.image.data);
    this.context.putImageData(this.image, 0, 0);
  }
}

export class Screen {
  /** A canvas keeps the first kind of context that it gives out, so each painter has its own. */
  private painter: Painter = new CpuPainter();

  /** `onFallback` is told why the GPU is not used. */
  constructor(private readonly frame: HTMLElement, private readonly onFallback: (reason: string) => void) {
    this.use(this.painter);
  }

  get kind(): RendererKind {
    return this.painter.kind;
  }

  get isSoftware(): boolean {
    return this.painter.isSoftware;
  }

  get isBusy(): boolean {
    return this.painter.isBusy;
  }

  async tryGpu(): Promise<void> {
    try {
      const rasterizer = await GpuRasterizer.create();
      if (!rasterizer) return this.onFallback("No WebGPU adapter");
      this.use(new GpuPainter(rasterizer));
      rasterizer.lost.then(({ message }) => this.fallBack("The GPU was lost", message));
      rasterizer.device.onuncapturederror = ({ error }) => this.fallBack("The GPU failed", error.message);
    } catch (error) {
      this.fallBack("WebGPU did not start", error);
    }
  }

  show(scene: Scene): void {
    const { canvas } = this.painter;
    if (canvas.width !== scene.width) canvas.width = scene.width;
    if (canvas.height !== scene.height) canvas.height = scene.height;
    try {
      this.painter.paint(scene);
    } catch (error) {
      if (this.kind === "cpu") throw error;
      this.fallBack("The GPU failed", error);
    }
  }

  private fallBack(reason: string, detail: unknown): void {
    console.warn(reason, detail);
    if (this.kind === "gpu") this.use(new CpuPainter());
    this.onFallback(reason);
  }

  private use(painter: Painter): void {
    this.painter = painter;
    this.frame.replaceChildren(painter.canvas);
  }
}

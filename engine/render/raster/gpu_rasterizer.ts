/** Runs `rasterize.wgsl` over a scene, and shows or reads back the result. */
import { TRANSPARENT } from "../../formats/art.ts";
import { NONE } from "../../formats/columns.ts";
import { InputError } from "../../formats/input_error.ts";
import { type Atlas, ATLAS_ROW_BYTES, AtlasPart } from "../scene/atlas.ts";
import type { WordTable } from "../scene/layout.ts";
import { PaintFlag, SKY_DEPTH } from "../scene/paint.ts";
import type { Scene } from "../scene/scene.ts";
import { Bins } from "./bins.ts";
import type { Frame, RasterizerOptions } from "./frame.ts";
import { checked, type Gpu, GrowingBuffer, openGpu } from "./gpu_device.ts";
import { GpuPresenter } from "./gpu_presenter.ts";
import source from "./rasterize.wgsl" with { type: "text" };

/** How the picture is shared out among threads. */
interface Strips {
  /** The pixels of one column that a thread paints. */
  readonly rows: number;
  /** The threads of a workgroup. */
  readonly groupColumns: number;
  readonly groupStrips: number;
}

interface GpuOptions extends RasterizerOptions {
  readonly strips?: Strips;
}

/** A real GPU wants many threads. A CPU wants few, since each goes through its bin's list. */
const HARDWARE_STRIPS: Strips = { rows: 8, groupColumns: 32, groupStrips: 4 };
const SOFTWARE_STRIPS: Strips = { rows: 1080, groupColumns: 16, groupStrips: 1 };

/** Lavapipe ends a shader's loops after 65,535 turns in all. A dispatch draws no more than is sure to fit. */
const LOOP_TURN_LIMIT = 64000;
/** Turns that a trapezoid may take beyond one a row, since each loop goes round once more to end. */
const LOOP_OVERHEAD = 8;
/** Uniforms at different offsets of one buffer lie this far apart. */
const BATCH_BYTES = 256;
const WORD_BYTES = 4;

const SHARED_CONSTANTS = `
  const TRANSPARENT = ${TRANSPARENT};
  const SKY_DEPTH = ${SKY_DEPTH}.0;
  const ATLAS_ROW_BYTES = ${ATLAS_ROW_BYTES};
  const ATLAS_ROW_SHIFT = ${Math.log2(ATLAS_ROW_BYTES)}u;
  const BLEND = ${AtlasPart.Blend};
  const REVERSE_BLEND = ${AtlasPart.ReverseBlend};
  const MASKED = ${PaintFlag.Masked}u;
  const CLAMPED = ${PaintFlag.Clamped}u;
  const TRANSLUCENT = ${PaintFlag.Translucent}u;
  const MORE_TRANSLUCENT = ${PaintFlag.MoreTranslucent}u;
  const INTANGIBLE = ${PaintFlag.Intangible}u;
  const DISTANT = ${PaintFlag.Distant}u;
`;

export class GpuRasterizer {
  readonly device: GPUDevice;
  /** Set it to time the compute pass. */
  timestampWrites: GPUComputePassTimestampWrites | undefined;

  private readonly strips: Strips;
  private readonly pipeline: GPUComputePipeline;
  private readonly bins = new Bins();
  private readonly batchWords = new Int32Array(6);
  private readonly batches: GrowingBuffer;
  private readonly binLists: GrowingBuffer;
  private readonly trapezoids: GrowingBuffer;
  private readonly surfaces: GrowingBuffer;
  private readonly pixels: GrowingBuffer;
  private readonly depths: GrowingBuffer;
  private atlas: Atlas | undefined;
  private atlasTexture: GPUTexture | undefined;
  /** One for each batch; emptied when a buffer is replaced. */
  private readonly bindings: GPUBindGroup[] = [];
  private presenter: GpuPresenter | undefined;
  private width = 0;
  private height = 0;
  private batchCount = 0;

  /** Gives undefined where there is no adapter: use a `CpuRasterizer` then, and when `lost` settles. */
  static async create(options: GpuOptions = {}): Promise<GpuRasterizer | undefined> {
    const gpu = await openGpu();
    return gpu && await checked(gpu.device, () => new GpuRasterizer(gpu, options));
  }

  private constructor(readonly gpu: Gpu, private readonly options: GpuOptions) {
    const device = this.device = gpu.device, label = "rasterize";
    const strips = this.strips = options.strips ?? (gpu.isSoftware ? SOFTWARE_STRIPS : HARDWARE_STRIPS);
    const code = `${SHARED_CONSTANTS}
      const STRIP_ROWS = ${strips.rows};
      const GROUP_COLUMNS = ${strips.groupColumns};
      const GROUP_STRIPS = ${strips.groupStrips};
      const WITH_DEPTH = ${options.depthAndEntities ?? false};
      ${source}`;
    this.pipeline = device.createComputePipeline({
      label,
      layout: "auto",
      compute: { module: device.createShaderModule({ label, code }) },
    });
    const { STORAGE, UNIFORM, COPY_DST, COPY_SRC } = GPUBufferUsage;
    this.batches = new GrowingBuffer(device, "batches", UNIFORM | COPY_DST);
    this.binLists = new GrowingBuffer(device, "bins", STORAGE | COPY_DST);
    this.trapezoids = new GrowingBuffer(device, "trapezoids", STORAGE | COPY_DST);
    this.surfaces = new GrowingBuffer(device, "surfaces", STORAGE | COPY_DST);
    this.pixels = new GrowingBuffer(device, "pixels", STORAGE | COPY_SRC);
    this.depths = new GrowingBuffer(device, "depths", STORAGE | COPY_SRC);
  }

  get lost(): Promise<GPUDeviceLostInfo> {
    return this.device.lost;
  }

  /** Readies a canvas for `draw`. The canvas may be any size: the picture is stretched to fill it. */
  configure(context: GPUCanvasContext): void {
    context.configure({ device: this.device, format: navigator.gpu.getPreferredCanvasFormat(), alphaMode: "opaque" });
  }

  /** Draws a scene and, given a target such as `context.getCurrentTexture()`, shows it there in its colours. */
  draw(scene: Scene, target?: GPUTexture): void {
    this.upload(scene);
    const { device, strips } = this, encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass({ label: "rasterize", timestampWrites: this.timestampWrites });
    pass.setPipeline(this.pipeline);
    for (let batch = 0; batch < this.batchCount; batch++) {
      pass.setBindGroup(0, this.bindings[batch] ??= this.bind(batch));
      pass.dispatchWorkgroups(
        Math.ceil(scene.width / strips.groupColumns),
        Math.ceil(scene.height / (strips.rows * strips.groupStrips)),
      );
    }
    pass.end();
    if (target) {
      if (this.presenter?.format !== target.format) this.presenter = new GpuPresenter(device, target.format);
      this.presenter.encode(encoder, scene, this.pixels.buffer, target);
    }
    device.queue.submit([encoder.finish()]);
  }

  /** Bins a scene and sends it to the GPU. `draw` does this itself. */
  upload(scene: Scene): void {
    const { bins, batchWords, device } = this;
    if (scene.atlas !== this.atlas) this.uploadAtlas(scene.atlas);
    if (scene.liveTile !== NONE) this.uploadLiveTile(scene);
    if (scene.width !== this.width || scene.height !== this.height) this.resize(scene.width, scene.height);
    bins.fill(scene);
    this.uploadTable(this.binLists, bins.table);
    this.uploadTable(this.trapezoids, scene.trapezoids);
    this.uploadTable(this.surfaces, scene.surfaces);
    const batchLength = Math.floor(LOOP_TURN_LIMIT / (Math.min(this.strips.rows, scene.height) + LOOP_OVERHEAD));
    this.batchCount = Math.max(1, Math.ceil(bins.longest / batchLength));
    if (this.batches.reserve(this.batchCount * BATCH_BYTES)) this.bindings.length = 0;
    for (let batch = 0; batch < this.batchCount; batch++) {
      batchWords[0] = scene.width;
      batchWords[1] = scene.height;
      batchWords[2] = bins.shift;
      batchWords[3] = scene.atlas.darkestShade;
      batchWords[4] = batch * batchLength;
      batchWords[5] = batchLength;
      device.queue.writeBuffer(this.batches.buffer, batch * BATCH_BYTES, batchWords);
    }
  }

  /** Fetches the scene that was drawn last. */
  async read(): Promise<Frame> {
    const { width, height } = this, size = width * height, { depthAndEntities } = this.options;
    const [pixelBytes, depthBytes] = await Promise.all(
      [this.pixels, ...depthAndEntities ? [this.depths] : []].map(({ buffer }) =>
        this.fetch(buffer, size * WORD_BYTES)
      ),
    );
    const pixels = new Int32Array(pixelBytes), indices = new Uint8Array(pixels);
    if (!depthAndEntities) return { width, height, indices };
    const entities = new Int16Array(pixels.map((pixel) => pixel >> 16));
    return { width, height, indices, depth: new Float32Array(depthBytes), entities };
  }

  destroy(): void {
    this.device.destroy();
  }

  private async fetch(from: GPUBuffer, size: number): Promise<ArrayBuffer> {
    const { device } = this, encoder = device.createCommandEncoder();
    const copy = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
    encoder.copyBufferToBuffer(from, 0, copy, 0, size);
    device.queue.submit([encoder.finish()]);
    await copy.mapAsync(GPUMapMode.READ);
    const bytes = copy.getMappedRange().slice(0);
    copy.destroy();
    return bytes;
  }

  private resize(width: number, height: number): void {
    const bytes = width * height * WORD_BYTES, most = this.device.limits.maxStorageBufferBindingSize;
    if (bytes > most) throw new InputError(`${width}x${height}`, `this GPU draws at most ${most / WORD_BYTES} pixels`);
    this.width = width;
    this.height = height;
    this.pixels.reserve(bytes);
    if (this.options.depthAndEntities) this.depths.reserve(bytes);
    this.bindings.length = 0;
  }

  private uploadTable(to: GrowingBuffer, table: WordTable): void {
    const words = table.count * table.width;
    if (to.reserve(words * WORD_BYTES, words * WORD_BYTES)) this.bindings.length = 0;
    this.device.queue.writeBuffer(to.buffer, 0, table.ints, 0, words);
  }

  private uploadAtlas(atlas: Atlas): void {
    const { device } = this, size = [ATLAS_ROW_BYTES, atlas.bytes.length / ATLAS_ROW_BYTES];
    const most = device.limits.maxTextureDimension2D * ATLAS_ROW_BYTES;
    if (atlas.bytes.length > most) throw new InputError("the art", `this GPU holds at most ${most} bytes of it`);
    this.atlas = atlas;
    this.atlasTexture?.destroy();
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    const texture = this.atlasTexture = device.createTexture({ label: "atlas", size, format: "r8uint", usage });
    device.queue.writeTexture({ texture }, atlas.bytes, { bytesPerRow: ATLAS_ROW_BYTES }, size);
    this.bindings.length = 0;
  }

  private uploadLiveTile({ atlas, liveTexels }: Scene): void {
    atlas.bytes.set(liveTexels, AtlasPart.Live);
    const size = [ATLAS_ROW_BYTES, Math.ceil((AtlasPart.Live + liveTexels.length) / ATLAS_ROW_BYTES)];
    this.device.queue.writeTexture(
      { texture: this.atlasTexture! },
      atlas.bytes,
      { bytesPerRow: ATLAS_ROW_BYTES },
      size,
    );
  }

  private bind(batch: number): GPUBindGroup {
    const resources = [
      { buffer: this.batches.buffer, offset: batch * BATCH_BYTES, size: BATCH_BYTES },
      this.atlasTexture!.createView(),
      ...[this.binLists, this.trapezoids, this.surfaces, this.pixels, this.depths].map(({ buffer }) => ({ buffer })),
    ];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    return this.device.createBindGroup({ layout: this.pipeline.getBindGroupLayout(0), entries });
  }
}

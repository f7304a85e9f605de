/** The pass that turns the GPU's palette indices into colours on a canvas or another texture. */
import { COLOR_COUNT } from "../../formats/palette.ts";
import type { Scene } from "../scene/scene.ts";
import source from "./present.wgsl" with { type: "text" };

const COLORS_SIZE = [COLOR_COUNT, 1];

export class GpuPresenter {
  private readonly pipeline: GPURenderPipeline;
  private readonly size: GPUBuffer;
  private readonly colors: GPUTexture;
  private readonly sizeWords = new Uint32Array(2);
  private pixels: GPUBuffer | undefined;
  private bindings: GPUBindGroup | undefined;

  constructor(private readonly device: GPUDevice, readonly format: GPUTextureFormat) {
    const label = "present", module = device.createShaderModule({ label, code: source });
    this.pipeline = device.createRenderPipeline({
      label,
      layout: "auto",
      vertex: { module },
      fragment: { module, targets: [{ format }] },
    });
    this.size = device.createBuffer({ label, size: 8, usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST });
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    this.colors = device.createTexture({ label: "palette", size: COLORS_SIZE, format: "rgba8unorm", usage });
  }

  encode(encoder: GPUCommandEncoder, scene: Scene, pixels: GPUBuffer, target: GPUTexture): void {
    const { device } = this;
    if (pixels !== this.pixels) {
      this.pixels = pixels;
      this.bindings = device.createBindGroup({
        layout: this.pipeline.getBindGroupLayout(0),
        entries: [{ buffer: this.size }, { buffer: pixels }, this.colors.createView()]
          .map((resource, binding) => ({ binding, resource })),
      });
    }
    this.sizeWords[0] = scene.width;
    this.sizeWords[1] = scene.height;
    device.queue.writeBuffer(this.size, 0, this.sizeWords);
    device.queue.writeTexture({ texture: this.colors }, scene.colors, {}, COLORS_SIZE);
    const pass = encoder.beginRenderPass({
      label: "present",
      colorAttachments: [{ view: target.createView(), loadOp: "clear", storeOp: "store" }],
    });
    pass.setPipeline(this.pipeline);
    pass.setBindGroup(0, this.bindings!);
    pass.draw(3);
    pass.end();
  }
}

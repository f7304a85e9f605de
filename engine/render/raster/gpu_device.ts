/** Finds a GPU, and compiles shaders so that a mistake is an error rather than a blank picture. */

export interface Gpu {
  readonly device: GPUDevice;
  /** A driver that runs on the CPU, such as lavapipe or SwiftShader. */
  readonly isSoftware: boolean;
  readonly name: string;
}

/** Gives undefined where there is no WebGPU or no adapter. */
export async function openGpu(): Promise<Gpu | undefined> {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) return undefined;
  const { maxStorageBufferBindingSize, maxBufferSize, maxTextureDimension2D } = adapter.limits, { info } = adapter;
  const device = await adapter.requestDevice({
    label: "nextsector",
    requiredFeatures: adapter.features.has("timestamp-query") ? ["timestamp-query"] : [],
    requiredLimits: { maxStorageBufferBindingSize, maxBufferSize, maxTextureDimension2D },
  });
  const name = info.description || `${info.vendor} ${info.architecture}`.trim();
  return { device, isSoftware: info.isFallbackAdapter, name };
}

/** Runs `create`, and throws if the device found fault with anything that it did. */
export async function checked<Result>(device: GPUDevice, create: () => Result): Promise<Result> {
  device.pushErrorScope("validation");
  const result = create(), error = await device.popErrorScope();
  if (error) throw new Error(`WebGPU refused the renderer: ${error.message}`);
  return result;
}

/** A storage buffer that is replaced by a larger one when it runs out of room. */
export class GrowingBuffer {
  buffer: GPUBuffer;
  private size = 256;

  constructor(private readonly device: GPUDevice, private readonly label: string, private readonly usage: number) {
    this.buffer = device.createBuffer({ label, usage, size: this.size });
  }

  /** Tells whether `buffer` is a new one, and so empty. */
  reserve(bytes: number, spare: number = 0): boolean {
    if (bytes <= this.size) return false;
    this.buffer.destroy();
    this.size = bytes + spare;
    this.buffer = this.device.createBuffer({ label: this.label, usage: this.usage, size: this.size });
    return true;
  }
}

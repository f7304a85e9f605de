/** Times the `world` views of the `full` and `quiet` traces. */
import { CpuRasterizer, GpuRasterizer, type Scene } from "../../engine/render/mod.ts";
import { Presenter, STILL_VIEW, type ViewSettings } from "../../systems/present/mod.ts";
import type { World } from "../../systems/world.ts";
import { playViews, REFERENCE_VIEWS } from "../render/reference_views.ts";
import { referenceData } from "../support/reference.ts";
import { bestTime, median } from "./timing.ts";

const SIZES = [[640, 480], [1920, 1080], [3840, 2160]];
/** Each view keeps its best time from this many rounds, so that a slow spell spoils no view. */
const ROUNDS = 3;

/** Milliseconds for one stage of drawing one view. `build` makes the view's scene. */
type Stage = (build: () => Scene, world: World) => number | Promise<number>;

/** The compute pass, by timestamp queries. */
function shaderStage(gpu: GpuRasterizer): Stage {
  const { device } = gpu, querySet = device.createQuerySet({ type: "timestamp", count: 2 }), size = 16;
  const resolved = device.createBuffer({ size, usage: GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC });
  const mapped = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  return async (build) => {
    gpu.timestampWrites = { querySet, beginningOfPassWriteIndex: 0, endOfPassWriteIndex: 1 };
    gpu.draw(build());
    gpu.timestampWrites = undefined;
    const encoder = device.createCommandEncoder();
    encoder.resolveQuerySet(querySet, 0, 2, resolved, 0);
    encoder.copyBufferToBuffer(resolved, 0, mapped, 0, size);
    device.queue.submit([encoder.finish()]);
    await mapped.mapAsync(GPUMapMode.READ);
    const [start, end] = new BigInt64Array(mapped.getMappedRange());
    mapped.unmap();
    return Number(end - start) / 1e6;
  };
}

function stagesFor(gpu: GpuRasterizer | undefined) {
  const cpu = new CpuRasterizer(), stages = new Map<string, Stage>();
  stages.set("scene", (build) => bestTime(40, build));
  stages.set("scene, first frame of a tic", (build, world) => {
    let step = -1;
    return bestTime(40, () => (world.game.tic += step = -step, build()));
  });
  if (gpu) {
    stages.set("scene and upload", (build) => {
      const time = bestTime(20, () => gpu.upload(build()));
      gpu.device.queue.submit([]);
      return time;
    });
  }
  if (gpu?.device.features.has("timestamp-query")) stages.set("compute shader", shaderStage(gpu));
  stages.set("fallback", (build) => {
    const scene = build();
    return bestTime(3, () => cpu.draw(scene));
  });
  return stages;
}

/** Bytes of heap that a frame takes once V8 has compiled the renderer. */
function steadyAllocation(presenter: Presenter, world: World, settings: ViewSettings) {
  const frames = 200, heap = () => Deno.memoryUsage().heapUsed;
  return median(Array.from({ length: 5 }, () => {
    const before = heap();
    for (let frame = 0; frame < frames; frame++) presenter.present(world, 0, settings);
    return (heap() - before) / frames;
  }));
}

export async function run() {
  const views = REFERENCE_VIEWS.filter(({ trace, hud }) => /^(full|quiet)-/.test(trace) && hud === "world");
  const worlds = views.map((view) => [...playViews([view])][0][1]);
  const presenter = new Presenter(referenceData()), gpu = await GpuRasterizer.create();
  console.log(`Rendering ${views.length} views on ${gpu?.gpu.name ?? "no GPU"}: median (worst) ms`);
  console.log("".padEnd(30) + SIZES.map((size) => size.join("x").padEnd(18)).join(""));
  for (const [name, stage] of stagesFor(gpu)) {
    const cells = [];
    for (const [width, height] of SIZES) {
      const settings = { ...STILL_VIEW, width, height }, times = worlds.map(() => Infinity);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [index, world] of worlds.entries()) {
          times[index] = Math.min(times[index], await stage(() => presenter.present(world, 0, settings), world));
        }
      }
      cells.push(`${median(times).toFixed(3)} (${Math.max(...times).toFixed(2)})`.padEnd(18));
    }
    console.log(name.padEnd(30) + cells.join(""));
  }
  gpu?.destroy();
  const bytes = worlds.map((world) => steadyAllocation(presenter, world, STILL_VIEW));
  console.log(`heap taken by a scene: ${median(bytes).toFixed(0)} (${Math.max(...bytes).toFixed(0)}) bytes`);
}

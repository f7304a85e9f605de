import assert from "node:assert/strict";
import * as fc from "fast-check";
import { SpriteFlag, SurfaceFlag, WallFlag } from "../../engine/formats/map_flags.ts";
import { CpuRasterizer, GpuRasterizer, OverlayFlag, toRgba } from "../../engine/render/mod.ts";
import { hasAdapter } from "../support/gates.ts";
import { agreement } from "./likeness.ts";
import { Art, coverage, createStudio, DOORWAY, hue, pixel } from "./studio.ts";

const hasGpu = await hasAdapter();
const between = (min: number, max: number) => fc.integer({ min, max });

const SETUPS = fc.record({
  width: between(1, 400),
  height: between(1, 300),
  x: fc.oneof(between(8, 8184), fc.constant(4096)),
  y: between(8, 4088),
  angle: between(0, 2047),
  horizon: between(-99, 299),
  roll: fc.oneof(fc.constant(0), between(-1024, 1024)),
  slope: between(-600, 600),
  flatFlags: between(0, 127),
  doorFlags: fc.constantFrom(0, WallFlag.Masked, WallFlag.Masked | WallFlag.Translucent, WallFlag.OneWay),
  spriteFlags: between(0, 1023),
  pan: between(0, 255),
});

/** A scene with one of everything, in textures that show the smallest slip. */
function busyScene(setup: typeof SETUPS extends fc.Arbitrary<infer Setup> ? Setup : never) {
  const { board: { sector, wall }, view, overlay, show, build } = createStudio(setup.width, setup.height);
  const { x, y, angle, horizon, roll } = setup;
  Object.assign(view, { x, y, angle, horizon, roll, sector: x > 4096 ? 1 : 0, visibility: 512 });
  for (const tiles of [sector.floorTile, sector.ceilingTile, wall.tile]) tiles.fill(Art.Noise);
  for (const pans of [sector.floorPanX, sector.ceilingPanY, wall.panX, wall.panY]) pans.fill(setup.pan);
  [sector.floorFlags[0], sector.floorSlope[0]] = [setup.flatFlags & ~SurfaceFlag.Sky, setup.slope];
  [sector.ceilingFlags[1], sector.floorZ[1], sector.ceilingZ[1]] = [setup.flatFlags, -4000, -40000];
  wall.flags[DOORWAY] = setup.doorFlags;
  wall.overTile[DOORWAY] = setup.doorFlags === WallFlag.OneWay ? Art.Mirror : Art.Ring;
  show(0, 3000, 1500, Art.Noise, setup.spriteFlags);
  show(1, 6000, 2500, Art.Ring, SpriteFlag.Translucent);
  const scene = build(), covered = coverage(scene);
  overlay.tile(Art.Noise, 250, 150, 2, 1, OverlayFlag.Translucent, 1.3, angle);
  return { scene, covered };
}

const SAMPLES = await fc.sample(SETUPS, { seed: 1996, numRuns: 150 });
/** One wrong pixel is a large share of a tiny picture. */
const isLarge = ({ width, height }: { width: number; height: number }) => width * height >= 10000;

Deno.test("any view at any size paints every pixel, and an upright one paints each once", () => {
  for (const setup of SAMPLES) {
    const { fewest, most } = busyScene(setup).covered;
    assert.ok(fewest >= 1 && (most === 1 || setup.roll !== 0), `${fewest} to ${most}: ${JSON.stringify(setup)}`);
  }
});

Deno.test("the fallback's short cuts give what filling pixel by pixel gives", () => {
  const quick = new CpuRasterizer(), plain = new CpuRasterizer({ depthAndEntities: true });
  const large = SAMPLES.slice(0, 8).map((setup) => ({ ...setup, width: 1603, height: 901, roll: 0 }));
  for (const setup of [...SAMPLES.filter(isLarge), ...large]) {
    const { scene } = busyScene(setup), share = agreement(quick.draw(scene), plain.draw(scene));
    assert.ok(share >= 0.995, `${share}: ${JSON.stringify(setup)}`);
  }
});

Deno.test("the short cuts give the same depths and entities too", () => {
  const [quick, plain] = [true, false].map((quick) => new CpuRasterizer({ depthAndEntities: true, quick }));
  for (const setup of SAMPLES.filter(isLarge).slice(0, 20)) {
    const { scene } = busyScene(setup), ours = quick.draw(scene), { depth, entities } = plain.draw(scene);
    assert.ok(ours.entities!.every((id, at) => id === entities![at]));
    assert.ok(ours.depth!.every((value, at) => value === depth![at] || Math.abs(value / depth![at] - 1) < 1e-5));
  }
});

function gpuTest(
  name: string,
  options: Parameters<typeof GpuRasterizer.create>[0],
  run: (gpu: GpuRasterizer) => Promise<void>,
) {
  Deno.test(name, { ignore: !hasGpu }, async () => {
    const gpu = (await GpuRasterizer.create(options))!;
    gpu.device.pushErrorScope("validation");
    await run(gpu);
    assert.equal(await gpu.device.popErrorScope(), null);
    gpu.destroy();
  });
}

const SHORT_STRIPS = { rows: 8, groupColumns: 32, groupStrips: 4 };

for (const [name, strips] of [["its own strips", undefined], ["short strips", SHORT_STRIPS]] as const) {
  gpuTest(`the compute shader gives the fallback's indices, depths and entities, with ${name}`, {
    strips,
    depthAndEntities: true,
  }, async (gpu) => {
    const cpu = new CpuRasterizer({ depthAndEntities: true });
    for (const setup of SAMPLES.filter(isLarge).slice(0, 30)) {
      const { scene } = busyScene(setup);
      gpu.draw(scene);
      const ours = await gpu.read(), { indices, depth, entities } = cpu.draw(scene);
      const same = indices.filter((index, at) =>
        index === ours.indices[at] && entities![at] === ours.entities![at] &&
        Math.abs(depth![at] / ours.depth![at] - 1) < 0.001
      );
      assert.ok(same.length >= 0.995 * indices.length, `${same.length} alike: ${JSON.stringify(setup)}`);
    }
  });
}

gpuTest("the compute shader draws every one of thousands of layers", {}, async (gpu) => {
  const { build, overlay } = createStudio(16, 600), scene = build();
  for (let layer = 1; layer <= 3000; layer++) overlay.clear(layer % 251);
  gpu.draw(scene);
  assert.ok((await gpu.read()).indices.every((index) => index === 3000 % 251));
});

gpuTest("both rasterizers show a live tile in place of its art", {}, async (gpu) => {
  const { build, scene } = createStudio();
  scene.liveTile = Art.FarWall;
  for (const shown of [8, 9]) {
    scene.liveTexels = new Uint8Array(64 * 64).fill(16 * shown);
    gpu.draw(build());
    for (const frame of [await gpu.read(), new CpuRasterizer().draw(scene)]) {
      assert.equal(hue(pixel(frame, 80, 60)), shown);
    }
  }
});

gpuTest("a target shows the scene in its colours", {}, async (gpu) => {
  const { device } = gpu, [width, height] = [128, 96], scene = createStudio(width, height).build();
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const texture = device.createTexture({ size: [width, height], format: "rgba8unorm", usage });
  gpu.draw(scene, texture);
  const wanted = new Uint8Array(4 * width * height), encoder = device.createCommandEncoder();
  const buffer = device.createBuffer({ size: wanted.length, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: 4 * width }, [width, height]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const shown = new Uint8Array(buffer.getMappedRange()).slice();
  toRgba(await gpu.read(), scene.colors, wanted);
  assert.deepEqual(shown, wanted);
});

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { CpuRasterizer, type Frame, GpuRasterizer, Scene } from "../../engine/render/mod.ts";
import { Presenter } from "../../systems/present/mod.ts";
import { chromiumPath, hasAdapter, hasBrowser, hasReference } from "../support/gates.ts";
import { referenceData } from "../support/reference.ts";
import { agreement, likeness } from "./likeness.ts";
import { playViews, presentView, REFERENCE_VIEWS, referenceFrame } from "./reference_views.ts";

const hasGpu = await hasAdapter();

type Scores = [file: string, score: number][];

function assertScores(what: string, scores: Scores, lowest: number, lowestMedian: number) {
  const sorted = scores.toSorted((a, b) => a[1] - b[1]), median = sorted[sorted.length >> 1][1];
  console.log(`${what}: lowest ${sorted[0][1].toFixed(4)}, median ${median.toFixed(4)} of ${scores.length} frames`);
  assert.deepEqual(sorted.filter(([, score]) => score < lowest), []);
  assert.ok(median >= lowestMedian);
}

function copyScene(scene: Scene) {
  const copy = new Scene(scene.atlas);
  copy.begin(scene.width, scene.height);
  for (const table of ["trapezoids", "surfaces"] as const) {
    copy[table].reserve(copy[table].count = scene[table].count);
    copy[table].ints.set(scene[table].ints.subarray(0, scene[table].count * scene[table].width));
  }
  return Object.assign(copy, { liveTile: scene.liveTile, liveTexels: scene.liveTexels.slice() });
}

let scenes: { file: string; scene: Scene; wanted: Frame; isUnchanged: boolean }[] | undefined;

/** Playing the traces takes longer than drawing, so the tests share the scenes. */
function referenceScenes() {
  const presenter = new Presenter(referenceData());
  return scenes ??= Array.from(playViews(REFERENCE_VIEWS), ([view, world]) => {
    const before = Buffer.from(world.buffer.slice(0)), scene = copyScene(presentView(presenter, view, world));
    return {
      file: view.file,
      scene,
      wanted: referenceFrame(view),
      isUnchanged: before.equals(Buffer.from(world.buffer)),
    };
  });
}

Deno.test("drawing the reference frames leaves each world as it was", { ignore: !hasReference }, () => {
  assert.deepEqual(referenceScenes().filter(({ isUnchanged }) => !isUnchanged).map(({ file }) => file), []);
});

Deno.test("the fallback draws the reference frames", { ignore: !hasReference }, () => {
  const cpu = new CpuRasterizer();
  const scores: Scores = referenceScenes().map(({ file, scene, wanted }) => [file, likeness(wanted, cpu.draw(scene))]);
  assertScores("likeness of the fallback", scores, 0.95, 0.985);
});

const SHADER_TEST = "the compute shader draws the reference frames, just as the fallback does";

Deno.test(SHADER_TEST, { ignore: !hasReference || !hasGpu }, async () => {
  const cpu = new CpuRasterizer(), gpu = (await GpuRasterizer.create())!;
  const likenesses: Scores = [], agreements: Scores = [];
  for (const { file, scene, wanted } of referenceScenes()) {
    gpu.draw(scene);
    const frame = await gpu.read();
    likenesses.push([file, likeness(wanted, frame)]);
    agreements.push([file, agreement(cpu.draw(scene), frame)]);
  }
  gpu.destroy();
  assertScores(`likeness on ${gpu.gpu.name}`, likenesses, 0.95, 0.985);
  assertScores("agreement with the fallback", agreements, 0.995, 0.995);
});

/** Chromium ships the driver beside its binary, which Debian keeps apart from the command that starts it. */
const swiftShader = hasBrowser
  ? [dirname(realpathSync(chromiumPath!)), "/usr/lib/chromium"]
    .map((folder) => join(folder, "vk_swiftshader_icd.json")).find((path) => existsSync(path))
  : undefined;

Deno.test("the same holds on SwiftShader", { ignore: !hasReference || !swiftShader }, async () => {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["test", "--allow-all", "--no-check", "--filter", SHADER_TEST, import.meta.filename!],
    env: { VK_ICD_FILENAMES: swiftShader!, DENO_WEBGPU_BACKEND: "vulkan" },
  }).output();
  const [report, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  assert.ok(success, report + errors);
  assert.match(report, /likeness on SwiftShader/);
  console.log(report.match(/^(likeness|agreement).*/gm)!.join("\n"));
});

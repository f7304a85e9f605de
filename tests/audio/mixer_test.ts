import assert from "node:assert/strict";
import { AudioEngine, SAMPLE_RATE } from "../../engine/audio/mod.ts";
import type { Clip } from "../../engine/formats/clip.ts";
import { assertNear, assertPitch, between, peak, render, sine } from "./signals.ts";

const TONE: Clip = { rate: 11025, samples: sine(440, 0.2, 11025) };

function playing(clip: Clip, how = {}, engine = new AudioEngine()) {
  engine.obey({ kind: "load", name: "A", clip });
  engine.obey({ kind: "play", voice: 1, name: "A", speed: 1, loops: false, left: 0.5, right: 0.25, ...how });
  return engine;
}

const largestStep = (samples: Float32Array) => peak(samples.subarray(1).map((sample, at) => sample - samples[at]));

Deno.test("a clip plays at its own pitch and length, at each side's gain", () => {
  const { left, right } = render(playing(TONE), 0.3);
  assertPitch(between(left, 0, 0.19), 440);
  assertNear(peak(left), 0.5, 0.01);
  assertNear(peak(right), 0.25, 0.01);
  assertNear(left.findLastIndex(Boolean) / SAMPLE_RATE, 0.2, 0.001);
  const fast = render(playing(TONE, { speed: 2 }), 0.3).left;
  assertPitch(between(fast, 0, 0.09), 880);
  assertNear(fast.findLastIndex(Boolean) / SAMPLE_RATE, 0.1, 0.001);
});

Deno.test("looping, panning and stopping make no click", () => {
  const engine = playing(TONE, { loops: true }), looped = render(engine, 0.7006).left;
  engine.obey({ kind: "pan", voice: 1, left: 0.1, right: 0.5 });
  const panned = render(engine, 0.1).left;
  engine.obey({ kind: "stop", voice: 1 });
  const stopped = render(engine, 0.1).left;
  assertPitch(looped, 440);
  assertNear(peak(between(panned, 0.05, 0.1)), 0.1, 0.01);
  assert.equal(peak(between(stopped, 0.06, 0.1)), 0);
  assert.ok(largestStep(Float32Array.from([...looped, ...panned, ...stopped])) < 0.03);
});

Deno.test("a file's own loop leaves out its opening", () => {
  const samples = Float32Array.from([...sine(220, 0.1), ...sine(440, 0.1)]);
  assertPitch(between(render(playing({ rate: 22050, samples, repeatFrom: 2205 }), 0.6).left, 0.11, 0.6), 440);
});

Deno.test("the echo repeats a sound every 35 ms, ever softer", () => {
  const engine = playing({ rate: SAMPLE_RATE, samples: Float32Array.of(1) });
  engine.obey({ kind: "echo", feedback: 0.5 });
  const { left } = render(engine, 0.12);
  assert.deepEqual([...left.filter(Boolean)], [0.5, 0.25, 0.125, 0.0625]);
  assertNear(left.indexOf(0.25) / SAMPLE_RATE, 0.035, 0.001);
});

Deno.test("a din is turned down, not clipped", () => {
  const engine = new AudioEngine();
  for (let voice = 0; voice < 32; voice++) playing(TONE, { voice }, engine);
  const { left } = render(engine, 0.2), steady = between(left, 0.05, 0.19);
  assertNear(peak(left), 0.95, 0.001);
  assert.ok(largestStep(steady) < 0.06, "the wave has kept its shape");
});

Deno.test("the sound volume scales sounds, and the peaks say so", () => {
  const engine = playing(TONE, { loops: true });
  engine.obey({ kind: "volumes", sound: 0.5, music: 1 });
  render(engine, 0.1);
  engine.takePeaks();
  assertNear(peak(render(engine, 0.1).left), 0.25, 0.01);
  const { sound, music } = engine.takePeaks();
  assertNear(sound, 0.25, 0.01);
  assert.equal(music, 0);
});

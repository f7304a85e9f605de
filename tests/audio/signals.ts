/** Made-up sounds and songs, and measurements of what the engine makes of them. */
import assert from "node:assert/strict";
import { AudioEngine, SAMPLE_RATE } from "../../engine/audio/mod.ts";
import { joinBytes } from "../../engine/formats/byte_writer.ts";
import { writeVoc } from "../../engine/formats/voc.ts";
import { encode } from "../support/made_up_files.ts";

export const sine = (hertz: number, seconds: number, rate = 22050) =>
  Float32Array.from({ length: seconds * rate }, (_, at) => Math.sin(2 * Math.PI * hertz * at / rate));

/** A sine at half of full scale. */
export const toneVoc = (hertz: number, seconds: number) =>
  writeVoc(Uint8Array.from(sine(hertz, seconds), (sample) => 128.5 + 64 * sample), 22050);

/** Each track is the bytes of its events. At 50 ticks a beat and the usual tempo, a tick is 10 ms. */
export function midiOf(...tracks: number[][]) {
  const chunk = (kind: string, body: number[]) =>
    Uint8Array.from([...encode(kind), 0, body.length >> 16, body.length >> 8, body.length, ...body]);
  const header = chunk("MThd", [0, 1, 0, tracks.length, 0, 50]);
  return joinBytes([header, ...tracks.map((events) => chunk("MTrk", [...events, 0, 0xff, 0x2f, 0]))]);
}

export function render(engine: AudioEngine, seconds: number) {
  const left = new Float32Array(seconds * SAMPLE_RATE), right = new Float32Array(left.length);
  engine.render(left, right);
  return { left, right };
}

export const between = (samples: Float32Array, from: number, to: number) =>
  samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE);

export const peak = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

export const rms = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((total, sample) => total + sample * sample, 0) / samples.length);

export const decibels = (ratio: number) => 20 * Math.log10(ratio);

/** The pitch of a plain tone, from its rising crossings of zero. */
export function pitchOf(samples: Float32Array) {
  const crossings: number[] = [];
  for (let at = 1; at < samples.length; at++) {
    if (samples[at - 1] < 0 && samples[at] >= 0) crossings.push(at - samples[at] / (samples[at] - samples[at - 1]));
  }
  return (crossings.length - 1) * SAMPLE_RATE / (crossings.at(-1)! - crossings[0]);
}

/** The amplitude of one frequency in a mixture. */
export function strengthAt(samples: Float32Array, hertz: number) {
  let real = 0, imaginary = 0;
  samples.forEach((sample, at) => {
    const windowed = sample * (1 - Math.cos(2 * Math.PI * at / samples.length));
    real += windowed * Math.cos(2 * Math.PI * hertz * at / SAMPLE_RATE);
    imaginary += windowed * Math.sin(2 * Math.PI * hertz * at / SAMPLE_RATE);
  });
  return 2 * Math.hypot(real, imaginary) / samples.length;
}

export function assertNear(actual: number, expected: number, tolerance: number, what = "") {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} ${actual} is not within ${tolerance} of ${expected}`);
}

export function assertPitch(samples: Float32Array, hertz: number, cents = 0) {
  assertNear(1200 * Math.log2(pitchOf(samples) / hertz), cents, 4, "in cents,");
}

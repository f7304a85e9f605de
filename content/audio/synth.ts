/** A small synthesizer. A sound is a list of layers; times are in seconds and pitches in hertz. */
import { hash } from "../paint/noise.ts";

export const SAMPLE_RATE = 22050;

export interface Layer {
  readonly source: "sine" | "square" | "saw" | "noise";
  readonly length: number;
  /** The pitch glides from the first to the second. For noise it is the middle of the band. */
  readonly pitch: readonly [number, number];
  readonly gain: number;
  readonly start?: number;
  /** The share of the length spent swelling. */
  readonly attack?: number;
  /** Holds its level rather than dying away. */
  readonly steady?: boolean;
  /** The rate and depth of a wobble in pitch. */
  readonly warble?: readonly [number, number];
  /** A resonance that glides likewise, which gives a buzz a throat. */
  readonly formant?: readonly [number, number];
}

const glide = ([from, to]: readonly [number, number], share: number): number => from * (to / from) ** share;

function addLayer(mix: Float32Array, layer: Layer, seed: number): void {
  const { source, attack = 0.004, warble: [rate, depth] = [0, 0] } = layer;
  const first = Math.floor((layer.start ?? 0) * SAMPLE_RATE), count = Math.floor(layer.length * SAMPLE_RATE);
  let phase = 0, low = 0, band = 0;
  for (let sample = 0; sample < count; sample++) {
    const share = sample / count;
    const pitch = glide(layer.pitch, share) * (1 + Math.sin(sample * rate * 2 * Math.PI / SAMPLE_RATE) * depth);
    phase = (phase + pitch / SAMPLE_RATE) % 1;
    let value = source === "noise"
      ? hash(sample, seed) * 2 - 1
      : source === "saw"
      ? phase * 2 - 1
      : Math.sin(phase * 2 * Math.PI);
    if (source === "square") value = Math.tanh(value * 5) * 0.7;
    const centre = source === "noise" ? pitch : layer.formant && glide(layer.formant, share);
    if (centre) {
      const step = Math.min(1.1, 2 * Math.PI * centre / SAMPLE_RATE), damping = source === "noise" ? 0.8 : 0.25;
      low += step * band;
      band += step * (value - low - damping * band);
      value = source === "noise" ? (band + low) * 0.7 / Math.sqrt(step) : band * 0.7;
    }
    const level = layer.steady ? Math.min(1, (1 - share) * 40) : (1 - share) ** 2.5;
    mix[first + sample] += value * layer.gain * level * Math.min(1, share / attack);
  }
}

/** Unsigned 8-bit samples. Loud passages are squashed rather than clipped. */
export function synthesize(layers: readonly Layer[]): Uint8Array {
  const length = Math.max(...layers.map((layer) => (layer.start ?? 0) + layer.length));
  const mix = new Float32Array(Math.ceil(length * SAMPLE_RATE) + 1);
  layers.forEach((layer, seed) => addLayer(mix, layer, seed));
  return Uint8Array.from(mix, (value) => Math.round(128 + Math.tanh(value) * 126));
}

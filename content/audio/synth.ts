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

/** Pitch, resonance and level are worked out once for this many samples. */
const BLOCK = 16;

/** A cheap curve that is straight near 0 and levels off at ±1. */
const squash = (value: number): number => value / Math.sqrt(1 + value * value);

function addLayer(mix: Float32Array, layer: Layer, seed: number): void {
  const { source, attack = 0.004, warble: [rate, depth] = [0, 0] } = layer;
  const first = Math.floor((layer.start ?? 0) * SAMPLE_RATE), count = Math.floor(layer.length * SAMPLE_RATE);
  const isNoise = source === "noise", isSaw = source === "saw", isSquare = source === "square";
  let phase = 0, low = 0, band = 0;
  for (let start = 0; start < count; start += BLOCK) {
    const share = (start + BLOCK / 2) / count, end = Math.min(count, start + BLOCK);
    const pitch = glide(layer.pitch, share) * (1 + Math.sin(start * rate * 2 * Math.PI / SAMPLE_RATE) * depth);
    const centre = isNoise ? pitch : layer.formant ? glide(layer.formant, share) : 0;
    const step = Math.min(1.1, 2 * Math.PI * centre / SAMPLE_RATE), left = Math.max(0, 1 - share);
    const level = layer.gain * (layer.steady ? Math.min(1, left * 40) : left ** 2.5) * Math.min(1, share / attack);
    for (let sample = start; sample < end; sample++) {
      phase += pitch / SAMPLE_RATE;
      if (phase >= 1) phase -= 1;
      const ramp = phase * 2 - 1, parabola = 4 * ramp * (1 - Math.abs(ramp));
      let value = isNoise
        ? hash(sample, seed) * 2 - 1
        : isSaw
        ? ramp
        : isSquare
        ? squash(parabola * 5) * 0.7
        : parabola;
      if (centre > 0) {
        low += step * band;
        band += step * (value - low - (isNoise ? 0.8 : 0.25) * band);
        value = isNoise ? (band + low) * 0.7 / Math.sqrt(step) : band * 0.7;
      }
      mix[first + sample] += value * level;
    }
  }
}

/** Unsigned 8-bit samples. Loud passages are squashed rather than clipped. */
export function synthesize(layers: readonly Layer[]): Uint8Array {
  const length = Math.max(...layers.map((layer) => (layer.start ?? 0) + layer.length));
  const mix = new Float32Array(Math.ceil(length * SAMPLE_RATE) + 1);
  layers.forEach((layer, seed) => addLayer(mix, layer, seed));
  const samples = new Uint8Array(mix.length);
  for (let at = 0; at < mix.length; at++) samples[at] = 128.5 + squash(mix[at]) * 126;
  return samples;
}

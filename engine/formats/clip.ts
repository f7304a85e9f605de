/** Sampled sound, and the encodings that VOC and WAV files share. */
import { InputError } from "./input_error.ts";

/** Six minutes at CD quality. */
const SAMPLE_LIMIT = 1 << 24;
const LOWEST_RATE = 1000;
const HIGHEST_RATE = 384_000;
const CHANNEL_LIMIT = 8;

export interface Clip {
  /** Samples a second. */
  readonly rate: number;
  /** One channel, from −1 to 1. */
  readonly samples: Float32Array;
  /** If the file itself repeats for ever, the sample that follows its last. */
  readonly repeatFrom?: number;
}

export interface Encoding {
  readonly bytes: number;
  read(view: DataView, at: number): number;
}

/** The telephone encodings of G.711: a sign, three bits of exponent and four of mantissa. */
function aLaw(byte: number): number {
  const code = byte ^ 0x55, exponent = code >> 4 & 7, mantissa = (code & 15) * 16 + 8;
  return (exponent === 0 ? mantissa : (mantissa + 256) << (exponent - 1)) / (code < 128 ? -32768 : 32768);
}

function muLaw(byte: number): number {
  const code = byte ^ 0xff;
  return ((((code & 15) * 8 + 132) << (code >> 4 & 7)) - 132) / (code < 128 ? 32768 : -32768);
}

export const Encodings = {
  Unsigned8: { bytes: 1, read: (view, at) => view.getUint8(at) / 128 - 1 },
  Signed16: { bytes: 2, read: (view, at) => view.getInt16(at, true) / 2 ** 15 },
  Signed24: { bytes: 3, read: (view, at) => (view.getInt16(at + 1, true) * 256 + view.getUint8(at)) / 2 ** 23 },
  Signed32: { bytes: 4, read: (view, at) => view.getInt32(at, true) / 2 ** 31 },
  Float32: { bytes: 4, read: (view, at) => Math.max(-1, Math.min(1, view.getFloat32(at, true) || 0)) },
  ALaw: { bytes: 1, read: (view, at) => aLaw(view.getUint8(at)) },
  MuLaw: { bytes: 1, read: (view, at) => muLaw(view.getUint8(at)) },
} as const satisfies Record<string, Encoding>;

export interface SampleFormat {
  readonly encoding: Encoding;
  readonly channels: number;
  readonly rate: number;
}

function checkFormat({ channels, rate }: SampleFormat, name: string): void {
  if (channels < 1 || channels > CHANNEL_LIMIT) throw new InputError(name, `the sound claims ${channels} channels`);
  if (rate < LOWEST_RATE || rate > HIGHEST_RATE) {
    throw new InputError(name, `the sound claims ${rate} samples a second`);
  }
}

export function checkLength(sampleCount: number, name: string): void {
  if (sampleCount > SAMPLE_LIMIT) throw new InputError(name, `the sound has more than ${SAMPLE_LIMIT} samples`);
}

/** Mixes the channels into one. A last sample that is cut short is dropped. */
export function decodeSamples(bytes: Uint8Array, format: SampleFormat, name: string): Float32Array {
  checkFormat(format, name);
  const { encoding, channels } = format, count = Math.floor(bytes.length / (encoding.bytes * channels));
  checkLength(count, name);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length), samples = new Float32Array(count);
  for (let sample = 0, at = 0; sample < count; sample++) {
    let sum = 0;
    for (let channel = 0; channel < channels; channel++, at += encoding.bytes) sum += encoding.read(view, at);
    samples[sample] = sum / channels;
  }
  return samples;
}

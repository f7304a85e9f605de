/** Creative Voice files: sampled sound, as a run of blocks. */
import { ByteReader } from "./byte_reader.ts";
import { integerBytes, joinBytes } from "./byte_writer.ts";
import { checkLength, type Clip, decodeSamples, type Encoding, Encodings, type SampleFormat } from "./clip.ts";
import { InputError } from "./input_error.ts";

const SIGNATURE = "Creative Voice File\x1a";
const HEADER_BYTES = 26;
const VERSION = 0x114;
/** Blocks 4 and 5 hold a marker and a text. */
const Block = {
  End: 0,
  OldSamples: 1,
  MoreSamples: 2,
  Silence: 3,
  RepeatStart: 6,
  RepeatEnd: 7,
  Extended: 8,
  Samples: 9,
} as const;
const BLOCK_HEADER_BYTES = 4;
const SAMPLES_HEADER_BYTES = 12;
/** By kind of block: the bytes before any samples. */
const FIELD_BYTES = [0, 2, 0, 3, 0, 0, 2, 0, 4, SAMPLES_HEADER_BYTES];
const FOR_EVER = 0xffff;
const CODECS: Readonly<Record<number, Encoding>> = {
  0: Encodings.Unsigned8,
  4: Encodings.Signed16,
  6: Encodings.ALaw,
  7: Encodings.MuLaw,
};
/** For a file that has no samples. */
const USUAL_RATE = 11025;

/** Gathers blocks into one clip, at the rate of the first. */
class Tape {
  rate: number | undefined;
  length = 0;
  #samples = new Float32Array();

  constructor(private readonly name: string) {}

  get samples(): Float32Array {
    return this.#samples.slice(0, this.length);
  }

  append(part: Float32Array, rate: number): void {
    const stride = rate / (this.rate ??= rate), count = Math.floor(part.length / stride), start = this.#extend(count);
    for (let at = 0; at < count; at++) this.#samples[start + at] = part[Math.floor(at * stride)];
  }

  repeat(from: number, times: number): void {
    const end = this.length;
    for (let at = this.#extend((end - from) * times); at < this.length; at += end - from) {
      this.#samples.copyWithin(at, from, end);
    }
  }

  /** Gives the old length. */
  #extend(count: number): number {
    const start = this.length;
    checkLength(this.length += count, this.name);
    if (this.length > this.#samples.length) {
      const old = this.#samples;
      this.#samples = new Float32Array(Math.max(this.length, 2 * old.length));
      this.#samples.set(old);
    }
    return start;
  }
}

/** Stops at the end block, at one of no known kind, or where the file does. An overlong block gives what is there. */
function* blocksOf(reader: ByteReader): Generator<[kind: number, fields: DataView, samples: Uint8Array]> {
  for (let isFirst = true; reader.remaining >= BLOCK_HEADER_BYTES; isFirst = false) {
    const header = reader.uint32("a block"), kind = header & 0xff, length = Math.min(header >>> 8, reader.remaining);
    if (kind === Block.End || kind > Block.Samples || length < FIELD_BYTES[kind]) return;
    // SoX understates the length of a 16-bit block, and its last few samples then look like an overlong block.
    if (!isFirst && length < Math.min(header >>> 8, SAMPLES_HEADER_BYTES)) return;
    yield [kind, reader.view(FIELD_BYTES[kind], "a block"), reader.take(length - FIELD_BYTES[kind], "a block")];
  }
}

/** The Sound Blaster's time constant is 256 less the microseconds that a sample lasts. */
const rateOf = (timeConstant: number): number => Math.round(1e6 / (256 - timeConstant));

export function readVoc(bytes: Uint8Array, name: string): Clip {
  const reader = new ByteReader(bytes, name), tape = new Tape(name);
  const firstBlockAt = reader.view(HEADER_BYTES, "the header").getUint16(SIGNATURE.length, true);
  reader.take(Math.max(0, firstBlockAt - HEADER_BYTES), "the header");

  function formatOf(codec: number, channels: number, rate: number): SampleFormat {
    if (CODECS[codec] === undefined) {
      throw new InputError(name, `codec ${codec} is not supported; save it as plain PCM`);
    }
    return { encoding: CODECS[codec], channels, rate };
  }
  let format: SampleFormat | undefined, extended: SampleFormat | undefined;
  let repeat: { from: number; times: number } | undefined, repeatFrom: number | undefined;
  for (const [kind, fields, samples] of blocksOf(reader)) {
    if (kind === Block.Extended) {
      const channels = fields.getUint8(3) + 1;
      extended = formatOf(fields.getUint8(2), channels, Math.round(rateOf(fields.getUint16(0, true) / 256) / channels));
    } else if (kind === Block.OldSamples) {
      format = extended ?? formatOf(fields.getUint8(1), 1, rateOf(fields.getUint8(0)));
      extended = undefined;
    } else if (kind === Block.Samples) {
      format = formatOf(fields.getUint16(6, true), fields.getUint8(5), fields.getUint32(0, true));
    } else if (kind === Block.Silence) {
      tape.append(new Float32Array(fields.getUint16(0, true) + 1), rateOf(fields.getUint8(2)));
    } else if (kind === Block.RepeatStart) repeat = { from: tape.length, times: fields.getUint16(0, true) };
    else if (kind === Block.RepeatEnd && repeat !== undefined && repeat.from < tape.length) {
      if (repeat.times === FOR_EVER) {
        repeatFrom = repeat.from;
        break;
      }
      tape.repeat(repeat.from, repeat.times);
      repeat = undefined;
    }
    const hasSamples = kind === Block.OldSamples || kind === Block.MoreSamples || kind === Block.Samples;
    if (hasSamples && format !== undefined) tape.append(decodeSamples(samples, format, name), format.rate);
  }
  return { rate: tape.rate ?? USUAL_RATE, samples: tape.samples, repeatFrom };
}

/** Writes one channel of unsigned 8-bit samples. */
export function writeVoc(samples: Uint8Array, rate: number): Uint8Array<ArrayBuffer> {
  return joinBytes([
    new TextEncoder().encode(SIGNATURE),
    ...[HEADER_BYTES, VERSION, ~VERSION + 0x1234].map((value) => integerBytes(value, 2)),
    integerBytes(Block.Samples | (samples.length + SAMPLES_HEADER_BYTES) << 8, 4),
    integerBytes(rate, 4),
    // Bits a sample, channels, a codec of 0 for plain samples, and four reserved bytes.
    Uint8Array.of(8, 1, 0, 0, 0, 0, 0, 0),
    samples,
    Uint8Array.of(Block.End),
  ]);
}

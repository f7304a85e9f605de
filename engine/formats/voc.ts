/** Creative Voice files: sampled sound. */
import { integerBytes, joinBytes } from "./byte_reader.ts";

const SIGNATURE = "Creative Voice File\x1a";
const HEADER_BYTES = 26;
const VERSION = 0x114;
const Block = { End: 0, Samples: 9 } as const;
const SAMPLES_HEADER_BYTES = 12;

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

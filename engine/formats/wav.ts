/** WAV files: sampled sound in RIFF chunks. */
import { ByteReader } from "./byte_reader.ts";
import { type Clip, decodeSamples, type Encoding, Encodings, type SampleFormat } from "./clip.ts";
import { latin1 } from "./file_kind.ts";
import { InputError } from "./input_error.ts";

const CHUNK_HEADER_BYTES = 8;
const FORMAT_BYTES = 16;
/** This codec says that the real one lies further on in the chunk. */
const EXTENSIBLE = 0xfffe;
const EXTENSION_BYTES = 8;

/** By codec, then by bits a sample. */
const ENCODINGS: Readonly<Record<number, Readonly<Record<number, Encoding>>>> = {
  1: { 8: Encodings.Unsigned8, 16: Encodings.Signed16, 24: Encodings.Signed24, 32: Encodings.Signed32 },
  3: { 32: Encodings.Float32 },
  6: { 8: Encodings.ALaw },
  7: { 8: Encodings.MuLaw },
};

function readFormat(chunk: Uint8Array, name: string): SampleFormat {
  const reader = new ByteReader(chunk, name), fields = reader.view(FORMAT_BYTES, "the format");
  let codec = fields.getUint16(0, true);
  if (codec === EXTENSIBLE) {
    reader.take(EXTENSION_BYTES, "the format");
    codec = reader.uint16("the format");
  }
  const bits = fields.getUint16(14, true), encoding = ENCODINGS[codec]?.[bits];
  if (encoding === undefined) {
    throw new InputError(name, `codec ${codec} with ${bits} bits is not supported; save it as plain PCM`);
  }
  return { encoding, channels: fields.getUint16(2, true), rate: fields.getUint32(4, true) };
}

/** An overlong chunk gives what is there. */
export function readWav(bytes: Uint8Array, name: string): Clip {
  const reader = new ByteReader(bytes, name);
  reader.take(CHUNK_HEADER_BYTES, "the header");
  if (latin1(reader.take(4, "the header")) !== "WAVE") throw new InputError(name, "this RIFF file is not a WAV sound");
  let format: SampleFormat | undefined;
  while (reader.remaining >= CHUNK_HEADER_BYTES) {
    const kind = latin1(reader.take(4, "a chunk")), length = reader.uint32("a chunk");
    const chunk = reader.take(Math.min(length + length % 2, reader.remaining), "a chunk").subarray(0, length);
    if (kind === "fmt ") format = readFormat(chunk, name);
    else if (kind === "data" && format) return { rate: format.rate, samples: decodeSamples(chunk, format, name) };
  }
  throw new InputError(name, `the sound has no ${format ? "data" : "format"} chunk`);
}

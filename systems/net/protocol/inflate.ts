import { Inflate } from "fflate";
import { joinBytes } from "../../../engine/formats/byte_writer.ts";
import { InputError } from "../../../engine/formats/input_error.ts";

const PIECE_BYTES = 4096;

/** It works by pieces, so that what swells past `limit` bytes is stopped early. */
export function inflateWithin(packed: Uint8Array, limit: number, name: string): Uint8Array {
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new Inflate((part) => {
    if ((length += part.length) > limit) throw new Error("it is too large");
    parts.push(part);
  });
  try {
    for (let at = 0; at < packed.length; at += PIECE_BYTES) {
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    }
  } catch (error) {
    throw new InputError(name, `it cannot be inflated (${(error as Error).message})`);
  }
  return joinBytes(parts);
}

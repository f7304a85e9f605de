import { InputError } from "./input_error.ts";

/** Reads a little-endian file front to back. Every read says what it is for, so a short file explains itself. */
export class ByteReader {
  #offset = 0;

  constructor(private readonly bytes: Uint8Array, private readonly name: string) {}

  get remaining(): number {
    return this.bytes.length - this.#offset;
  }

  /** The next bytes, not copied. Call it before allocating anything by a count that the file gave. */
  take(length: number, what: string): Uint8Array {
    if (length > this.remaining) {
      const sizes = `${length} bytes needed at offset ${this.#offset}, ${this.remaining} left`;
      throw new InputError(this.name, `the file is cut short in ${what} (${sizes})`);
    }
    return this.bytes.subarray(this.#offset, this.#offset += length);
  }

  view(length: number, what: string): DataView {
    const part = this.take(length, what);
    return new DataView(part.buffer, part.byteOffset, length);
  }

  uint8(what: string): number {
    return this.take(1, what)[0];
  }

  uint16(what: string): number {
    return this.view(2, what).getUint16(0, true);
  }

  uint32(what: string): number {
    return this.view(4, what).getUint32(0, true);
  }
}

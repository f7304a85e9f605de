/** A file is written as a list of parts, which are then joined. */

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** An integer as `size` little-endian bytes. */
export function integerBytes(value: number, size: number): Uint8Array {
  return Uint8Array.from({ length: size }, (_, index) => value >> (8 * index));
}

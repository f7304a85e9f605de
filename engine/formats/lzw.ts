/**
 * Build's LZW. A block starts with its unpacked length and the final size of its dictionary, 16 bits each. A size of 0
 * means that the bytes follow as they are. Codes are packed from the low bit up, and start 8 bits wide.
 */
import { ByteReader } from "./byte_reader.ts";
import { integerBytes, joinBytes } from "./byte_writer.ts";
import { InputError } from "./input_error.ts";

/** The most that one block holds. */
export const LZW_BLOCK_SIZE = 16384;
const BYTE_CODES = 256;
const HEADER_BYTES = 4;

/** The top bit of a code, while the dictionary has `size` entries. */
function topBit(size: number): number {
  return 1 << (31 - Math.clz32(size - 1));
}

/** The top bit is left out when setting it would give a code that the dictionary lacks. */
function codeWidth(code: number, size: number): number {
  const top = topBit(size);
  return 32 - Math.clz32(top) - ((code | top) >= size ? 1 : 0);
}

/** Packs 1 to `LZW_BLOCK_SIZE` bytes. */
export function packBlock(bytes: Uint8Array): Uint8Array {
  const longer = new Map<number, number>(), packed: number[] = [];
  let size = BYTE_CODES, waiting = 0, waitingBits = 0, code = bytes[0];
  function emit(): void {
    waiting |= code << waitingBits;
    for (waitingBits += codeWidth(code, size); waitingBits >= 8; waitingBits -= 8, waiting >>= 8) packed.push(waiting);
  }
  for (const byte of bytes.subarray(1)) {
    const phrase = (code << 8) | byte;
    if (longer.has(phrase)) code = longer.get(phrase)!;
    else {
      emit();
      longer.set(phrase, size++);
      code = byte;
    }
  }
  emit();
  size++;
  // Build writes the last code twice, and never reads the second.
  emit();
  if (waitingBits > 0) packed.push(waiting);
  const isShorter = HEADER_BYTES + packed.length < bytes.length;
  const body = isShorter ? Uint8Array.from(packed) : bytes;
  return joinBytes([integerBytes(bytes.length, 2), integerBytes(isShorter ? size : 0, 2), body]);
}

export function unpackBlock(block: Uint8Array, name: string): Uint8Array {
  const reader = new ByteReader(block, name), what = "a packed block";
  const damaged = (): InputError => new InputError(name, `${what} is damaged`);
  const length = reader.uint16(what), finalSize = reader.uint16(what);
  if (length === 0 || length > LZW_BLOCK_SIZE) throw damaged();
  if (finalSize === 0) return reader.take(length, what);

  const bytes = new Uint8Array(length);
  // An entry is the output of one code and the byte after it, so only where each code's output starts is kept.
  const starts = [0];
  let bit = 8 * HEADER_BYTES, end = 0;
  for (let size = BYTE_CODES; size < finalSize; size++) {
    const at = bit >> 3, ahead = (block[at] | (block[at + 1] << 8) | (block[at + 2] << 16)) >> (bit & 7);
    const width = codeWidth(ahead & (topBit(size) - 1), size), code = ahead & ((1 << width) - 1);
    bit += width;
    const from = starts[code - BYTE_CODES], count = code < BYTE_CODES ? 1 : starts[code - BYTE_CODES + 1] + 1 - from;
    if (bit > 8 * block.length || end + count > length) throw damaged();
    for (let index = 0; index < count; index++) bytes[end++] = code < BYTE_CODES ? code : bytes[from + index];
    starts.push(end);
  }
  if (end !== length) throw damaged();
  return bytes;
}

/** Records of `size` bytes, each as its bytewise difference from the one before, in blocks that follow their length. */
export function packRecords(records: Uint8Array, size: number): Uint8Array {
  const differences = records.map((byte, index) => index < size ? byte : byte - records[index - size]);
  const stride = LZW_BLOCK_SIZE - LZW_BLOCK_SIZE % size, parts: Uint8Array[] = [];
  for (let start = 0; start < records.length; start += stride) {
    const block = packBlock(differences.subarray(start, start + stride));
    parts.push(integerBytes(block.length, 2), block);
  }
  return joinBytes(parts);
}

export function unpackRecords(reader: ByteReader, count: number, size: number, name: string): Uint8Array {
  const records = new Uint8Array(count * size), what = "the packed records";
  for (let filled = 0; filled < records.length;) {
    const block = unpackBlock(reader.take(reader.uint16(what), what), name).subarray(0, records.length - filled);
    records.set(block, filled);
    filled += block.length;
  }
  for (let index = size; index < records.length; index++) records[index] += records[index - size];
  return records;
}

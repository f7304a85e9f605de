/** Digests that tell damage and change, though not forgery. Saves store them, so their values must never change. */
import type { BuildMap } from "./map_schema.ts";

function mix(hash: number, value: number): number {
  hash = Math.imul(hash ^ value, 0x01000193);
  return hash ^ (hash >>> 15);
}

function mixIn(hash: number, part: ArrayBufferView): number {
  const view = new DataView(part.buffer, part.byteOffset, part.byteLength), length = view.byteLength;
  let offset = 0;
  for (; offset + 4 <= length; offset += 4) hash = mix(hash, view.getInt32(offset, true));
  for (; offset < length; offset++) hash = mix(hash, view.getUint8(offset));
  return hash;
}

/** 32-bit FNV-1a over each part's words and then its odd bytes, with a shift that lets high bits reach low ones. */
export function hashBytes(...parts: ArrayBufferView[]): number {
  return parts.reduce(mixIn, 0x811c9dc5 | 0) >>> 0;
}

export function hashMap({ start, sector, wall, sprite }: BuildMap): number {
  const columns = [sector, wall, sprite].flatMap((table) => Object.values(table));
  return hashBytes(Int32Array.of(start.x, start.y, start.z, start.angle), ...columns);
}

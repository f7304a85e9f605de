/** PALETTE.DAT and LOOKUP.DAT: the colours, and the tables that darken, blend and recolour them. */
import { ByteReader } from "./byte_reader.ts";
import { integerBytes, joinBytes } from "./byte_writer.ts";
import { describeKind, wrongKind } from "./file_kind.ts";
import type { Files } from "./files.ts";
import { InputError } from "./input_error.ts";

export const PALETTE_FILE = "PALETTE.DAT";
export const LOOKUP_FILE = "LOOKUP.DAT";
export const COLOR_COUNT = 256;
export const BRIGHTEST_CHANNEL = 63;

const COLOR_BYTES = 3 * COLOR_COUNT;
const SHADE_COUNT_LIMIT = 256;
/** The oldest files have no shade count, 32 shades, and only the half of the blend table above its diagonal. */
const OLD_SHADE_COUNT = 32;
const OLD_FILE_BYTES = COLOR_BYTES + OLD_SHADE_COUNT * COLOR_COUNT + (COLOR_COUNT * (COLOR_COUNT - 1)) / 2;

/** The sets of colours that follow the swaps in LOOKUP.DAT, in order. */
export const EXTRA_COLORS = ["water", "slime", "title", "logo", "ending"] as const;

export interface BasePalette {
  /** Red, green and blue of each index, from 0 to 63. */
  readonly colors: Uint8Array;
  readonly shadeCount: number;
  /** `shades[shade * 256 + index]`. Shade 0 is the brightest. */
  readonly shades: Uint8Array;
  /** `blend[behind * 256 + front]` for a translucent pixel; the other way round for a more translucent one. */
  readonly blend: Uint8Array;
}

export interface Lookup {
  /** By the `palette` of a sprite, wall or surface: 256 indices, applied before shading. */
  readonly swaps: ReadonlyMap<number, Uint8Array>;
  /** Replacements for `colors`. */
  readonly extraColors: Readonly<Record<typeof EXTRA_COLORS[number], Uint8Array>>;
}

export type Palette = BasePalette & Lookup;

function readHalfBlend(reader: ByteReader): Uint8Array {
  const blend = new Uint8Array(COLOR_COUNT * COLOR_COUNT);
  for (let low = 0; low < COLOR_COUNT; low++) {
    blend[low * COLOR_COUNT + low] = low;
    for (let high = low + 1; high < COLOR_COUNT; high++) {
      blend[low * COLOR_COUNT + high] = blend[high * COLOR_COUNT + low] = reader.uint8("the blend table");
    }
  }
  return blend;
}

export function isOldPalette(bytes: Uint8Array): boolean {
  return bytes.length === OLD_FILE_BYTES;
}

export function readPalette(bytes: Uint8Array, name: string): BasePalette {
  if (bytes.length === 0 || bytes.subarray(0, COLOR_BYTES).some((channel) => channel > BRIGHTEST_CHANNEL)) {
    throw new InputError(name, wrongKind(bytes, "a Build palette", `it has colours above ${BRIGHTEST_CHANNEL}`));
  }
  const reader = new ByteReader(bytes, name);
  const isOld = isOldPalette(bytes);
  const colors = reader.take(COLOR_BYTES, "the colours");
  const shadeCount = isOld ? OLD_SHADE_COUNT : reader.uint16("the count of shades");
  if (shadeCount < 1 || shadeCount > SHADE_COUNT_LIMIT) {
    throw new InputError(name, `it claims ${shadeCount} shades; a palette has 1 to ${SHADE_COUNT_LIMIT}`);
  }
  const shades = reader.take(shadeCount * COLOR_COUNT, "the shade tables");
  const blend = isOld ? readHalfBlend(reader) : reader.take(COLOR_COUNT * COLOR_COUNT, "the blend table");
  return { colors, shadeCount, shades, blend };
}

function extraColorsFrom(get: (name: string) => Uint8Array): Lookup["extraColors"] {
  return Object.fromEntries(EXTRA_COLORS.map((name) => [name, get(name)])) as Lookup["extraColors"];
}

/** LameDuke's ends after its swaps. Its other colours are then all `usual`. */
export function readLookup(bytes: Uint8Array, name: string, usual: Uint8Array = new Uint8Array(COLOR_BYTES)): Lookup {
  if (describeKind(bytes)) throw new InputError(name, wrongKind(bytes, "a table of palette swaps", ""));
  const reader = new ByteReader(bytes, name);
  const swaps = new Map<number, Uint8Array>();
  for (let left = reader.uint8("the count of swaps"); left > 0; left--) {
    const id = reader.uint8("a swap's number");
    swaps.set(id, reader.take(COLOR_COUNT, `swap ${id}`));
  }
  if (reader.remaining === 0) return { swaps, extraColors: extraColorsFrom(() => usual) };
  const readColors = (kind: string): Uint8Array =>
    reader.take(COLOR_BYTES, `the ${kind} colours`).map((channel) => channel & BRIGHTEST_CHANNEL);
  return { swaps, extraColors: extraColorsFrom(readColors) };
}

/** Other Build games have no LOOKUP.DAT: they get no swaps, and the same colours everywhere. */
export function loadPalette(files: Files): Palette {
  const base = readPalette(files.read(PALETTE_FILE), PALETTE_FILE);
  if (files.has(LOOKUP_FILE)) return { ...base, ...readLookup(files.read(LOOKUP_FILE), LOOKUP_FILE, base.colors) };
  return { ...base, swaps: new Map(), extraColors: extraColorsFrom(() => base.colors) };
}

export function writePalette(palette: BasePalette): Uint8Array<ArrayBuffer> {
  return joinBytes([palette.colors, integerBytes(palette.shadeCount, 2), palette.shades, palette.blend]);
}

export function writeLookup(lookup: Lookup): Uint8Array<ArrayBuffer> {
  return joinBytes([
    integerBytes(lookup.swaps.size, 1),
    ...[...lookup.swaps].flatMap(([id, swap]) => [integerBytes(id, 1), swap]),
    ...EXTRA_COLORS.map((name) => lookup.extraColors[name]),
  ]);
}

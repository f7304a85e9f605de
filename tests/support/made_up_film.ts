/** Small ANM films. */
import { integerBytes, joinBytes } from "../../engine/formats/byte_writer.ts";
import { encode } from "./made_up_files.ts";

export const word = (value: number) => [...integerBytes(value, 2)];

/** A record with the given drawing codes. */
export const filmRecord = (...codes: number[]) => Uint8Array.of(0x42, 0, 0, 0, ...codes, 0x80, 0, 0);

/** A record that fills the picture with one colour. */
export const plainFrame = (color: number) => filmRecord(...[0, 1, 2, 3].flatMap(() => [0x80, ...word(0xfe80), color]));

/** Colour `n` of its palette has red `n`, green 128 and blue `255 − n`. `pages` lie in the file in the order given. */
export function filmOfPages(pages: { first: number; records: Uint8Array[] }[], loops = false) {
  const bodies = pages.map(({ first, records }) =>
    joinBytes([
      Uint8Array.from(
        [first, records.length, joinBytes(records).length, 0, ...records.map((r) => r.length)].flatMap(word),
      ),
      ...records,
    ])
  );
  const bytes = new Uint8Array(0xb00 + (pages.length - 1) * 0x10000 + bodies.at(-1)!.length);
  const recordCount = pages.flatMap((page) => page.records).length;
  bytes.set([...encode("LPF "), ...[256, pages.length, recordCount, 0, 256, 1280].flatMap(word)]);
  bytes.set([...encode("ANIM"), ...word(320), ...word(200), 0, 0, +loops, +loops, 0, 1, 0, 1], 16);
  bytes.set([recordCount, 0, 12].flatMap(word), 64);
  for (let color = 0; color < 256; color++) bytes.set([255 - color, 128, color], 256 + 4 * color);
  bodies.forEach((body, page) => {
    bytes.set(body.subarray(0, 6), 1280 + 6 * page);
    bytes.set(body, 0xb00 + page * 0x10000);
  });
  return bytes;
}

export const filmOf = (records: Uint8Array[], loops = false) => filmOfPages([{ first: 0, records }], loops);

/** ANM films from Deluxe Paint Animation. Each frame is a record of changes to the one before. */
import { ByteReader } from "./byte_reader.ts";
import { startsWith, wrongKind } from "./file_kind.ts";
import { InputError } from "./input_error.ts";
import { COLOR_COUNT } from "./palette.ts";

const FILM_WIDTH = 320;
const FILM_HEIGHT = 200;

const HEADER_BYTES = 256;
const HeaderAt = { PageCount: 6, RecordCount: 8, Width: 20, Height: 22, Loops: 26 } as const;
/** Records are grouped in pages, which may lie in any order. */
const PAGE_LIMIT = 256;
const PAGE_BYTES = 0x10000;
const FIRST_PAGE_AT = 0xb00;
const PAGE_ENTRY_BYTES = 6;
const PAGE_HEADER_BYTES = 8;
const RECORDS_A_PAGE_LIMIT = 256;

/** A code byte above this skips pixels. This value itself says that a 16-bit code follows. */
const LONG_CODE = 0x80;
const LONG_COPY = 0x8000;
const LONG_FILL = 0xc000;

/** The file's own pace is not read: Duke times each film itself. */
interface Film {
  readonly frameCount: number;
  /** Red, green and blue of each index, from 0 to 63 as in PALETTE.DAT. */
  readonly colors: Uint8Array;
  /**
   * The colour indices of a frame, counted from 0, row by row. The array is used again by the next call.
   * Going forwards is quickest. Throws an InputError if that frame or an earlier one is damaged.
   */
  frame(index: number): Uint8Array;
}

function readColors(reader: ByteReader): Uint8Array {
  const blueGreenRed = reader.take(4 * COLOR_COUNT, "the palette");
  return Uint8Array.from(
    { length: 3 * COLOR_COUNT },
    (_, at) => blueGreenRed[4 * Math.floor(at / 3) + 2 - at % 3] >> 2,
  );
}

/** The records by their number. One that no page holds is left out. */
function findRecords(bytes: Uint8Array, name: string, table: DataView): Uint8Array[] {
  const records: Uint8Array[] = [];
  for (let page = 0; page < table.byteLength / PAGE_ENTRY_BYTES; page++) {
    const first = table.getUint16(page * PAGE_ENTRY_BYTES, true);
    const count = table.getUint16(page * PAGE_ENTRY_BYTES + 2, true);
    if (count > RECORDS_A_PAGE_LIMIT) throw new InputError(name, `page ${page} claims ${count} frames`);
    const reader = new ByteReader(bytes, name), what = `page ${page}`;
    reader.take(FIRST_PAGE_AT + page * PAGE_BYTES + PAGE_HEADER_BYTES, what);
    const sizes = reader.view(2 * count, what);
    for (let at = 0; at < count; at++) records[first + at] = reader.take(sizes.getUint16(2 * at, true), what);
  }
  return records;
}

function applyRecord(pixels: Uint8Array, record: Uint8Array, name: string, what: string): void {
  if (record.length === 0) return;
  const reader = new ByteReader(record, name);
  const hasExtra = reader.take(2, what)[1] !== 0, extraBytes = reader.uint16(what);
  if (hasExtra) reader.take(extraBytes + (extraBytes & 1), what);
  let at = 0;
  const copy = (count: number): void => {
    if (at + count > pixels.length) throw new InputError(name, `${what} draws outside the picture`);
    pixels.set(reader.take(count, what), at);
    at += count;
  };
  const fill = (count: number): void => void pixels.fill(reader.uint8(what), at, at += count);
  while (reader.remaining > 0) {
    const code = reader.uint8(what);
    if (code === 0) fill(reader.uint8(what));
    else if (code < LONG_CODE) copy(code);
    else if (code > LONG_CODE) at += code - LONG_CODE;
    else {
      const long = reader.uint16(what);
      if (long === 0) return;
      if (long >= LONG_FILL) fill(long - LONG_FILL);
      else if (long >= LONG_COPY) copy(long - LONG_COPY);
      else at += long;
    }
  }
}

export function readFilm(bytes: Uint8Array, name: string): Film {
  if (!startsWith(bytes, "LPF ")) throw new InputError(name, wrongKind(bytes, "an ANM film", "no LPF signature"));
  const reader = new ByteReader(bytes, name), header = reader.view(HEADER_BYTES, "the header");
  const width = header.getUint16(HeaderAt.Width, true), height = header.getUint16(HeaderAt.Height, true);
  if (width !== FILM_WIDTH || height !== FILM_HEIGHT) {
    throw new InputError(name, `the film is ${width}×${height}, and only ${FILM_WIDTH}×${FILM_HEIGHT} can be played`);
  }
  const pageCount = header.getUint16(HeaderAt.PageCount, true);
  if (pageCount > PAGE_LIMIT) throw new InputError(name, `${pageCount} pages are more than the ${PAGE_LIMIT} allowed`);
  const colors = readColors(reader);
  const records = findRecords(bytes, name, reader.view(pageCount * PAGE_ENTRY_BYTES, "the list of pages"));
  // A film that loops ends with a record that leads back to its first frame.
  const frameCount = header.getUint32(HeaderAt.RecordCount, true) - (header.getUint8(HeaderAt.Loops) ? 1 : 0);
  if (frameCount < 1) throw new InputError(name, "the film has no frames");
  for (let index = 0; index < frameCount; index++) {
    if (records[index] === undefined) throw new InputError(name, `frame ${index} of ${frameCount} is in no page`);
  }

  const pixels = new Uint8Array(FILM_WIDTH * FILM_HEIGHT);
  let drawn = 0;
  function frame(index: number): Uint8Array {
    if (index + 1 < drawn) pixels.fill(drawn = 0);
    for (; drawn <= Math.min(index, frameCount - 1); drawn++) {
      applyRecord(pixels, records[drawn], name, `frame ${drawn}`);
    }
    return pixels;
  }
  return { frameCount, colors, frame };
}

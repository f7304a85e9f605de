import assert from "node:assert/strict";
import { readFilm } from "../../engine/formats/anm.ts";
import { assertRefused, encode } from "../support/made_up_files.ts";
import { assertResultOrRefusal, mutationsOf } from "../support/mutation.ts";
import { filmOf, filmOfPages, filmRecord, plainFrame, word } from "../support/made_up_film.ts";

const SHORT_CODES = filmRecord(2, 7, 8, 0x83, 0, 2, 9);
const LONG_CODES = filmRecord(0x80, ...word(640), 0x80, ...word(0x8002), 3, 4, 0x80, ...word(0xc000 + 300), 5);
const sample = () => filmOf([plainFrame(1), SHORT_CODES, new Uint8Array(), LONG_CODES]);

Deno.test("a film's frames copy, fill and skip pixels, each over the last", () => {
  const film = readFilm(sample(), "A.ANM");
  assert.equal(film.frameCount, 4);
  assert.deepEqual([...film.colors.subarray(3 * 200, 3 * 201)], [50, 32, 13]);
  assert.ok(film.frame(0).length === 64000 && film.frame(0).every((color) => color === 1));
  for (const index of [1, 2, 3]) assert.deepEqual([...film.frame(index).subarray(0, 8)], [7, 8, 1, 1, 1, 9, 9, 1]);
  assert.deepEqual([639, 640, 641, 642, 941, 942].map((at) => film.frame(3)[at]), [1, 3, 4, 5, 5, 1]);
  assert.equal(film.frame(0)[640], 1, "going back starts again");
});

Deno.test("a film's pages may lie in any order, and its way back to the start is no frame", () => {
  const withExtra = Uint8Array.of(0x42, 1, 3, 0, 0xff, 0xff, 0xff, 0xff, ...plainFrame(6).subarray(4));
  const pages = [{ first: 1, records: [withExtra, plainFrame(5)] }, { first: 0, records: [plainFrame(5)] }];
  const film = readFilm(filmOfPages(pages, true), "A.ANM");
  assert.equal(film.frameCount, 2);
  assert.deepEqual([0, 1, 2].map((index) => film.frame(index)[63999]), [5, 6, 6]);
});

Deno.test("a bad film is refused with its name and the cause", () => {
  assertRefused(() => readFilm(encode("hello"), "A.ANM"), /A\.ANM: this is a text file, not an ANM film/);
  assertRefused(() => readFilm(sample().subarray(0, -5), "A.ANM"), /cut short in page 0/);
  assertRefused(() => readFilm(filmOfPages([{ first: 1, records: [SHORT_CODES] }]), "A.ANM"), /frame 0 of 1 is in no/);
  const overflowing = filmOf([filmRecord(0x80, ...word(32000), 0x80, ...word(32000), 1, 1)]);
  assertRefused(() => readFilm(overflowing, "A.ANM").frame(0), /frame 0 draws outside the picture/);
});

Deno.test("a damaged film plays or is refused", () => {
  assertResultOrRefusal(mutationsOf(sample()), /A\.ANM/, (bytes) => {
    const film = readFilm(bytes, "A.ANM");
    film.frame(film.frameCount - 1);
  });
});

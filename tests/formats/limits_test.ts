/** The limits of docs/limits.md that no format's own test reaches. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { mountPath } from "../../cli/data.ts";
import { readRunFile } from "../../cli/run_file.ts";
import { readFilm } from "../../engine/formats/anm.ts";
import { loadTiles, readArt } from "../../engine/formats/art.ts";
import { integerBytes, joinBytes } from "../../engine/formats/byte_writer.ts";
import { SAVE_SIGNATURE } from "../../engine/formats/file_kind.ts";
import { readMap, writeMap } from "../../engine/formats/map.ts";
import { readMidi } from "../../engine/formats/midi.ts";
import { parseRun } from "../../systems/runs/parse.ts";
import { readSaveInfo } from "../../systems/saves/mod.ts";
import { cliTest } from "../cli/support.ts";
import { compile } from "../con/support.ts";
import { assertRefused, encode, filesOf, sampleArt, twoRoomMap } from "../support/made_up_files.ts";
import { filmOf, filmRecord } from "../support/made_up_film.ts";

const MIB = 2 ** 20;
const quiet = () => {};

/** The zeros cost no memory until they are touched. */
function padded(start: Uint8Array, length: number) {
  const bytes = new Uint8Array(length);
  bytes.set(start);
  return bytes;
}

cliTest("a file over 1 GiB is refused unread", (folder) => {
  folder.write({ "big.grp": "" });
  Deno.truncateSync(join(folder.root, "big.grp"), 1024 * MIB + 1);
  assertRefused(() => mountPath(join(folder.root, "big.grp")), /big\.grp: it has 1073741825 bytes; the limit is/);
});

cliTest("a folder is searched four deep, and refused past 65,535 entries even if all are links", (folder) => {
  folder.write({ "deep/top": "", "deep/1/2/3/4/found": "", "deep/1/2/3/4/5/lost": "" });
  assert.deepEqual(mountPath(join(folder.root, "deep")).names().sort(), ["1/2/3/4/FOUND", "TOP"]);
  const maze = join(folder.root, "maze");
  Deno.mkdirSync(maze);
  for (let link = 0; link < 100; link++) Deno.symlinkSync(".", join(maze, `${link}`));
  assertRefused(() => mountPath(maze), /maze: it holds more than 65535 files and folders/);
}, Deno.build.os === "windows");

Deno.test("art is refused past 1 GiB in all, or past tile 32,767", () => {
  const half = padded(sampleArt(), 512 * MIB);
  const files = filesOf({ "TILES000.ART": half, "TILES001.ART": half, "TILES002.ART": sampleArt() });
  assertRefused(() => loadTiles(files, quiet), /^TILES002\.ART: the art adds up to more than/);
  assert.equal(readArt(sampleArt(32765), "a.art").tiles.length, 3);
  assertRefused(() => readArt(sampleArt(32766), "a.art"), /^a\.art: it claims tiles 32766 to 32768/);
});

Deno.test("a map may have its limit of each kind of record, and no more", () => {
  for (const [table, limit] of [["sector", 4096], ["wall", 16384], ["sprite", 16384]] as const) {
    const read = (count: number) => readMap(writeMap({ ...twoRoomMap(8), [`${table}Count`]: count }), "a.map");
    assert.equal(read(limit)[`${table}Count`], limit);
    assertRefused(() => read(limit + 1), new RegExp(`^a.map: it claims ${limit + 1} ${table}s`));
  }
});

Deno.test("scripts are refused past their limits, and not before", () => {
  const chain = (depth: number) =>
    Object.fromEntries(Array.from({ length: depth }, (_, n) => [`f${n}`, n + 1 < depth ? `include f${n + 1}` : ""]));
  const nested = (depth: number) => `actor 1 ${"{ ".repeat(depth)} fall ${"} ".repeat(depth)} enda`;
  const cases: [(size: number) => unknown, number, RegExp][] = [
    [(size) => compile(`nullop${" ".repeat(size - 6)}`), 16 * MIB, /the limit for a script/],
    [(count) => compile("include a ".repeat(count), { a: " ".repeat(MIB) }), 16, /passes the limit/],
    [(count) => compile("include a ".repeat(count), { a: "" }), 4096, /passes the limit/],
    [(depth) => compile("include f0", chain(depth)), 32, /nest more than 32 deep/],
    [(depth) => compile(nested(depth)), 400, /nested more than 400 deep/],
    [(number) => compile(`definesound ${number} a.voc 0 0 0 0 0`), 4095, /out of range/],
    [(number) => compile(`definequote ${number} Hello`), 4095, /out of range/],
    [(count) => compile(`actor 1 money ${count} enda`), 16384, /out of range/],
  ];
  for (const [use, most, message] of cases) {
    use(most);
    assertRefused(() => use(most + 1), message);
  }
});

Deno.test("songs, films and saves are refused past their limits", () => {
  const song = (tracks: number) => encode(`MThd\0\0\0\x06\0\x01\0\0\0\x60${"MTrk\0\0\0\0".repeat(tracks)}`);
  assert.equal(readMidi(song(256), "a.mid").tracks.length, 256);
  assertRefused(() => readMidi(song(257), "a.mid"), /^a\.mid: the song has more than 256 tracks/);
  assertRefused(() => readMidi(padded(song(1), 4 * MIB + 1), "a.mid"), /^a\.mid: the song is larger than/);
  const film = (at: number) => () => {
    const bytes = filmOf([filmRecord(1, 1)]);
    bytes.set(integerBytes(257, 2), at);
    readFilm(bytes, "a.anm");
  };
  assertRefused(film(6), /^a\.anm: 257 pages are more than/);
  assertRefused(film(256 + 1024 + 2), /^a\.anm: page 0 claims 257 frames/);
  const save = padded(joinBytes([encode(SAVE_SIGNATURE), integerBytes(1, 4)]), 64 * MIB + 1);
  assertRefused(() => readSaveInfo(save), /larger than 67108864 bytes/);
});

Deno.test("a run is refused past its limits", () => {
  const header = '{"map":"a"}\n', parse = (text: string) => () => parseRun(encode(text), "a.jsonl", quiet);
  assertRefused(() => parseRun(padded(encode(header), 256 * MIB + 1), "a.jsonl", quiet), /at most 268435456 bytes/);
  assertRefused(parse(header + "{}\n".repeat(2_000_000)), /^a\.jsonl: .*at most 1000000 tics/);
  assertRefused(parse(`${header}{}\n`.repeat(10_001)), /^a\.jsonl.*at most 10000 levels/);
});

cliTest("a run that expands past its limit is refused", (folder) => {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 1 };
  folder.write({ "a.jsonl.br": brotliCompressSync(new Uint8Array(257 * MIB), { params }) });
  assertRefused(() => readRunFile(join(folder.root, "a.jsonl.br"), quiet), /a\.jsonl\.br: .*expands past/);
});

import assert from "node:assert/strict";
import { timbreBank } from "../../content/audio/instruments.ts";
import { AudioEngine } from "../../engine/audio/mod.ts";
import { integerBytes, joinBytes } from "../../engine/formats/byte_writer.ts";
import { Message, readMidi } from "../../engine/formats/midi.ts";
import { readSound } from "../../engine/formats/sound_file.ts";
import { readTimbres, writeTimbres } from "../../engine/formats/timbres.ts";
import { writeVoc } from "../../engine/formats/voc.ts";
import { assertRefused, encode } from "../support/made_up_files.ts";
import { assertResultOrRefusal, mutationsOf } from "../support/mutation.ts";
import { midiOf, peak, render } from "./signals.ts";

const little = (value: number, size: number) => [...integerBytes(value, size)];
const block = (kind: number, ...body: number[]) => [kind, ...little(body.length, 3), ...body];
const vocOf = (...blocks: number[][]) =>
  Uint8Array.from([...writeVoc(new Uint8Array(), 8000).subarray(0, 26), ...blocks.flat()]);
/** At 8,000 samples a second. */
const oldBlock = (...samples: number[]) => block(1, 131, 0, ...samples);
const newBlock = (rate: number, bits: number, channels: number, codec: number, ...bytes: number[]) =>
  block(9, ...little(rate, 4), bits, channels, ...little(codec, 2), 0, 0, 0, 0, ...bytes);

const chunk = (kind: string, body: number[]) => [...encode(kind), ...little(body.length, 4), ...body];
function wavOf(codec: number, bits: number, channels: number, bytes: number[], extension: number[] = []) {
  const format = [...little(codec, 2), channels, 0, ...little(11025, 4), 0, 0, 0, 0, 0, 0, bits, 0, ...extension];
  const oddChunk = [...chunk("LIST", [1, 2, 3]), 0];
  return Uint8Array.from(
    chunk("RIFF", [...encode("WAVE"), ...oddChunk, ...chunk("fmt ", format), ...chunk("data", bytes)]),
  );
}

const read = (bytes: Uint8Array) => readSound(bytes, "A.VOC");
const samplesOf = (bytes: Uint8Array) => [...read(bytes).samples];

const EVERY_BLOCK = vocOf(
  block(5, ...encode("text\0")),
  oldBlock(192),
  block(2, 64),
  block(3, 1, 0, 131),
  block(4, 7, 0),
  block(6, 2, 0),
  oldBlock(0),
  block(7),
  block(8, ...little(65536 - 16000, 2), 0, 1),
  oldBlock(192, 128),
  newBlock(4000, 16, 1, 4, 0, 0x40),
  [0],
);

Deno.test("a VOC's blocks are joined, at the rate of the first", () => {
  assert.equal(read(EVERY_BLOCK).rate, 8000);
  assert.deepEqual(samplesOf(EVERY_BLOCK), [0.5, -0.5, 0, 0, -1, -1, -1, 0.25, 0.5, 0.5]);
  assert.deepEqual(read(writeVoc(Uint8Array.of(128, 160), 22050)), {
    rate: 22050,
    samples: Float32Array.of(0, 0.25),
    repeatFrom: undefined,
  });
  assert.equal(read(vocOf(oldBlock(1, 2), block(6, 255, 255), oldBlock(3), block(7))).repeatFrom, 2);
});

Deno.test("a VOC with no end block, an overlong last block or no samples plays what exists", () => {
  assert.deepEqual(samplesOf(vocOf(oldBlock(192, 64))), [0.5, -0.5]);
  assert.deepEqual(samplesOf(vocOf(oldBlock(192, 64, 1, 1, 1)).subarray(0, -3)), [0.5, -0.5]);
  assert.deepEqual(samplesOf(vocOf(oldBlock(192), [9, 200, 0, 0, 1])), [0.5]);
  assert.deepEqual(samplesOf(vocOf(oldBlock(192), [77, 1, 0, 0, 1])), [0.5]);
  assert.deepEqual(samplesOf(vocOf(oldBlock(192), [1, 40, 9, 41, 7, 42, 3, 43], [0])), [0.5], "as SoX saves it");
  for (const empty of [vocOf(), vocOf([0]), vocOf(oldBlock(), [0])]) assert.deepEqual(samplesOf(empty), []);
});

Deno.test("a WAV of any plain encoding is read, even if it is named .VOC", () => {
  const extensible = [22, 0, 24, 0, 4, 0, 0, 0, 1, 0];
  for (
    const bytes of [
      wavOf(1, 8, 1, [64]),
      wavOf(1, 16, 2, [0, 0x80, 0, 0]),
      wavOf(0xfffe, 24, 1, [0, 0, 0xc0], extensible),
      wavOf(1, 32, 1, [0, 0, 0, 0xc0]),
      wavOf(3, 32, 1, [0, 0, 0, 0xbf]),
      wavOf(1, 16, 1, [0, 0xc0, 1, 2, 3, 4]).subarray(0, -3),
    ]
  ) assert.deepEqual(read(bytes), { rate: 11025, samples: Float32Array.of(-0.5) });
  const whole = (bytes: Uint8Array) => samplesOf(bytes).map((sample) => sample * 32768);
  assert.deepEqual(whole(wavOf(6, 8, 1, [0xd5, 0xaa, 0x2a])), [8, 32256, -32256]);
  assert.deepEqual(whole(wavOf(7, 8, 1, [0xfe, 0x80, 0x00])), [8, 32124, -32124]);
});

Deno.test("a bad sound is refused with its name and the cause", () => {
  assertRefused(() => read(midiOf([])), /A\.VOC: this is a MIDI song, not a VOC or WAV sound/);
  assertRefused(() => read(vocOf(block(1, 131, 1, 5))), /codec 1 is not supported/);
  assertRefused(() => read(wavOf(17, 4, 1, [0])), /codec 17 with 4 bits is not supported/);
  assertRefused(() => read(vocOf(newBlock(0, 8, 1, 0, 1))), /claims 0 samples a second/);
  const bomb = vocOf(block(6, 254, 255), block(3, 255, 255, 131), block(7));
  assertRefused(() => read(bomb), /more than 16777216 samples/);
});

const SONG = midiOf(
  [0, 0xff, 0x51, 3, 7, 0xa1, 0x20, 0, 0xb0, 118, 0, 9, 119, 127],
  [0, 0xf0, 2, 1, 0xf7, 0, 0xc1, 5, 0, 0x91, 60, 99, 2, 0xff, 1, 1, 65, 0x81, 0, 60, 0, 0, 0xe1, 1, 0x40],
);

Deno.test("a MIDI file gives its channel messages and tempo, with running status and long delays", () => {
  const { ticksPerBeat, tracks: [first, second] } = readMidi(SONG, "A.MID");
  assert.deepEqual([ticksPerBeat, first.status[0], first.value[0]], [50, Message.Tempo, 500_000]);
  assert.deepEqual([...second.status], [0xc1, 0x91, 0x91, 0xe1, Message.End]);
  assert.deepEqual([...second.delay], [0, 0, 130, 0, 0]);
  assert.deepEqual([...second.subject], [0, 60, 60, 0, 0]);
  assert.deepEqual([...second.value], [5, 99, 0, 8193, 0]);
  const wrapped = joinBytes([encode("RIFF....RMIDdata...."), SONG]);
  assert.deepEqual(readMidi(wrapped, "A.RMI"), readMidi(SONG, "A.MID"));
  assert.deepEqual([...readMidi(SONG.subarray(0, -8), "A.MID").tracks[1].status], [0xc1, 0x91, 0x91, Message.End]);
  assertRefused(() => readMidi(EVERY_BLOCK, "A.MID"), /A\.MID: this is a VOC sound, not a MIDI song/);
  assertRefused(() => readMidi(midiOf(), "A.MID"), /no tracks/);
});

Deno.test("a timbre bank reads back as written", () => {
  const bank = timbreBank().with(3, { ...timbreBank()[3], transpose: -12, velocityOffset: -5 });
  assert.deepEqual(readTimbres(writeTimbres(bank), "A.TMB"), bank);
  assertRefused(() => readTimbres(new Uint8Array(30), "A.TMB"), /A\.TMB: the file is cut short in patch 2/);
});

function assertPlays(...commands: Parameters<AudioEngine["obey"]>[0][]) {
  const engine = new AudioEngine();
  for (const command of commands) engine.obey(command);
  assert.ok(peak(render(engine, 0.12).left) <= 1);
}

Deno.test("a damaged VOC or WAV plays or is refused", () => {
  const samples = [0, 0, 0, 0xbf, 0, 0, 0, 0x3f, 1, 2, 3, 4], extension = [22, 0, 24, 0, 3, 0, 0, 0, 1, 0];
  for (const sound of [EVERY_BLOCK, wavOf(3, 32, 1, samples), wavOf(0xfffe, 24, 2, samples, extension)]) {
    assertResultOrRefusal(mutationsOf(sound), /A\.VOC/, (bytes) =>
      assertPlays(
        { kind: "load", name: "A", clip: read(bytes) },
        { kind: "play", voice: 0, name: "A", speed: 16, loops: true, left: 1, right: 1 },
      ));
  }
});

Deno.test("a damaged song or timbre bank plays or is refused", () => {
  const song = readMidi(SONG, "A.MID"), timbres = timbreBank();
  assertResultOrRefusal(mutationsOf(SONG), /A\.MID/, (bytes) => {
    assertPlays({ kind: "playSong", song: readMidi(bytes, "A.MID"), timbres });
  });
  assertResultOrRefusal(mutationsOf(writeTimbres(timbres)), /A\.TMB/, (bytes) => {
    assertPlays({ kind: "playSong", song, timbres: readTimbres(bytes, "A.TMB") });
  });
});

import assert from "node:assert/strict";
import { timbreBank } from "../../content/audio/instruments.ts";
import { TUNES } from "../../content/audio/tunes.ts";
import { builtInFiles } from "../../content/mod.ts";
import { AudioEngine } from "../../engine/audio/mod.ts";
import { readMidi } from "../../engine/formats/midi.ts";
import { type Timbre, writeTimbres } from "../../engine/formats/timbres.ts";
import { songCommand } from "../../web/audio/songs.ts";
import { filesOf, warningsOf } from "../support/made_up_files.ts";
import {
  assertNear,
  assertPitch,
  between,
  decibels,
  midiOf,
  peak,
  pitchOf,
  render,
  rms,
  strengthAt,
} from "./signals.ts";

/** A sine that starts and stops at once: its modulator never attacks. */
const PLAIN: Timbre = {
  character: [0x21, 0x21],
  attenuation: [63, 0],
  attackDecay: [0, 0xf0],
  sustainRelease: [0x0f, 0x0f],
  waveform: [0, 0],
  feedback: 0,
  transpose: 0,
  velocityOffset: 0,
};

/** Program 1 is an octave up, and every drum is A4. */
function playing(tracks: number[][], changes: Partial<Timbre> = {}) {
  const timbres = Array.from({ length: 256 }, (_, slot) => ({
    ...PLAIN,
    transpose: slot >= 128 ? 69 : slot === 1 ? 12 : 0,
    ...changes,
  }));
  const engine = new AudioEngine();
  engine.obey({ kind: "playSong", song: readMidi(midiOf(...tracks), "A.MID"), timbres });
  return engine;
}

const hertzOf = (key: number) => 440 * 2 ** ((key - 69) / 12);
const note = (key: number, ticks = 10, channel = 0) => [0, 0x90 + channel, key, 127, ticks, 0x80 + channel, key, 0];
const control = (controller: number, value: number) => [0, 0xb0, controller, value];
const rest = (ticks: number) => [ticks, 0xd0, 0];
const sounding = (events: number[], changes: Partial<Timbre> = {}) =>
  between(render(playing([events], changes), 0.3).left, 0.1, 0.3);

/** The key heard in each tenth of a second, or 0. */
function tune(tracks: number[][], tenths: number) {
  const { left } = render(playing(tracks), tenths / 10);
  return Array.from({ length: tenths }, (_, tenth) => {
    const part = between(left, tenth / 10 + 0.04, tenth / 10 + 0.09);
    return rms(part) < 0.005 ? 0 : Math.round(69 + 12 * Math.log2(pitchOf(part) / 440));
  });
}

Deno.test("notes are in tune, with transposition and bends, and a drum has its patch's pitch", () => {
  for (const key of [33, 47, 60, 69, 94, 107]) assertPitch(sounding(note(key, 50)), hertzOf(key));
  assertPitch(sounding([0, 0xc0, 1, ...note(69, 50)]), 880);
  assertPitch(sounding(note(40, 50, 9)), 440);
  assertPitch(sounding([0, 0x90, 69, 127, 1, 0xe0, 0, 0x60, ...rest(50)]), 440, 100);
  const wide = [...control(101, 0), ...control(100, 0), ...control(6, 12)];
  assertPitch(sounding([...wide, 0, 0xe0, 0, 0, ...note(69, 50)]), 220);
});

Deno.test("velocity and volume set the level in the driver's steps of 0.75 dB", () => {
  const level = (volume: number, velocity: number) =>
    rms(sounding([...control(7, volume), 0, 0x90, 69, velocity, ...rest(50)]));
  assertNear(decibels(level(90, 127) / level(127, 127)), -18 * 0.75, 0.2);
  assertNear(decibels(level(127, 64) / level(127, 127)), -16 * 0.75, 0.2);
});

Deno.test("a modulator makes the sidebands that FM should", () => {
  // Level 37 is an index of 8π × 2^(−37/8) = 1.02, at which the Bessel functions J0 and J1 are 0.757 and 0.446.
  const samples = sounding(note(69, 50), { character: [0x25, 0x21], attackDecay: [0xf0, 0xf0], attenuation: [37, 0] });
  for (const harmonic of [4, 6]) {
    assertNear(strengthAt(samples, 440 * harmonic) / strengthAt(samples, 440), 0.446 / 0.757, 0.02);
  }
  assert.ok(strengthAt(samples, 880) < strengthAt(samples, 440) / 100);
});

Deno.test("an envelope decays at the chip's rate, and holds at its sustain level", () => {
  // Rate 4 takes 4.91 s for 96 dB in the data sheet, and A3's key scaling makes it a quarter faster.
  const { left } = render(playing([note(57, 120)], { attackDecay: [0, 0xf4], sustainRelease: [0, 0x4f] }), 1.1);
  const at = (time: number) => decibels(rms(between(left, time, time + 0.1)));
  assertNear(at(0.1) - at(0.3), 0.2 * 96 / 4.91 * 1.25, 0.4);
  assertNear(at(0.7), at(1), 0.1);
});

Deno.test("the nineteenth note takes a drum's voice, or is lost", () => {
  const chord = (count: number) => Array.from({ length: count }, (_, index) => [0, 0x90, 40 + index, 1]).flat();
  const withLast = (before: number[]) => sounding([...before, ...note(93, 50)]);
  const stolen = withLast([0, 0x99, 36, 127, ...chord(17)]);
  assert.ok(strengthAt(stolen, 1760) > 0.04 && strengthAt(stolen, 440) < 0.001);
  assert.ok(strengthAt(withLast(chord(18)), 1760) < 0.001);
});

Deno.test("a song keeps its tempo, and starts again when its longest track ends", () => {
  const halfSpeed = [10, 0xff, 0x51, 3, 0x0f, 0x42, 0x40];
  assert.deepEqual(tune([[...halfSpeed, ...rest(15)], [...note(60), ...note(64)]], 7), [60, 64, 64, 0, 60, 64, 64]);
});

Deno.test("EMIDI loops a track or the whole song, so many times or for ever", () => {
  const looping = (
    start: number,
    times: number,
  ) => [...note(60), ...control(start, times), ...note(62), ...control(start + 1, 127), ...note(64)];
  assert.deepEqual(tune([looping(116, 2)], 6), [60, 62, 62, 62, 64, 60]);
  assert.deepEqual(tune([looping(116, 0)], 6), [60, 62, 62, 62, 62, 62]);
  const conductor = [...rest(10), ...control(118, 0), ...rest(20), ...control(119, 127)];
  const player = [...note(60), ...rest(1), ...note(62, 9), ...note(64, 9), ...rest(2), ...note(70)];
  assert.deepEqual(tune([conductor, player], 7), [60, 62, 64, 62, 64, 62, 64]);
});

Deno.test("EMIDI picks the tracks, programs and volumes meant for FM", () => {
  const plays = (...marks: number[][]) => tune([[...marks.flat(), ...note(60)]], 1)[0];
  assert.deepEqual([0, 4, 7, 127].map((device) => plays(control(110, device))), [0, 60, 60, 60]);
  assert.deepEqual([0, 4, 7].map((device) => plays(control(111, device))), [60, 0, 0]);
  assert.equal(plays(control(110, 0), control(110, 4)), 60);
  const both = render(playing([[...control(110, 4), ...note(69)], [...control(110, 7), ...note(81)]]), 0.1).left;
  assert.ok(strengthAt(both, 880) < strengthAt(both, 440) / 100);
  assert.equal(plays(control(112, 1), [0, 0xc0, 0]), 72);
  assert.equal(plays(control(113, 127), control(7, 0)), 60);
});

Deno.test("a song or loop that takes no time does not hang", () => {
  const noTempo = [0, 0xff, 0x51, 3, 0, 0, 0];
  assert.deepEqual(tune([[]], 1), [0]);
  assert.deepEqual(tune([[...control(116, 0), ...control(117, 127), ...note(60)]], 1), [60]);
  assert.deepEqual(tune([[...noTempo, ...rest(1)]], 1), [0]);
});

Deno.test("a paused song is silent, and goes on from where it was", () => {
  const engine = playing([[...note(69), ...note(81)]]);
  render(engine, 0.1);
  engine.obey({ kind: "pauseSong", paused: true });
  assert.equal(peak(between(render(engine, 0.5).left, 0.3, 0.5)), 0);
  engine.obey({ kind: "pauseSong", paused: false });
  assertPitch(between(render(engine, 0.09).left, 0.02, 0.09), 880);
  engine.obey({ kind: "stopSong" });
  assert.equal(peak(between(render(engine, 0.5).left, 0.3, 0.5)), 0);
});

Deno.test("a song uses the data's timbres or else our own, and a missing or damaged one is skipped", () => {
  const song = { "A.MID": midiOf(note(60)) }, bank = Array(256).fill(PLAIN);
  const load = (contents: Parameters<typeof filesOf>[0], report = (_: string) => assert.fail()) =>
    songCommand(filesOf(contents), "a.mid", report) as { kind: string; timbres?: Timbre[] };
  assert.deepEqual(load({ ...song, "d3dtimbr.tmb": writeTimbres(bank) }).timbres, bank);
  assert.deepEqual(load(song).timbres, timbreBank());
  assert.equal(load({}).kind, "stopSong");
  const warnings = warningsOf((report) => {
    assert.deepEqual(load({ ...song, "D3DTIMBR.TMB": "short" }, report as never).timbres, timbreBank());
    assert.equal(load({ "A.MID": "words" }, report as never).kind, "stopSong");
  });
  assert.deepEqual(warnings.map((warning) => warning.split(":")[0]), ["D3DTIMBR.TMB", "a.mid"]);
});

Deno.test("each of our own instruments sounds the harmonics of its note, and each drum sounds", () => {
  const timbres = timbreBank();
  for (let program = 0; program < 128; program += 8) {
    const samples = sounding(note(57, 50), timbres[program]);
    const harmonics = Array.from({ length: 24 }, (_, index) => strengthAt(samples, 220 * (index + 1)));
    assert.ok(Math.hypot(...harmonics) / Math.SQRT2 > 0.75 * rms(samples), `program ${program}`);
    assert.ok(
      Math.hypot(...harmonics.filter((_, index) => index % 2 === 0)) > 0.4 * rms(samples),
      `octave of ${program}`,
    );
  }
  for (let key = 35; key <= 81; key++) {
    assert.ok(peak(render(playing([note(key, 10, 9)], timbres[128 + key]), 0.05).left) > 0.02, `drum ${key}`);
  }
});

Deno.test("the built-in tunes are equally loud, and leave room for the sounds", () => {
  for (const name of Object.keys(TUNES)) {
    const engine = new AudioEngine();
    engine.obey(songCommand(builtInFiles(), name, assert.fail));
    const { left } = render(engine, 40);
    assertNear(decibels(rms(left)), -23, 2, name);
    assert.ok(peak(left) < 0.5, name);
  }
});

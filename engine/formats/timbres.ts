/** TMB files: a bank of two-operator FM patches for the OPL chip. */
import { ByteReader } from "./byte_reader.ts";

export const TIMBRE_FILE = "D3DTIMBR.TMB";

/** 128 General MIDI programs, then one for each percussion key. */
export const TIMBRE_COUNT = 256;
export const FIRST_DRUM_TIMBRE = 128;
const TIMBRE_BYTES = 13;

/** Each pair holds a register's value for the modulator, then for the carrier. */
export interface Timbre {
  /** Tremolo, vibrato, sustain, key scaling and frequency multiple. */
  readonly character: readonly [number, number];
  readonly attenuation: readonly [number, number];
  readonly attackDecay: readonly [number, number];
  readonly sustainRelease: readonly [number, number];
  readonly waveform: readonly [number, number];
  readonly feedback: number;
  /** In semitones. For percussion, the note to play. */
  readonly transpose: number;
  /** Added to each note's velocity. */
  readonly velocityOffset: number;
}

export function readTimbres(bytes: Uint8Array, name: string): Timbre[] {
  const reader = new ByteReader(bytes, name);
  return Array.from({ length: TIMBRE_COUNT }, (_, index): Timbre => {
    const record = reader.view(TIMBRE_BYTES, `patch ${index}`);
    const pair = (at: number): [number, number] => [record.getUint8(at), record.getUint8(at + 1)];
    return {
      character: pair(0),
      attenuation: pair(2),
      attackDecay: pair(4),
      sustainRelease: pair(6),
      waveform: pair(8),
      feedback: record.getUint8(10),
      transpose: record.getInt8(11),
      velocityOffset: record.getInt8(12),
    };
  });
}

export function writeTimbres(bank: readonly Timbre[]): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(bank.flatMap((timbre) => [
    ...timbre.character,
    ...timbre.attenuation,
    ...timbre.attackDecay,
    ...timbre.sustainRelease,
    ...timbre.waveform,
    timbre.feedback,
    timbre.transpose,
    timbre.velocityOffset,
  ]));
}

/** TMB files: a bank of two-operator FM patches for the OPL chip. */

/** 128 General MIDI programs, then one for each percussion key. */
export const TIMBRE_COUNT = 256;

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
}

export function writeTimbres(bank: readonly Timbre[]): Uint8Array<ArrayBuffer> {
  const velocityOffset = 0;
  return Uint8Array.from(bank.flatMap((timbre) => [
    ...timbre.character,
    ...timbre.attenuation,
    ...timbre.attackDecay,
    ...timbre.sustainRelease,
    ...timbre.waveform,
    timbre.feedback,
    timbre.transpose,
    velocityOffset,
  ]));
}

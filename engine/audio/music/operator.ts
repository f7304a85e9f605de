/** One of the OPL3 chip's operators: an oscillator and its envelope. Attenuations are in the chip's steps of 3/16 dB. */
import type { Timbre } from "../../formats/timbres.ts";

const SILENT = 511;
const STEPS_PER_HALVING = 32;
/** The steps in one unit of a patch's level, and of its sustain level. */
export const LEVEL_STEPS = 4;
const SUSTAIN_STEPS = 16;
export const QUIETEST_LEVEL = 63;

const Character = { Tremolo: 0x80, Vibrato: 0x40, Sustains: 0x20, HighNotesFaster: 0x10, Multiple: 0x0f } as const;
const MULTIPLES = [0.5, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 12, 12, 15, 15];
/** By the two bits above a level: how much of 6 dB an octave high notes lose. */
const KEY_SCALE_SHARES = [0, 0.5, 0.25, 1];

const Stage = { Attack: 0, Decay: 1, Sustain: 2, Release: 3 } as const;
/** An attack closes an eighth of the gap at each step. The chip rounds up, which comes to aiming this far past full. */
const ATTACK_OVERSHOOT = 6;
const FASTEST_RATE = 60;

const WAVE_BITS = 10;
const WAVE_LENGTH = 1 << WAVE_BITS;
const sine = (turns: number): number => Math.sin(2 * Math.PI * turns);
const SHAPES: readonly ((turns: number) => number)[] = [
  sine,
  (turns) => Math.max(0, sine(turns)),
  (turns) => Math.abs(sine(turns)),
  (turns) => turns % 0.5 < 0.25 ? Math.abs(sine(turns)) : 0,
  (turns) => turns < 0.5 ? sine(2 * turns) : 0,
  (turns) => turns < 0.5 ? Math.abs(sine(2 * turns)) : 0,
  (turns) => turns < 0.5 ? 1 : -1,
  (turns) => turns < 0.5 ? 2 ** (-32 * turns) : -(2 ** (-32 * (1 - turns))),
];
const WAVES = SHAPES.map((shape) =>
  Float32Array.from({ length: WAVE_LENGTH }, (_, at) => shape((at + 0.5) / WAVE_LENGTH))
);
/** By attenuation, which with every cause added stays under 1,024. */
const GAINS = Float32Array.from({ length: 1024 }, (_, steps) => steps < SILENT ? 2 ** (-steps / STEPS_PER_HALVING) : 0);

/** Steps a sample. Four of a rate's 64 grades double the speed, and a patch gives every fourth. */
function envelopeSpeed(setting: number, keyBonus: number): number {
  const rate = Math.min(FASTEST_RATE, 4 * setting + keyBonus);
  return setting === 0 ? 0 : (1 + rate % 4 / 4) * 2 ** ((rate >> 2) - 13);
}

const FASTEST_SPEED = envelopeSpeed(15, 0);

export class Operator {
  /** The attenuation that the patch and the note's loudness ask for. */
  level = 0;
  #wave = WAVES[0];
  #hasTremolo = false;
  #hasVibrato = false;
  #sustains = false;
  #keyAttenuation = 0;
  /** In entries of the wave. */
  #phase = 0;
  #stride = 0;
  #stage: number = Stage.Release;
  #envelope = SILENT;
  #attack = 0;
  #decay = 0;
  #sustainLevel = 0;
  #release = 0;

  /** `role` is this operator's place in a patch's pairs. */
  constructor(private readonly role: 0 | 1) {}

  get isSilent(): boolean {
    return this.#stage !== Stage.Attack && this.#envelope >= SILENT;
  }

  /** The pitch is `frequency × 2^octave` cycles in 2^20 samples, with `frequency` under 1,024. */
  tune(timbre: Timbre, frequency: number, octave: number): void {
    const { role } = this, character = timbre.character[role];
    this.#wave = WAVES[timbre.waveform[role] % WAVES.length];
    this.#hasTremolo = (character & Character.Tremolo) !== 0;
    this.#hasVibrato = (character & Character.Vibrato) !== 0;
    this.#sustains = (character & Character.Sustains) !== 0;
    this.#stride = frequency * 2 ** (octave + WAVE_BITS - 20) * MULTIPLES[character & Character.Multiple];

    const octavesUp = Math.ceil(8 * Math.log2(frequency >> 6)) / 8 + octave - 4;
    this.#keyAttenuation = Math.max(0, octavesUp) * STEPS_PER_HALVING * KEY_SCALE_SHARES[timbre.attenuation[role] >> 6];

    const halfOctaves = 2 * octave + (frequency >> 9);
    const keyBonus = character & Character.HighNotesFaster ? halfOctaves : halfOctaves >> 2;
    const sustain = timbre.sustainRelease[role] >> 4;
    this.#attack = envelopeSpeed(timbre.attackDecay[role] >> 4, keyBonus);
    this.#decay = envelopeSpeed(timbre.attackDecay[role] & 15, keyBonus);
    this.#sustainLevel = (sustain === 15 ? 31 : sustain) * SUSTAIN_STEPS;
    this.#release = envelopeSpeed(timbre.sustainRelease[role] & 15, keyBonus);
  }

  /** The attack starts from wherever the last note has died to. */
  press(): void {
    this.#phase = 0;
    this.#stage = Stage.Attack;
    if (this.#attack === FASTEST_SPEED) this.#envelope = 0;
  }

  release(): void {
    this.#stage = Stage.Release;
  }

  mute(): void {
    this.release();
    this.#envelope = SILENT;
  }

  /** The next sample, from −1 to 1. `modulation` is in cycles, `tremolo` in steps, and `vibrato` is a ratio. */
  next(modulation: number, tremolo: number, vibrato: number): number {
    this.#advanceEnvelope();
    const attenuation = this.#envelope + this.level + this.#keyAttenuation + (this.#hasTremolo ? tremolo : 0);
    const sample = this.#wave[Math.floor(this.#phase + modulation * WAVE_LENGTH) & (WAVE_LENGTH - 1)];
    this.#phase += this.#hasVibrato ? this.#stride * vibrato : this.#stride;
    while (this.#phase >= WAVE_LENGTH) this.#phase -= WAVE_LENGTH;
    return sample * GAINS[attenuation | 0];
  }

  #advanceEnvelope(): void {
    if (this.#stage === Stage.Attack) {
      this.#envelope = Math.max(0, this.#envelope - (this.#envelope + ATTACK_OVERSHOOT) * this.#attack / 8);
      if (this.#envelope === 0) this.#stage = Stage.Decay;
    } else if (this.#stage === Stage.Decay) {
      if (this.#envelope < this.#sustainLevel) this.#envelope += this.#decay;
      else this.#stage = this.#sustains ? Stage.Sustain : Stage.Release;
    } else if (this.#stage === Stage.Release && this.#envelope < SILENT) this.#envelope += this.#release;
  }
}

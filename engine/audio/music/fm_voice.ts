/** One note of FM synthesis: a modulator that bends the phase of a carrier, or sounds beside it. */
import type { Timbre } from "../../formats/timbres.ts";
import { SAMPLE_RATE } from "../rate.ts";
import { LEVEL_STEPS, Operator, QUIETEST_LEVEL } from "./operator.ts";

/** A modulator at full level moves the carrier's phase by this many cycles. */
const MODULATION_CYCLES = 4;
/** The low bit of a patch's `feedback`. */
const SIDE_BY_SIDE = 1;
/** MIDI notes: the eight octaves of the chip. */
const LOWEST_NOTE = 12;
const HIGHEST_NOTE = 107;
const CONCERT_A = { note: 69, hertz: 440 };

export class FmVoice {
  readonly #modulator = new Operator(0);
  readonly #carrier = new Operator(1);
  #timbre: Timbre | undefined;
  #isSideBySide = false;
  #feedback = 0;
  /** The modulator's last two samples. */
  #last = 0;
  #beforeLast = 0;

  /** `note` is a MIDI note and may have a fraction. */
  press(timbre: Timbre, note: number): void {
    if (timbre !== this.#timbre) this.mute();
    this.#timbre = timbre;
    const depth = timbre.feedback >> 1 & 7;
    this.#feedback = depth === 0 ? 0 : MODULATION_CYCLES * 2 ** (depth - 9);
    this.#isSideBySide = (timbre.feedback & SIDE_BY_SIDE) !== 0;
    this.tune(note);
    this.#modulator.press();
    this.#carrier.press();
  }

  tune(note: number): void {
    const within = Math.max(LOWEST_NOTE, Math.min(HIGHEST_NOTE, note)),
      octave = Math.floor((within - LOWEST_NOTE) / 12);
    const hertz = CONCERT_A.hertz * 2 ** ((within - CONCERT_A.note) / 12);
    const frequency = Math.round(hertz * 2 ** (20 - octave) / SAMPLE_RATE);
    this.#modulator.tune(this.#timbre!, frequency, octave);
    this.#carrier.tune(this.#timbre!, frequency, octave);
  }

  /**
   * `share`, from 0 to 1, is how much of the carrier's range in decibels to use. The DOS driver turns a modulator that
   * sounds beside its carrier right down, by mistake. Banks were voiced through it, so that is kept.
   */
  setLoudness(share: number): void {
    const { attenuation } = this.#timbre!, range = QUIETEST_LEVEL - (attenuation[1] & QUIETEST_LEVEL);
    this.#carrier.level = (QUIETEST_LEVEL - Math.floor(range * share)) * LEVEL_STEPS;
    this.#modulator.level = (this.#isSideBySide ? QUIETEST_LEVEL : attenuation[0] & QUIETEST_LEVEL) * LEVEL_STEPS;
  }

  release(): void {
    this.#modulator.release();
    this.#carrier.release();
  }

  mute(): void {
    this.#modulator.mute();
    this.#carrier.mute();
  }

  addTo(output: Float32Array, from: number, to: number, tremolo: number, vibrato: number): void {
    const modulator = this.#modulator, carrier = this.#carrier, feedback = this.#feedback;
    if (carrier.isSilent) return;
    const depth = this.#isSideBySide ? 0 : MODULATION_CYCLES, direct = this.#isSideBySide ? 1 : 0;
    let last = this.#last, beforeLast = this.#beforeLast;
    for (let at = from; at < to; at++) {
      const modulation = modulator.next((last + beforeLast) * feedback, tremolo, vibrato);
      beforeLast = last;
      last = modulation;
      output[at] += carrier.next(modulation * depth, tremolo, vibrato) + modulation * direct;
    }
    this.#last = last;
    this.#beforeLast = beforeLast;
  }
}

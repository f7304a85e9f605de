/** Mixes sampled sounds into two channels, with an echo. */
import type { Clip } from "../formats/clip.ts";
import type { Gains, SoundCommand } from "./commands.ts";
import { SAMPLE_RATE } from "./rate.ts";

/** The share of the way to a new gain that a sample moves. A jump would click; this takes some 5 ms. */
export const GLIDE = 1 / 256;
const INAUDIBLE = 1e-4;
/** The original's 768 samples, at its usual 22,050 a second. */
const ECHO_SAMPLES = Math.round(768 / 22050 * SAMPLE_RATE);

class Voice {
  isStopping = false;
  #position = 0;
  #left: number;
  #right: number;

  /** `stride` is in the clip's samples for each of ours. */
  constructor(
    readonly id: number,
    private readonly samples: Float32Array,
    private readonly stride: number,
    private readonly repeatFrom: number | undefined,
    public gains: Gains,
  ) {
    this.#left = gains.left;
    this.#right = gains.right;
  }

  /** Gives false once it has ended. */
  addTo(lefts: Float32Array, rights: Float32Array, length: number): boolean {
    if (this.isStopping && this.#position === 0) return false;
    const { samples, stride, repeatFrom } = this, end = samples.length;
    const leftGoal = this.isStopping ? 0 : this.gains.left, rightGoal = this.isStopping ? 0 : this.gains.right;
    const afterEnd = repeatFrom === undefined ? 0 : samples[repeatFrom];
    let position = this.#position, left = this.#left, right = this.#right;
    for (let at = 0; at < length; at++, position += stride) {
      if (position >= end) {
        if (repeatFrom === undefined) return false;
        position = repeatFrom + (position - end) % (end - repeatFrom);
      }
      const index = position | 0, before = samples[index], after = index + 1 < end ? samples[index + 1] : afterEnd;
      const sample = before + (after - before) * (position - index);
      lefts[at] += sample * (left += (leftGoal - left) * GLIDE);
      rights[at] += sample * (right += (rightGoal - right) * GLIDE);
    }
    this.#position = position;
    this.#left = left < INAUDIBLE ? 0 : left;
    this.#right = right < INAUDIBLE ? 0 : right;
    return !this.isStopping || this.#left + this.#right > 0;
  }
}

/** Feeds a channel back into itself after a short delay. */
class Echo {
  readonly #past = new Float32Array(ECHO_SAMPLES);
  #at = 0;

  apply(samples: Float32Array, length: number, feedback: number): void {
    for (let at = 0; at < length; at++) {
      const echo = this.#past[this.#at] * feedback;
      this.#past[this.#at] = samples[at] += Math.abs(echo) < INAUDIBLE ? 0 : echo;
      if (++this.#at === ECHO_SAMPLES) this.#at = 0;
    }
  }
}

export class Mixer {
  readonly #clips = new Map<string, Clip>();
  readonly #voices: Voice[] = [];
  readonly #leftEcho = new Echo();
  readonly #rightEcho = new Echo();
  #feedback = 0;

  obey(command: SoundCommand): void {
    if (command.kind === "load") this.#clips.set(command.name, command.clip);
    else if (command.kind === "unload") this.#clips.clear();
    else if (command.kind === "echo") this.#feedback = command.feedback;
    else if (command.kind === "play") {
      const clip = this.#clips.get(command.name);
      if (clip === undefined || clip.samples.length === 0) return;
      const repeatFrom = clip.repeatFrom ?? (command.loops ? 0 : undefined);
      const stride = command.speed * clip.rate / SAMPLE_RATE;
      this.#voices.push(new Voice(command.voice, clip.samples, stride, repeatFrom, command));
    } else {
      const voice = this.#voices.findLast(({ id }) => id === command.voice);
      if (voice === undefined) return;
      if (command.kind === "pan") voice.gains = command;
      else voice.isStopping = true;
    }
  }

  /** Both channels must start out silent. */
  addTo(left: Float32Array, right: Float32Array, length: number): void {
    const voices = this.#voices;
    let kept = 0;
    for (const voice of voices) if (voice.addTo(left, right, length)) voices[kept++] = voice;
    voices.length = kept;
    this.#leftEcho.apply(left, length, this.#feedback);
    this.#rightEcho.apply(right, length, this.#feedback);
  }
}

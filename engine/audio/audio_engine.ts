/** Everything that is heard: sounds and music, at their volumes, kept from clipping. It needs no browser. */
import type { Command, Levels } from "./commands.ts";
import { GLIDE, Mixer } from "./mixer.ts";
import { Sequencer } from "./music/sequencer.ts";
import { Synthesizer } from "./music/synthesizer.ts";
import { SAMPLE_RATE } from "./rate.ts";

/** Samples made at a time. */
const BLOCK = 128;
/** The gain of one FM voice at full volume. */
const FM_GAIN = 0.25;
/** Half-wave patches are lopsided. A filter at 10 Hz takes the offset out, as a sound card's capacitors do. */
const OFFSET_GLIDE = 2 * Math.PI * 10 / SAMPLE_RATE;
/** A peak above the ceiling turns everything down at once, and it comes back over a fifth of a second. */
const CEILING = 0.95;
const RECOVERY = 5 / SAMPLE_RATE;

export class AudioEngine {
  readonly #mixer = new Mixer();
  readonly #soundLeft = new Float32Array(BLOCK);
  readonly #soundRight = new Float32Array(BLOCK);
  readonly #music = new Float32Array(BLOCK);
  #song: Sequencer | undefined;
  #isSongPaused = false;
  #volumes: Levels = { sound: 1, music: 1 };
  #soundGain = 1;
  #musicGain = FM_GAIN;
  #musicOffset = 0;
  #limit = 1;
  #soundPeak = 0;
  #musicPeak = 0;

  obey(command: Command): void {
    if (command.kind === "volumes") this.#volumes = command;
    else if (command.kind === "pauseSong") this.#isSongPaused = command.paused;
    else if (command.kind === "stopSong") this.#song = undefined;
    else if (command.kind === "playSong") {
      this.#song = new Sequencer(command.song, new Synthesizer(command.timbres));
      this.#isSongPaused = false;
    } else this.#mixer.obey(command);
  }

  /** Fills both channels with the next samples, at `SAMPLE_RATE`. */
  render(left: Float32Array, right: Float32Array): void {
    for (let start = 0; start < left.length; start += BLOCK) {
      const length = Math.min(BLOCK, left.length - start);
      this.#mixer.addTo(this.#soundLeft.fill(0), this.#soundRight.fill(0), length);
      this.#music.fill(0);
      if (!this.#isSongPaused) this.#song?.addTo(this.#music, length);
      this.#blend(left, right, start, length);
    }
  }

  /** The highest samples since the last call, after the volumes and before the limiter. */
  takePeaks(): Levels {
    const peaks = { sound: this.#soundPeak, music: this.#musicPeak };
    this.#soundPeak = this.#musicPeak = 0;
    return peaks;
  }

  #blend(lefts: Float32Array, rights: Float32Array, start: number, length: number): void {
    for (let at = 0; at < length; at++) {
      this.#soundGain = glide(this.#soundGain, this.#volumes.sound, GLIDE);
      this.#musicGain = glide(this.#musicGain, this.#volumes.music * FM_GAIN, GLIDE);
      this.#musicOffset = glide(this.#musicOffset, this.#music[at], OFFSET_GLIDE);
      const music = (this.#music[at] - this.#musicOffset) * this.#musicGain;
      const left = this.#soundLeft[at] * this.#soundGain, right = this.#soundRight[at] * this.#soundGain;
      this.#soundPeak = Math.max(this.#soundPeak, Math.abs(left), Math.abs(right));
      this.#musicPeak = Math.max(this.#musicPeak, Math.abs(music));
      const peak = Math.max(CEILING, Math.abs(left + music), Math.abs(right + music));
      this.#limit = Math.min(glide(this.#limit, 1, RECOVERY), CEILING / peak);
      lefts[start + at] = (left + music) * this.#limit;
      rights[start + at] = (right + music) * this.#limit;
    }
  }
}

/** Moves a share of the way, and arrives in the end, so that silence is exact. */
function glide(value: number, goal: number, share: number): number {
  return Math.abs(goal - value) < 1e-6 ? goal : value + (goal - value) * share;
}

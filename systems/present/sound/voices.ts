/** Which sounds are playing. It works out when each ends, so it never waits for word from the mixer. */
import type { Program, SoundInfo } from "../../../con/program.ts";
import type { Gains, SoundCommand } from "../../../engine/audio/mod.ts";
import { type Files, normalName, type Report, reportingErrors } from "../../../engine/formats/files.ts";
import { readSound } from "../../../engine/formats/sound_file.ts";
import type { Emitter } from "./placement.ts";

export const VOICE_LIMIT = 32;
/** In cents, either way. Scripts may hold any number. */
const PITCH_LIMIT = 4800;

export interface SoundData {
  readonly files: Files;
  readonly program: Program;
}

/** Where sounds go. */
export interface SoundOutput {
  send(command: SoundCommand): void;
  /** Seconds, by the clock of whatever plays them. */
  now(): number;
}

export interface Voice {
  readonly id: number;
  readonly sound: number;
  readonly info: SoundInfo;
  /** Undefined for a sound with no place in the level. */
  readonly emitter: Emitter | undefined;
  readonly endsAt: number;
  gains: Gains;
}

interface Playing {
  readonly sound: number;
  readonly emitter?: Emitter;
  readonly gains: Gains;
  readonly cents: number;
  readonly loops: boolean;
}

export class Voices {
  #playing: Voice[] = [];
  #started = 0;
  /** By file: seconds, which are 0 if there is nothing to play. */
  readonly #lengths = new Map<string, number>();

  constructor(private readonly data: SoundData, private readonly output: SoundOutput, private readonly report: Report) {
    output.send({ kind: "unload" });
  }

  /** Oldest first. Stopping a voice does not disturb a walk over it. */
  get playing(): readonly Voice[] {
    const now = this.output.now();
    if (this.#playing.some(({ endsAt }) => endsAt <= now)) {
      this.#playing = this.#playing.filter(({ endsAt }) => endsAt > now);
    }
    return this.#playing;
  }

  copiesOf(sound: number): Voice[] {
    return this.playing.filter((voice) => voice.sound === sound);
  }

  /** Whether a voice is free, or has a sound of no higher priority. */
  hasRoom(priority: number): boolean {
    const { playing } = this;
    return playing.length < VOICE_LIMIT || playing.some(({ info }) => info.priority <= priority);
  }

  start({ sound, emitter, gains, cents, loops }: Playing): void {
    const info = this.data.program.sounds[sound]!, name = normalName(info.file), seconds = this.#load(name);
    if (seconds === 0 || !this.hasRoom(info.priority)) return;
    if (this.#playing.length === VOICE_LIMIT) {
      this.stop(this.#playing.reduce((least, voice) => voice.info.priority < least.info.priority ? voice : least));
    }
    const id = this.#started++, speed = 2 ** (Math.max(-PITCH_LIMIT, Math.min(PITCH_LIMIT, cents)) / 1200);
    const endsAt = loops ? Infinity : this.output.now() + seconds / speed;
    this.#playing.push({ id, sound, info, emitter, endsAt, gains });
    this.output.send({ kind: "play", voice: id, name, speed, loops, ...gains });
  }

  pan(voice: Voice, gains: Gains): void {
    if (gains.left === voice.gains.left && gains.right === voice.gains.right) return;
    voice.gains = gains;
    this.output.send({ kind: "pan", voice: voice.id, ...gains });
  }

  stop(voice: Voice | undefined): void {
    if (voice === undefined) return;
    this.#playing = this.#playing.filter((other) => other !== voice);
    this.output.send({ kind: "stop", voice: voice.id });
  }

  /** A file is read when it is first wanted. A damaged one is reported once; a missing one is usual, and is not. */
  #load(name: string): number {
    const { files } = this.data;
    if (!files.has(name)) return 0;
    if (!this.#lengths.has(name)) {
      const clip = reportingErrors(this.report, () => readSound(files.read(name), name));
      if (clip === undefined) this.#lengths.set(name, 0);
      else {
        this.#lengths.set(name, clip.repeatFrom === undefined ? clip.samples.length / clip.rate : Infinity);
        this.output.send({ kind: "load", name, clip });
      }
    }
    return this.#lengths.get(name)!;
  }
}

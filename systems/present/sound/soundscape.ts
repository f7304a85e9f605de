/** What one player hears: it turns each tic's events into voices, by the original's rules. It only reads the world. */
import { EventKind, type GameEvent } from "../../../components/events.ts";
import { NOMINAL_SECOND } from "../../../components/game.ts";
import type { SoundInfo } from "../../../con/program.ts";
import { NONE } from "../../../engine/formats/columns.ts";
import type { Report } from "../../../engine/formats/files.ts";
import { SoundFlag } from "../../sound_flags.ts";
import { isEnemy } from "../../sprites.ts";
import type { World } from "../../world.ts";
import { AT_THE_EAR, BLASTS, Ears, Emitter } from "./placement.ts";
import { findSurroundings } from "./surroundings.ts";
import { type SoundData, type SoundOutput, type Voice, Voices } from "./voices.ts";

const COPY_LIMIT = 4;
const UNDERWATER_CENTS = -768;
const UNDERWATER_BLAST_CENTS = -1024;
/** No sound starts in the last tics before a timed exit. */
const EXIT_HUSH = 3 * NOMINAL_SECOND;
/** The original feeds its echo back through the master volume, which is three quarters by default. */
const STRONGEST_ECHO = { level: 255, feedback: 0.75 };

/** Kinds of sound that a player can switch off. */
export interface SoundSwitches {
  speech: boolean;
  ambience: boolean;
  adult: boolean;
}

const has = ({ flags }: SoundInfo, flag: number): boolean => (flags & flag) !== 0;

export class Soundscape {
  readonly switches: SoundSwitches = { speech: true, ambience: true, adult: true };
  readonly #voices: Voices;
  /** The sounds to keep going, by their source. */
  #ambience = new Map<number, number>();
  #ears: Ears | undefined;
  #tic = 0;

  /** `random` picks pitches. It must not be the world's. */
  constructor(
    private readonly data: SoundData,
    private readonly output: SoundOutput,
    report: Report,
    private readonly random: () => number = Math.random,
  ) {
    this.#voices = new Voices(data, output, report);
  }

  /** Call it after every tic. Another world, another player or a step back in time starts afresh. */
  hear(world: World, playerNumber: number): void {
    const ears = new Ears(world, world.players[playerNumber]), last = this.#ears;
    if (last?.world !== world || last.player.number !== playerNumber || world.game.tic < this.#tic) this.#arrive(ears);
    this.#ears = ears;
    this.#tic = world.game.tic;
    for (const voice of this.#voices.playing) this.#follow(ears, voice);
    for (const event of world.events) {
      if (event.listener === NONE || event.listener === playerNumber) this.#obey(ears, event);
    }
    if (!world.game.paused && this.switches.ambience) {
      this.#ambience.forEach((sound, id) => this.#sustain(ears, sound, id));
    }
  }

  /** Plays a sound that has no place in the level, as a menu or a film does. */
  play(sound: number): void {
    const info = this.#allowed(sound);
    if (info === undefined) return;
    this.#voices.start({ sound, gains: AT_THE_EAR, cents: this.#pitch(info), loops: has(info, SoundFlag.Repeats) });
  }

  isPlaying(sound: number): boolean {
    return this.#voices.copiesOf(sound).length > 0;
  }

  /** Stops every sound, and the echo. Ambience and echo come back with the next `hear`. */
  silence(): void {
    this.#stopAll();
    this.#setEcho(0);
    this.#ears = undefined;
  }

  #arrive({ world, player }: Ears): void {
    for (const voice of this.#voices.playing) if (voice.emitter !== undefined) this.#voices.stop(voice);
    const { ambience, echo } = findSurroundings(world, player.number);
    this.#ambience = ambience;
    this.#setEcho(echo);
  }

  #obey(ears: Ears, event: Readonly<GameEvent>): void {
    const { kind, value, source } = event;
    if (kind === EventKind.Sound || (kind === EventKind.SoundOnce && !this.isPlaying(value))) {
      this.#playAt(ears, value, new Emitter(ears.world, source, event));
    } else if (kind === EventKind.Ambience) this.#ambience.set(source, value);
    else if (kind === EventKind.StopSound) {
      if (this.#ambience.get(source) === value) this.#ambience.delete(source);
      this.#voices.stop(source === NONE ? this.#voices.copiesOf(value).at(-1) : this.#copyAt(value, source));
    } else if (kind === EventKind.StopAllSounds) this.#stopAll();
    else if (kind === EventKind.Reverb) this.#setEcho(value);
  }

  #follow(ears: Ears, voice: Voice): void {
    const { emitter, sound } = voice;
    if (emitter === undefined) return;
    emitter.follow(ears.world);
    const isSwitchedOff = !this.switches.ambience && this.#ambience.get(emitter.source) === sound;
    const gains = isSwitchedOff ? undefined : ears.gains(sound, emitter);
    if (gains === undefined) this.#voices.stop(voice);
    else this.#voices.pan(voice, gains);
  }

  /** Ambience gives way to sounds of its own priority, or they would take the voice from each other every tic. */
  #sustain(ears: Ears, sound: number, source: number): void {
    const info = this.#allowed(sound), { x, y, z } = ears.world.sprite;
    if (info === undefined || this.#copyAt(sound, source) || !this.#voices.hasRoom(info.priority - 1)) return;
    this.#playAt(ears, sound, new Emitter(ears.world, source, { x: x[source], y: y[source], z: z[source] }), true);
  }

  #playAt(ears: Ears, sound: number, emitter: Emitter, isAmbience = false): void {
    const info = this.#allowed(sound), { exitTics } = ears.player;
    if (info === undefined || (exitTics > 0 && exitTics <= EXIT_HUSH)) return;
    if (has(info, SoundFlag.Unplaced) && !isAmbience) return this.play(sound);
    const isSpeech = has(info, SoundFlag.Speech),
      gains = ears.gains(sound, emitter),
      copies = this.#voices.copiesOf(sound);
    if (gains === undefined || copies.length >= COPY_LIMIT || (isSpeech && !this.#maySpeak(ears, emitter))) return;
    if (replacesLatest(ears, emitter, copies)) this.#voices.stop(copies.pop());
    const repeats = has(info, SoundFlag.Repeats);
    if (repeats && !isAmbience && copies.length > 0) return;

    let cents = this.#pitch(info);
    if (ears.areUnderwater && BLASTS.includes(sound)) cents += UNDERWATER_BLAST_CENTS;
    else if (ears.areUnderwater && !isSpeech) cents = UNDERWATER_CENTS;
    // Ambience whose pitch varies is started anew each time. Any other is better looped, with no gap.
    const loops = repeats || (isAmbience && info.pitchFrom === info.pitchTo);
    this.#voices.start({ sound, emitter, gains, cents, loops });
  }

  /** One voice speaks at a time, and opponents are not overheard. */
  #maySpeak({ world, player }: Ears, emitter: Emitter): boolean {
    const isOpponent = !world.coop && (emitter.speaker(world, player) ?? player) !== player;
    return !isOpponent && !this.#voices.playing.some(({ info }) => has(info, SoundFlag.Speech));
  }

  #allowed(sound: number): SoundInfo | undefined {
    const info = this.data.program.sounds[sound], { speech, adult } = this.switches;
    return info && (speech || !has(info, SoundFlag.Speech)) && (adult || !has(info, SoundFlag.Adult))
      ? info
      : undefined;
  }

  #pitch({ pitchFrom, pitchTo }: SoundInfo): number {
    return pitchFrom + (pitchTo - pitchFrom) * this.random();
  }

  #copyAt(sound: number, source: number): Voice | undefined {
    return this.#voices.playing.find((voice) => voice.sound === sound && voice.emitter?.source === source);
  }

  #stopAll(): void {
    for (const voice of this.#voices.playing) this.#voices.stop(voice);
  }

  #setEcho(level: number): void {
    this.output.send({ kind: "echo", feedback: Math.min(1, level / STRONGEST_ECHO.level) * STRONGEST_ECHO.feedback });
  }
}

/** A sprite's sound cuts its newest copy short if there are two already, if the first is its own, or if it is dying. */
function replacesLatest({ world }: Ears, { source, isFixture }: Emitter, copies: readonly Voice[]): boolean {
  if (copies.length === 0 || isFixture) return false;
  const isDying = source !== NONE && isEnemy(world, source) && world.sprite.strength[source] <= 0;
  return copies.length > 1 || copies[0].emitter?.source === source || isDying;
}

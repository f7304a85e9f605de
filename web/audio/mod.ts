/** The page's sound and music. Every method may be called before audio has started, or where it never can. */
import type { Levels } from "../../engine/audio/mod.ts";
import type { Report } from "../../engine/formats/files.ts";
import { type SoundData, Soundscape, type SoundSwitches } from "../../systems/present/sound/mod.ts";
import type { World } from "../../systems/world.ts";
import { songCommand } from "./songs.ts";
import { Speakers } from "./speakers.ts";

export class GameAudio {
  readonly #speakers: Speakers;
  #data: SoundData | undefined;
  #soundscape: Soundscape | undefined;
  #volumes: Levels = { sound: 1, music: 1 };
  #switches: Partial<SoundSwitches> = {};
  #song: string | undefined;

  /** Audio starts by itself on the first click, touch or key. `report` is told of damaged files, and of no audio. */
  constructor(private readonly report: Report) {
    this.#speakers = new Speakers(() => this.#sendEverything(), report);
  }

  /** The peaks of the last tenth of a second of output, from 0 to about 1. */
  get levels(): Levels {
    return this.#speakers.levels;
  }

  /** Starts audio on a gesture that raises no event, such as a gamepad's button. */
  start(): void {
    this.#speakers.start();
  }

  /** Its files hold the sounds, songs and timbres. New data stops everything. */
  setData(data: SoundData): void {
    if (data === this.#data) return;
    this.silence();
    this.#data = data;
    this.#song = undefined;
    this.#sendEverything();
  }

  /** Slider positions from 0 to 1. */
  setVolumes(volumes: Levels): void {
    this.#volumes = volumes;
    // Gain goes by the square, so that the ear finds a slider even.
    this.#speakers.send({ kind: "volumes", sound: volumes.sound ** 2, music: volumes.music ** 2 });
  }

  setSwitches(switches: Partial<SoundSwitches>): void {
    Object.assign(this.#switches, switches);
    if (this.#soundscape) Object.assign(this.#soundscape.switches, this.#switches);
  }

  /** Call it after each tic. */
  hear(world: World, playerNumber: number): void {
    this.#soundscape?.hear(world, playerNumber);
  }

  /** Plays one of the scripts' sounds for a menu or a film. */
  playSound(sound: number): void {
    this.#soundscape?.play(sound);
  }

  isPlaying(sound: number): boolean {
    return this.#soundscape?.isPlaying(sound) ?? false;
  }

  /** Stops all sounds but not the music: call it on a pause, a load or a seek. The next `hear` brings ambience back. */
  silence(): void {
    this.#soundscape?.silence();
  }

  /** Plays a MIDI file round and round. The song that is on already carries on, and undefined stops it. */
  playSong(name: string | undefined): void {
    if (name === this.#song) return;
    this.#song = name;
    this.#sendSong();
  }

  #sendSong(): void {
    const data = this.#data, song = this.#song;
    if (!this.#speakers.isOpen) return;
    this.#speakers.send(data && song ? songCommand(data.files, song, this.report) : { kind: "stopSong" });
  }

  #sendEverything(): void {
    if (!this.#speakers.isOpen) return;
    this.#soundscape = this.#data && new Soundscape(this.#data, this.#speakers, this.report);
    this.setSwitches({});
    this.setVolumes(this.#volumes);
    this.#sendSong();
  }
}

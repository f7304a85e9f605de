/** What an `AudioEngine` can be told. Commands are plain data, so they can cross to the audio thread. */
import type { Clip } from "../formats/clip.ts";
import type { Song } from "../formats/midi.ts";
import type { Timbre } from "../formats/timbres.ts";

/** From 0 to 1. */
export interface Gains {
  readonly left: number;
  readonly right: number;
}

/** A figure for the sounds, and one for the music. */
export interface Levels {
  readonly sound: number;
  readonly music: number;
}

/** The sender numbers its voices as it likes. `speed` 2 plays an octave up. */
export type SoundCommand =
  | { readonly kind: "load"; readonly name: string; readonly clip: Clip }
  | { readonly kind: "unload" }
  | Gains & {
    readonly kind: "play";
    readonly voice: number;
    readonly name: string;
    readonly speed: number;
    readonly loops: boolean;
  }
  | Gains & { readonly kind: "pan"; readonly voice: number }
  | { readonly kind: "stop"; readonly voice: number }
  | { readonly kind: "echo"; readonly feedback: number };

export type Command =
  | SoundCommand
  | { readonly kind: "playSong"; readonly song: Song; readonly timbres: readonly Timbre[] }
  | { readonly kind: "pauseSong"; readonly paused: boolean }
  | { readonly kind: "stopSong" }
  | Levels & { readonly kind: "volumes" };

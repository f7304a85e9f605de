/** Apogee's extended MIDI: controllers that let one file suit several sound cards, and repeat parts of itself. */
import { kindOf, Message, type Song, type Track } from "../../formats/midi.ts";

export const Emidi = {
  /** The track is only for the devices named. */
  Include: 110,
  Exclude: 111,
  /** A track that has either of these two ignores the ordinary message for it. */
  Program: 112,
  Volume: 113,
  /** The value is how many times to go back, or 0 for ever. Contexts, 114 and 115, are never switched by the game. */
  TrackLoopStart: 116,
  TrackLoopEnd: 117,
  SongLoopStart: 118,
  SongLoopEnd: 119,
} as const;

/** The value that makes a loop's end count. */
export const LOOP_END_VALUE = 127;

const Device = { SoundBlaster: 4, AdLib: 7, Any: 127 } as const;

/** Every value that a track gives to a controller. */
export function settingsOf({ status, subject, value }: Track, controller: number): Uint32Array {
  return value.filter((_, at) => kindOf(status[at]) === Message.Controller && subject[at] === controller);
}

/** The tracks for the Sound Blaster's FM chip, or the AdLib's if the song names only that. */
export function tracksForFm({ tracks }: Song): Track[] {
  const rules = tracks.map((track) => [settingsOf(track, Emidi.Include), settingsOf(track, Emidi.Exclude)]);
  const device = rules.flat().some((named) => named.includes(Device.SoundBlaster)) ? Device.SoundBlaster : Device.AdLib;
  const isNamed = (named: Uint32Array): boolean => named.includes(device) || named.includes(Device.Any);
  return tracks.filter((_, index) => {
    const [included, excluded] = rules[index];
    return (included.length === 0 || isNamed(included)) && !isNamed(excluded);
  });
}

/** An ANM file has no sound, and its own pace is ignored. The game knows both for each of its films. */
import { Sound } from "../../systems/sounds.ts";

interface FilmScore {
  /** Counts of the 120 Hz clock. */
  readonly frameClock: number;
  /** By frame: the sounds that start with it. */
  readonly cues: Readonly<Record<number, readonly number[] | undefined>>;
}

const FilmSound = {
  Wind: 91,
  FlyBy: 244,
  SteadyWind: 308,
  QueenDying: 370,
  Rumble: 384,
  Burst: 385,
  BigBang: 393,
} as const;

const score = (frameClock: number, cues: FilmScore["cues"] = {}): FilmScore => ({ frameClock, cues });

/** A bare number is a sound that was made for that moment alone. */
export const FILM_SCORES: Readonly<Record<string, FilmScore | undefined>> = {
  "LOGO.ANM": score(9, { 1: [FilmSound.FlyBy], 19: [Sound.PipeBombBlast] }),
  "CINEOV2.ANM": score(18, {
    1: [FilmSound.Wind],
    26: [295],
    36: [296],
    54: [Sound.Thud],
    62: [297],
    75: [298],
    81: [299],
    115: [300],
    124: [301],
  }),
  "CINEOV3.ANM": score(10, {
    1: [FilmSound.SteadyWind],
    98: [Sound.Grunt],
    102: [Sound.Thud, Sound.Squish],
    124: [30],
    134: [29],
    158: [Sound.PipeBombBlast],
  }),
  "VOL41A.ANM": score(14, { 1: [363], 7: [365], 12: [364], 26: [366] }),
  "VOL42A.ANM": score(18, { 1: [392], 12: [Sound.ShortCircuit], 18: [367], 34: [Sound.ShortCircuit] }),
  "VOL43A.ANM": score(10, { 10: [368] }),
  "VOL4E1.ANM": score(10, { 3: [Sound.Underwater], 35: [FilmSound.Rumble] }),
  "VOL4E2.ANM": score(14, { 11: [Sound.Underwater], 20: [FilmSound.Rumble], 39: [FilmSound.Burst] }),
  "VOL4E3.ANM": score(10, {
    1: [FilmSound.QueenDying],
    40: [FilmSound.Rumble, Sound.Underwater],
    50: [FilmSound.BigBang],
  }),
};

export const PLAIN_SCORE: FilmScore = score(10);

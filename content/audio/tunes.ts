/**
 * The music. A bar is sixteen steps. In a line, a number is a degree of the scale (0 is the key note), `-` holds the
 * note before and `.` rests. Bass and figure lines count from the root of the bar's chord; melodies from the key.
 */

export interface Tune {
  readonly beatsPerMinute: number;
  /** A MIDI note. */
  readonly key: number;
  readonly scale: readonly number[];
  /** General MIDI programs. */
  readonly voices: { readonly bass: number; readonly figure: number; readonly pad: number; readonly melody: number };
  /** One bar each. */
  readonly bass: string;
  readonly figure: string;
  readonly drums: { readonly kick: string; readonly snare: string; readonly hat: string };
  /** Two sections. A chord is the degree of its root, one a bar; a melody moves in steps twice as long. */
  readonly verse: readonly [chords: readonly number[], melody: string];
  readonly chorus: readonly [chords: readonly number[], melody: string];
}

const DORIAN = [0, 2, 3, 5, 7, 9, 10], AEOLIAN = [0, 2, 3, 5, 7, 8, 10], PHRYGIAN = [0, 1, 3, 5, 7, 8, 10];

export const TUNES = {
  "LOWTIDE.MID": {
    beatsPerMinute: 112,
    key: 50,
    scale: DORIAN,
    voices: { bass: 33, figure: 27, pad: 89, melody: 80 },
    bass: "0 - . 0 . . 4 . 0 - . 6 7 . 4 .",
    figure: ". . 4 . 7 . . 4 . . 9 . 7 . 4 .",
    drums: { kick: "x..x....x.x.....", snare: "....x.......x..x", hat: "x.x.x.xxx.x.x.x." },
    verse: [
      [0, 0, 3, 3, 0, 0, -1, -3],
      "4 - - 2 4 5 4 - | . . 2 1 0 - 1 2 | 3 - - 5 7 - 5 3 | 5 - - - . . . . | 4 - - 2 4 5 7 - | . . 8 7 6 - 4 - | 3 - 1 - 6 - 3 1 | 1 - - - . . . .",
    ],
    chorus: [
      [2, 3, 0, 0, 2, 3, 4, 4],
      "9 - - 8 9 - 6 - | 7 - - 5 7 - 10 - | 9 - 8 7 - - 4 - | 7 - - - . . 7 8 | 9 - - 11 9 - 6 - | 10 - - 9 7 - 5 - | 8 - 6 - 4 - 6 - | 8 - - - - - . .",
    ],
  },
  "BILGE.MID": {
    beatsPerMinute: 88,
    key: 48,
    scale: PHRYGIAN,
    voices: { bass: 38, figure: 11, pad: 92, melody: 71 },
    bass: "0 - - - . . 0 . 1 - - . 0 . -1 .",
    figure: "7 . . 4 . . 9 . . 7 . . 11 . 9 .",
    drums: { kick: "x.....x...x.....", snare: "........x.......", hat: "..x...x...x..x.x" },
    verse: [
      [0, 0, 1, 0, 0, 0, -2, -1],
      "4 - - - 5 - 4 - | 2 - - - . . . . | 3 - - 5 - - 1 - | 0 - - - . . . . | 4 - - - 7 - 6 - | 4 - - - . . 2 - | 5 - - 2 - - 0 - | 1 - - - - - . .",
    ],
    chorus: [
      [3, 3, 0, 0, 5, 3, 1, 1],
      "7 - - 8 7 - 5 - | 3 - - - 5 - 7 - | 9 - 8 - 7 - - - | 4 - - - . . . . | 9 - - 7 - - 5 - | 10 - - 7 - - 5 - | 8 - 7 - 5 - 3 - | 1 - - - - - . .",
    ],
  },
  "LASTTRAM.MID": {
    beatsPerMinute: 138,
    key: 52,
    scale: AEOLIAN,
    voices: { bass: 39, figure: 29, pad: 50, melody: 81 },
    bass: "0 . 0 0 7 . 0 0 0 . 0 0 6 . 4 .",
    figure: "0 - . 0 . . 4 - . 0 . . 2 - 4 .",
    drums: { kick: "x...x...x...x..x", snare: "....x.......x...", hat: "x.xxx.xxx.xxx.xx" },
    verse: [
      [0, 0, -2, -1, 0, 0, 3, 4],
      "0 . 2 4 - 2 6 4 | - - . 4 3 2 3 4 | 5 - - 2 - - 0 2 | 3 - 1 - 6 - . . | 0 . 2 4 - 2 7 6 | - - . 6 7 9 7 4 | 5 - 7 - 3 - 5 - | 4 - - - . . . .",
    ],
    chorus: [
      [5, 6, 2, 0, 5, 6, 4, 4],
      "7 - 9 - - 7 9 11 | 10 - 8 - 6 - 8 - | 9 - - 6 - - 4 6 | 7 - - - . 4 7 8 | 9 - 12 - - 11 9 7 | 8 - 10 - 13 - 10 - | 11 - - 8 - - 6 8 | 11 - - - - - . .",
    ],
  },
  "THELIGHT.MID": {
    beatsPerMinute: 152,
    key: 47,
    scale: PHRYGIAN,
    voices: { bass: 34, figure: 30, pad: 48, melody: 61 },
    bass: "0 0 . 0 0 . 1 . 0 0 . 0 3 . 1 .",
    figure: "0 - . 4 - . 7 - 0 - . 4 - . 8 7",
    drums: { kick: "xx.x..x.xx.x..x.", snare: "....x.......x.xx", hat: "x.x.x.x.x.x.x.x." },
    verse: [
      [0, 0, 0, 1, 0, 0, -2, -1],
      "7 - - - - - 4 5 | 7 - 8 - 7 - 4 - | 9 - - 8 - - 7 - | 8 - - - . . . . | 7 - - - - - 9 10 | 11 - 10 - 9 - 7 - | 9 - - 7 - - 5 - | 6 - 8 - 6 - . .",
    ],
    chorus: [
      [5, 3, 0, 0, 5, 6, 1, 1],
      "12 - - 9 - - 12 - | 10 - - 7 - - 10 - | 11 - 9 - 7 - 9 11 | 14 - - - - - . . | 12 - - 14 - - 12 - | 13 - - 10 - - 8 - | 12 - 10 - 8 - 10 - | 8 - - - - - . .",
    ],
  },
} as const satisfies Record<string, Tune>;

/** FM patches: one for each family of eight General MIDI programs, and a small drum kit. */
import { type Timbre, TIMBRE_COUNT } from "../../engine/formats/timbres.ts";

const HELD = 0x20, VIBRATO = 0x40;

/**
 * Each pair is an OPL register of the modulator and of the carrier. `colour` is the modulator's attenuation: the lower,
 * the brighter.
 */
function patch(
  character: [number, number],
  colour: number,
  attackDecay: [number, number],
  sustainRelease: [number, number],
  feedback: number,
  transpose = 0,
): Timbre {
  return {
    character,
    attenuation: [colour, 0],
    attackDecay,
    sustainRelease,
    waveform: [0, 0],
    feedback: feedback << 1,
    transpose,
    velocityOffset: 0,
  };
}

const PIANO = patch([1, 1], 0x1a, [0xf2, 0xf2], [0x54, 0x75], 3);
const MALLET = patch([4, 1], 0x20, [0xf5, 0xf3], [0x75, 0xf4], 1);
const ORGAN = patch([HELD | 2, HELD | 1], 0x1c, [0xf0, 0xe0], [0x08, 0x08], 2);
const GUITAR = patch([HELD | 1, 1], 0x10, [0xf3, 0xf2], [0x36, 0x57], 6);
const BASS = patch([1, HELD | 1], 0x12, [0xf5, 0xf2], [0x68, 0x38], 5);
const STRINGS = patch([HELD | VIBRATO | 1, HELD | 1], 0x1b, [0x71, 0x52], [0x15, 0x16], 6);
const BRASS = patch([HELD | 1, HELD | 1], 0x15, [0x75, 0x81], [0x17, 0x08], 6);
const REED = patch([HELD | 2, HELD | VIBRATO | 1], 0x1d, [0x92, 0x71], [0x17, 0x18], 4);
const FLUTE = patch([HELD | 1, HELD | VIBRATO | 1], 0x2c, [0x84, 0x71], [0x57, 0x07], 5);
const LEAD = patch([HELD | 2, HELD | VIBRATO | 1], 0x1d, [0xf1, 0xe1], [0x17, 0x18], 5);
const PAD = patch([HELD | 1, HELD | VIBRATO | 1], 0x22, [0x31, 0x41], [0x14, 0x04], 4);

const FAMILIES = [
  PIANO,
  MALLET,
  ORGAN,
  GUITAR,
  BASS,
  STRINGS,
  STRINGS,
  BRASS,
  REED,
  FLUTE,
  LEAD,
  PAD,
  PAD,
  GUITAR,
  MALLET,
  PAD,
];

/** By General MIDI key: kicks, snares, closed hi-hats, cymbals, and toms for the rest. */
function drum(key: number): Timbre {
  if (key <= 36) return patch([0, 0], 0x0b, [0xf9, 0xf6], [0xf8, 0xf7], 0, 36);
  if (key <= 40) return patch([14, 0], 0, [0xf0, 0xf7], [0x0f, 0xf7], 7, 60);
  if (key === 42 || key === 44) return patch([15, 14], 0, [0xf0, 0xf9], [0x0f, 0xf9], 7, 84);
  if (key === 46 || key === 49 || key > 50) return patch([15, 12], 0, [0xf0, 0xf5], [0x03, 0xf5], 7, 80);
  return patch([1, 0], 0x12, [0xf8, 0xf5], [0xf6, 0xf6], 2, key + 6);
}

export const timbreBank = (): Timbre[] =>
  Array.from({ length: TIMBRE_COUNT }, (_, slot) => slot < 128 ? FAMILIES[slot >> 3] : drum(slot - 128));

/** Arranges a tune as a MIDI file. */
import { type MidiEvent, writeMidi } from "midi-file";
import type { Tune } from "./tunes.ts";

const TICKS_PER_STEP = 24, STEPS_PER_BEAT = 4, STEPS_PER_BAR = 16;
const CHANNELS = { bass: 0, figure: 1, pad: 2, melody: 3, drums: 9 } as const;
const DRUM_KEYS = { kick: 36, snare: 38, hat: 42 } as const;
const CYMBAL_KEY = 49;

type Voice = keyof typeof CHANNELS;

/** The order of play, and who plays in each part. */
const FORM: readonly [section: "verse" | "chorus", voices: readonly Voice[]][] = [
  ["verse", ["bass", "pad", "drums"]],
  ["verse", ["bass", "figure", "melody", "drums"]],
  ["chorus", ["bass", "figure", "pad", "melody", "drums"]],
  ["verse", ["figure", "pad"]],
  ["verse", ["bass", "figure", "pad", "melody", "drums"]],
  ["chorus", ["bass", "figure", "pad", "melody", "drums"]],
];

interface Note {
  readonly voice: Voice;
  readonly step: number;
  readonly steps: number;
  readonly key: number;
}

function notesOf(tune: Tune): Note[] {
  const notes: Note[] = [];
  const play = (voice: Voice, line: string, start: number, pace: number, root: number): void => {
    const marks = line.split(" ").filter((mark) => mark !== "|");
    marks.forEach((mark, place) => {
      if (mark === "-" || mark === ".") return;
      let held = 1;
      while (marks[place + held] === "-") held++;
      const degree = root + Number(mark), octave = Math.floor(degree / 7);
      const key = tune.key + octave * 12 + tune.scale[degree - octave * 7];
      notes.push({ voice, step: start + place * pace, steps: held * pace, key });
    });
  };
  let start = 0;
  for (const [section, voices] of FORM) {
    const [chords, melody] = tune[section], first = notes.length;
    play("melody", melody, start, 2, 7);
    notes.push({ voice: "drums", step: start, steps: 4, key: CYMBAL_KEY });
    for (const root of chords) {
      play("bass", tune.bass, start, 1, root - 7);
      play("figure", tune.figure, start, 1, root);
      for (const degree of ["0", "2", "4"]) play("pad", degree, start, STEPS_PER_BAR, root);
      for (const [drum, key] of Object.entries(DRUM_KEYS)) {
        [...tune.drums[drum as keyof typeof DRUM_KEYS]].forEach((mark, step) => {
          if (mark === "x") notes.push({ voice: "drums", step: start + step, steps: 1, key });
        });
      }
      start += STEPS_PER_BAR;
    }
    notes.push(...notes.splice(first).filter((note) => voices.includes(note.voice)));
  }
  return notes;
}

const VELOCITIES: Readonly<Record<Voice, number>> = { bass: 100, figure: 68, pad: 54, melody: 92, drums: 84 };
const VOLUME_CONTROLLER = 7;
const VOLUMES: Readonly<Record<Voice, number>> = { bass: 112, figure: 114, pad: 98, melody: 117, drums: 122 };

export function arrange(tune: Tune): Uint8Array {
  const timed = notesOf(tune).flatMap(({ voice, step, steps, key }) => {
    const note = {
      channel: CHANNELS[voice],
      noteNumber: key,
      velocity: VELOCITIES[voice] + (step % STEPS_PER_BEAT ? 0 : 12),
    };
    return [
      { tick: step * TICKS_PER_STEP, event: { ...note, type: "noteOn" as const } },
      { tick: (step + steps) * TICKS_PER_STEP - 1, event: { ...note, type: "noteOff" as const } },
    ];
  }).sort((one, other) => one.tick - other.tick);
  const track: MidiEvent[] = [
    { deltaTime: 0, meta: true, type: "setTempo", microsecondsPerBeat: Math.round(60e6 / tune.beatsPerMinute) },
    ...Object.entries(tune.voices).map(([voice, programNumber]): MidiEvent => ({
      deltaTime: 0,
      type: "programChange",
      channel: CHANNELS[voice as Voice],
      programNumber,
    })),
    ...Object.entries(VOLUMES).map(([voice, value]): MidiEvent => ({
      deltaTime: 0,
      type: "controller",
      channel: CHANNELS[voice as Voice],
      controllerType: VOLUME_CONTROLLER,
      value,
    })),
    ...timed.map(({ tick, event }, index) => ({ ...event, deltaTime: tick - (timed[index - 1]?.tick ?? 0) })),
    { deltaTime: 1, meta: true, type: "endOfTrack" },
  ];
  return Uint8Array.from(
    writeMidi({ header: { format: 0, numTracks: 1, ticksPerBeat: TICKS_PER_STEP * STEPS_PER_BEAT }, tracks: [track] }),
  );
}

/** Plays MIDI messages on the 18 voices of an OPL3, in one channel of sound, as the DOS driver does. */
import { channelOf, kindOf, Message } from "../../formats/midi.ts";
import { FIRST_DRUM_TIMBRE, type Timbre } from "../../formats/timbres.ts";
import { SAMPLE_RATE } from "../rate.ts";
import { FmVoice } from "./fm_voice.ts";

const VOICE_COUNT = 18;
const CHANNEL_COUNT = 16;
const DRUM_CHANNEL = 9;
const BEND_CENTRE = 8192;
const HARDEST = 127;

export const Controller = {
  DataCoarse: 6,
  Volume: 7,
  DataFine: 38,
  OtherParameterFine: 98,
  OtherParameterCoarse: 99,
  ParameterFine: 100,
  ParameterCoarse: 101,
  AllSoundOff: 120,
  Reset: 121,
  AllNotesOff: 123,
} as const;
const NO_PARAMETER = 127;

/** The chip's two slow oscillators, at their shallow settings: 1 dB, and 7 cents either way. */
const TREMOLO = { hertz: 3.7, steps: 16 / 3 };
const VIBRATO = { hertz: 6.07, share: 2 ** (7 / 1200) - 1 };

class Channel {
  program = 0;
  volume = 90;
  /** From −1 to 1. */
  bend = 0;
  bendSemitones = 2;
  bendCents = 0;
  /** Which parameter the data controllers set. Both are 0 for the range of a bend. */
  parameterCoarse = 0;
  parameterFine = 0;
}

/** A voice, and the note that has it. */
class Slot {
  readonly voice = new FmVoice();
  isHeld = false;
  channel = 0;
  key = 0;
  /** The note that sounds before any bend. */
  note = 0;
  velocity = 0;
  /** When it was last pressed or released, by a count of both. */
  since = 0;
}

export class Synthesizer {
  readonly #slots = Array.from({ length: VOICE_COUNT }, () => new Slot());
  readonly #channels = Array.from({ length: CHANNEL_COUNT }, () => new Channel());
  #strokes = 0;
  #samplesMade = 0;

  constructor(private readonly timbres: readonly Timbre[]) {}

  receive(status: number, subject: number, value: number): void {
    const kind = kindOf(status), channel = channelOf(status);
    if (kind === Message.NoteOn && value > 0) this.#press(channel, subject, value);
    else if (kind === Message.NoteOn || kind === Message.NoteOff) this.#release(this.#oldest(true, channel, subject));
    else if (kind === Message.Program) this.#channels[channel].program = value;
    else if (kind === Message.Controller) this.#control(channel, subject, value);
    else if (kind === Message.PitchBend) this.#bend(channel, value / BEND_CENTRE - 1);
  }

  releaseAll(channel?: number): void {
    for (const slot of this.#slots) if (slot.isHeld && slot.channel === (channel ?? slot.channel)) this.#release(slot);
  }

  /** One voice at its loudest spans −1 to 1. Keep the stretch to a few milliseconds: vibrato moves once in it. */
  addTo(output: Float32Array, from: number, to: number): void {
    const radians = 2 * Math.PI * this.#samplesMade / SAMPLE_RATE;
    const tremolo = TREMOLO.steps * (1 - Math.cos(radians * TREMOLO.hertz)) / 2;
    const vibrato = 1 + VIBRATO.share * Math.sin(radians * VIBRATO.hertz);
    for (const { voice } of this.#slots) voice.addTo(output, from, to, tremolo, vibrato);
    this.#samplesMade += to - from;
  }

  #oldest(isHeld: boolean, channel?: number, key?: number): Slot | undefined {
    let oldest: Slot | undefined;
    for (const slot of this.#slots) {
      const fits = slot.isHeld === isHeld && slot.channel === (channel ?? slot.channel) &&
        slot.key === (key ?? slot.key);
      if (fits && slot.since < (oldest?.since ?? Infinity)) oldest = slot;
    }
    return oldest;
  }

  /** With every voice held, a drum gives up its own. Failing that the note is lost. */
  #press(channel: number, key: number, velocity: number): void {
    const slot = this.#oldest(false) ?? this.#oldest(true, DRUM_CHANNEL), isDrum = channel === DRUM_CHANNEL;
    if (slot === undefined) return;
    const timbre = this.timbres[isDrum ? FIRST_DRUM_TIMBRE + key : this.#channels[channel].program];
    slot.isHeld = true;
    slot.channel = channel;
    slot.key = key;
    slot.note = timbre.transpose + (isDrum ? 0 : key);
    slot.velocity = Math.min(HARDEST, velocity + timbre.velocityOffset);
    slot.since = ++this.#strokes;
    slot.voice.press(timbre, this.#bentNote(slot));
    this.#setLoudness(slot);
  }

  #release(slot: Slot | undefined): void {
    if (slot === undefined) return;
    slot.isHeld = false;
    slot.since = ++this.#strokes;
    slot.voice.release();
  }

  #bentNote({ channel, note }: Slot): number {
    const { bend, bendSemitones, bendCents } = this.#channels[channel];
    return note + bend * (bendSemitones + bendCents / 100);
  }

  /** The softest note still has half of the range. */
  #setLoudness({ voice, velocity, channel }: Slot): void {
    voice.setLoudness((velocity + 128) / 256 * this.#channels[channel].volume / 128);
  }

  #bend(channel: number, bend: number): void {
    this.#channels[channel].bend = bend;
    for (const slot of this.#slots) if (slot.isHeld && slot.channel === channel) slot.voice.tune(this.#bentNote(slot));
  }

  #control(number: number, controller: number, value: number): void {
    const channel = this.#channels[number], setsBend = channel.parameterCoarse === 0 && channel.parameterFine === 0;
    if (controller === Controller.Volume) {
      channel.volume = value;
      for (const slot of this.#slots) if (slot.isHeld && slot.channel === number) this.#setLoudness(slot);
    } else if (controller === Controller.ParameterCoarse) channel.parameterCoarse = value;
    else if (controller === Controller.ParameterFine) channel.parameterFine = value;
    else if (controller === Controller.OtherParameterCoarse || controller === Controller.OtherParameterFine) {
      channel.parameterCoarse = channel.parameterFine = NO_PARAMETER;
    } else if (controller === Controller.DataCoarse && setsBend) channel.bendSemitones = value;
    else if (controller === Controller.DataFine && setsBend) channel.bendCents = value;
    else if (controller === Controller.AllNotesOff || controller === Controller.AllSoundOff) this.releaseAll(number);
    else if (controller === Controller.Reset) this.#bend(number, 0);
  }
}

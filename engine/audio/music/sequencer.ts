/** Plays a song's tracks in time, round and round, with its EMIDI loops. */
import { channelOf, kindOf, Message, type Song, type Track } from "../../formats/midi.ts";
import { SAMPLE_RATE } from "../rate.ts";
import { Emidi, LOOP_END_VALUE, settingsOf, tracksForFm } from "./emidi.ts";
import { Controller, type Synthesizer } from "./synthesizer.ts";

/** In microseconds: 120 beats a minute. */
const USUAL_BEAT = 500_000;

/** A place in a track. */
class Cursor {
  next = 0;
  /** Ticks until that event. Infinite once the track has ended. */
  wait = 0;
  readonly hasOwnPrograms: boolean;
  readonly hasOwnVolumes: boolean;
  #loopNext = 0;
  #loopWait = 0;
  #loopsLeft = 0;
  /** The tick at which the loop last began. */
  #loopBegan = 0;

  constructor(readonly track: Track) {
    this.hasOwnPrograms = settingsOf(track, Emidi.Program).length > 0;
    this.hasOwnVolumes = settingsOf(track, Emidi.Volume).length > 0;
    this.rewind();
  }

  rewind(): void {
    this.moveTo(0);
    this.#loopsLeft = 0;
  }

  moveTo(next: number): void {
    this.next = next;
    this.wait = next < this.track.delay.length ? this.track.delay[next] : Infinity;
  }

  markLoop(times: number, tick: number): void {
    this.#loopNext = this.next;
    this.#loopWait = this.wait;
    this.#loopsLeft = times === 0 ? Infinity : times;
    this.#loopBegan = tick;
  }

  /** A loop that takes no time is not repeated. */
  closeLoop(tick: number): void {
    if (this.#loopsLeft === 0 || tick === this.#loopBegan) return;
    this.next = this.#loopNext;
    this.wait = this.#loopWait;
    this.#loopsLeft--;
    this.#loopBegan = tick;
  }
}

export class Sequencer {
  readonly #cursors: readonly Cursor[];
  #beat = USUAL_BEAT;
  #tick = 0;
  #passBegan = 0;
  /** Samples until more events are due. */
  #wait = 0;

  constructor(private readonly song: Song, private readonly synthesizer: Synthesizer) {
    this.#cursors = tracksForFm(song).map((track) => new Cursor(track));
  }

  addTo(output: Float32Array, length: number): void {
    for (let at = 0; at < length;) {
      while (this.#wait <= 0) this.#wait += this.#playDueEvents();
      const count = Math.min(length - at, Math.ceil(this.#wait));
      this.synthesizer.addTo(output, at, at += count);
      this.#wait -= count;
    }
  }

  /** Gives the samples until the next. That is at least one for each event, so no tempo can swamp the machine. */
  #playDueEvents(): number {
    let events = 0, ticks = Infinity;
    for (const cursor of this.#cursors) for (; cursor.wait === 0; events++) this.#playEvent(cursor);
    for (const cursor of this.#cursors) ticks = Math.min(ticks, cursor.wait);
    if (ticks === Infinity) return this.#startAgain();
    for (const cursor of this.#cursors) cursor.wait -= ticks;
    this.#tick += ticks;
    return Math.max(events, ticks / this.song.ticksPerBeat * this.#beat * SAMPLE_RATE / 1e6);
  }

  #startAgain(): number {
    this.synthesizer.releaseAll();
    if (this.#tick === this.#passBegan) return Infinity;
    this.#passBegan = this.#tick;
    this.#beat = USUAL_BEAT;
    for (const cursor of this.#cursors) cursor.rewind();
    return 0;
  }

  #playEvent(cursor: Cursor): void {
    const { track, next } = cursor, status = track.status[next], value = track.value[next], kind = kindOf(status);
    cursor.moveTo(next + 1);
    if (kind === Message.Tempo) this.#beat = value;
    else if (kind === Message.Controller) this.#control(cursor, status, track.subject[next], value);
    else if (kind !== Message.Program || !cursor.hasOwnPrograms) {
      this.synthesizer.receive(status, track.subject[next], value);
    }
  }

  #control(cursor: Cursor, status: number, controller: number, value: number): void {
    const { synthesizer } = this, tick = this.#tick, endsLoop = value === LOOP_END_VALUE;
    if (controller === Emidi.Program) synthesizer.receive(Message.Program | channelOf(status), 0, value);
    else if (controller === Emidi.Volume) synthesizer.receive(status, Controller.Volume, value);
    else if (controller === Emidi.TrackLoopStart) cursor.markLoop(value, tick);
    else if (controller === Emidi.TrackLoopEnd && endsLoop) cursor.closeLoop(tick);
    else if (controller === Emidi.SongLoopStart) this.#cursors.forEach((each) => each.markLoop(value, tick));
    else if (controller === Emidi.SongLoopEnd && endsLoop) this.#cursors.forEach((each) => each.closeLoop(tick));
    else if (controller !== Controller.Volume || !cursor.hasOwnVolumes) synthesizer.receive(status, controller, value);
  }
}

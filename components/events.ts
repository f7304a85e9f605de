/** What a tic asks of the world outside: sounds and messages. The simulation never learns what became of them. */

export const EventKind = {
  /** Play sound `value` at `source`, or everywhere if that is NONE. */
  Sound: 0,
  /** The same, unless that sound is already playing. */
  SoundOnce: 1,
  /** Stop sound `value`: only the copy at `source`, unless that is NONE. */
  StopSound: 2,
  StopAllSounds: 3,
  /** Set the echo to `value`. */
  Reverb: 4,
  /** Show quote `value`. */
  Quote: 5,
  /** A script's `debug` statement ran with `value`. */
  Debug: 6,
  /** Keep sound `value` going at `source`, starting it again whenever it ends, until a `StopSound` names both. */
  Ambience: 7,
} as const;

export interface GameEvent {
  kind: number;
  value: number;
  /** An entity, or NONE. */
  source: number;
  /** The one player that it is for, or NONE for all. */
  listener: number;
  /** Where the source was at the time. */
  x: number;
  y: number;
  z: number;
}

/** The events of the last tic. Their records are used again in the next, so copy what must last. */
export class EventLog implements Iterable<Readonly<GameEvent>> {
  readonly #pool: GameEvent[] = [];
  #length = 0;

  get length(): number {
    return this.#length;
  }

  clear(): void {
    this.#length = 0;
  }

  /** Appends a record for the caller to fill in. */
  append(): GameEvent {
    if (this.#length === this.#pool.length) {
      this.#pool.push({ kind: 0, value: 0, source: 0, listener: 0, x: 0, y: 0, z: 0 });
    }
    return this.#pool[this.#length++];
  }

  *[Symbol.iterator](): Iterator<Readonly<GameEvent>> {
    for (let index = 0; index < this.#length; index++) yield this.#pool[index];
  }
}

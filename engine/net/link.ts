/** What network code needs of the outside: a link that keeps order, and a clock. Tests pass in simulated ones. */

export type Packet = string | Uint8Array;

export interface Link {
  send(packet: Packet): void;
  /** What was sent before still arrives. */
  close(): void;
}

/** Hears the far end of a link. */
export interface Listener {
  receive(packet: Packet): void;
  closed(): void;
}

/** Makes a new link, which may be sent to at once. The listener is not called before this returns. */
export type Dial = (listener: Listener) => Link;

/** In milliseconds. */
export interface Clock {
  now(): number;
  after(delay: number, work: () => void): void;
}

export const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  after: (delay, work) => void setTimeout(work, delay),
};

/** 96 random bits, for a room's name or the key to a seat. */
export function unguessableName(): string {
  return crypto.getRandomValues(new Uint8Array(12)).toHex();
}

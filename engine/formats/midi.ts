/** Standard MIDI files, kept down to what a synthesizer needs: channel messages and the tempo. */
import { ByteReader } from "./byte_reader.ts";
import { latin1, startsWith, wrongKind } from "./file_kind.ts";
import { InputError } from "./input_error.ts";

const SONG_BYTE_LIMIT = 1 << 22;
const TRACK_LIMIT = 256;

/** The high half of a status byte, whose low half is the channel. The last two are our own, for meta events. */
export const Message = {
  NoteOff: 0x80,
  NoteOn: 0x90,
  Controller: 0xb0,
  Program: 0xc0,
  Pressure: 0xd0,
  PitchBend: 0xe0,
  /** Its `value` is the microseconds in a beat. */
  Tempo: 0x10,
  End: 0x20,
} as const;

const Status = { First: 0x80, System: 0xf0, SystemMore: 0xf7, Meta: 0xff } as const;
const Meta = { End: 0x2f, Tempo: 0x51 } as const;
const CHUNK_HEADER_BYTES = 8;
const RIFF_HEADER_BYTES = 20;
const SMPTE_TIME = 0x8000;

/** Columns, by event. The last event is always `End`. */
export interface Track {
  /** Ticks since the event before. */
  readonly delay: Float64Array;
  readonly status: Uint8Array;
  /** A note's key, or a controller's number. 0 for other messages. */
  readonly subject: Uint8Array;
  /** A velocity, a controller's setting, a program, a 14-bit bend or a tempo. */
  readonly value: Uint32Array;
}

export interface Song {
  readonly ticksPerBeat: number;
  readonly tracks: readonly Track[];
}

export const kindOf = (status: number): number => status & 0xf0;
export const channelOf = (status: number): number => status & 0x0f;

/** A track that is cut short or turns to nonsense ends there. */
function readTrack(bytes: Uint8Array): Track {
  const delays: number[] = [], statuses: number[] = [], subjects: number[] = [], values: number[] = [];
  let at = 0, delay = 0, running = 0;
  const data = (): number => bytes[at++] & 0x7f;
  function quantity(): number {
    let total = data();
    for (let length = 1; length < 4 && bytes[at - 1] > 0x7f; length++) total = total << 7 | data();
    return total;
  }
  function add(status: number, subject: number, value: number): void {
    delays.push(delay);
    statuses.push(status);
    subjects.push(subject);
    values.push(value);
    delay = 0;
  }
  while (at < bytes.length) {
    const pause = quantity(), status = bytes[at] >= Status.First ? bytes[at++] : running;
    if (status === 0 || at >= bytes.length) break;
    if (status > Status.System && status !== Status.SystemMore && status !== Status.Meta) break;
    delay += pause;
    if (status >= Status.System) {
      const meta = status === Status.Meta ? data() : undefined, length = quantity();
      if (meta === Meta.End) break;
      if (meta === Meta.Tempo && length === 3) {
        add(Message.Tempo, 0, bytes[at] << 16 | bytes[at + 1] << 8 | bytes[at + 2]);
      }
      at += length;
      continue;
    }
    const kind = kindOf(running = status), first = data();
    if (kind === Message.Program || kind === Message.Pressure) add(status, 0, first);
    else if (kind === Message.PitchBend) add(status, 0, first | data() << 7);
    else add(status, first, data());
  }
  add(Message.End, 0, 0);
  return {
    delay: Float64Array.from(delays),
    status: Uint8Array.from(statuses),
    subject: Uint8Array.from(subjects),
    value: Uint32Array.from(values),
  };
}

/** Reads a MIDI file, bare or in the RIFF wrapping that Windows gives it. */
export function readMidi(file: Uint8Array, name: string): Song {
  const bytes = startsWith(file, "RIFF") ? file.subarray(RIFF_HEADER_BYTES) : file;
  if (!startsWith(bytes, "MThd")) throw new InputError(name, wrongKind(file, "a MIDI song", "no MThd signature"));
  if (bytes.length > SONG_BYTE_LIMIT) throw new InputError(name, `the song is larger than ${SONG_BYTE_LIMIT} bytes`);
  const reader = new ByteReader(bytes, name), tracks: Track[] = [];
  function nextChunk(): [kind: string, body: Uint8Array] {
    const kind = latin1(reader.take(4, "a chunk")), length = reader.view(4, "a chunk").getUint32(0);
    return [kind, reader.take(Math.min(length, reader.remaining), "a chunk")];
  }
  const ticksPerBeat = new ByteReader(nextChunk()[1], name).view(6, "the header").getUint16(4);
  if (ticksPerBeat === 0 || ticksPerBeat >= SMPTE_TIME) throw new InputError(name, "the song is not timed in beats");
  while (reader.remaining >= CHUNK_HEADER_BYTES) {
    const [kind, body] = nextChunk();
    if (kind === "MTrk") tracks.push(readTrack(body));
    if (tracks.length > TRACK_LIMIT) throw new InputError(name, `the song has more than ${TRACK_LIMIT} tracks`);
  }
  if (tracks.length === 0) throw new InputError(name, "the song has no tracks");
  return { ticksPerBeat, tracks };
}

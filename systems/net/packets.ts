/** The protocol's binary packets. The first byte is the kind, and numbers are little-endian. */
import { Button, type Input } from "../../components/input.ts";
import { MAX_PLAYERS } from "../../components/player.ts";
import { joinBytes } from "../../engine/formats/byte_reader.ts";
import { InputError } from "../../engine/formats/input_error.ts";

export const PacketKind = { Move: 1, Frames: 2, Snapshot: 3 } as const;
export const SNAPSHOT_LIMIT = 1 << 20;

const MOVE_BYTES = 12;
const FRAME_HEAD_BYTES = 5;
const SNAPSHOT_HEAD_BYTES = 7;
/** No player may stop the game for the others, and only the relay says who has left. */
const BARRED_BUTTONS = Button.Pause | Button.Quit | Button.SaveRequest;

/** An input with its sender's count, 16 bits wide, by which the sender learns that it has been played. */
export interface Move extends Input {
  readonly serial: number;
}

/** One tic of a match, as the relay has settled it. */
export interface Frame {
  readonly number: number;
  /** By seat. An empty seat has none. */
  readonly moves: readonly (Move | undefined)[];
}

export interface Snapshot {
  /** How many frames have been played. */
  readonly frames: number;
  /** How many of them have passed since the level ended. */
  readonly restTics: number;
  /** A save, deflated. */
  readonly packed: Uint8Array;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

function putMove(view: DataView, at: number, move: Move): void {
  view.setUint16(at, move.serial, true);
  view.setInt8(at + 2, move.turn);
  view.setInt8(at + 3, move.pitch);
  view.setInt16(at + 4, move.pushX, true);
  view.setInt16(at + 6, move.pushY, true);
  view.setInt32(at + 8, move.buttons, true);
}

function getMove(view: DataView, at: number): Move {
  return {
    serial: view.getUint16(at, true),
    turn: view.getInt8(at + 2),
    pitch: view.getInt8(at + 3),
    pushX: view.getInt16(at + 4, true),
    pushY: view.getInt16(at + 6, true),
    buttons: view.getInt32(at + 8, true) & ~BARRED_BUTTONS,
  };
}

/** It names no seat: a move is its sender's, whatever it holds. */
export function writeMove(move: Move): Uint8Array {
  const bytes = new Uint8Array(1 + MOVE_BYTES);
  bytes[0] = PacketKind.Move;
  putMove(viewOf(bytes), 1, move);
  return bytes;
}

export function readMove(bytes: Uint8Array): Move {
  if (bytes[0] !== PacketKind.Move || bytes.length !== 1 + MOVE_BYTES) throw new InputError("packet", "it is no move");
  return getMove(viewOf(bytes), 1);
}

/** The kind, the frame's number, a bit for each seat that is taken, and those seats' moves. */
export function writeFrame({ number, moves }: Frame): Uint8Array {
  const made = moves.filter((move) => move !== undefined);
  const bytes = new Uint8Array(1 + FRAME_HEAD_BYTES + made.length * MOVE_BYTES), view = viewOf(bytes);
  bytes[0] = PacketKind.Frames;
  view.setUint32(1, number, true);
  bytes[FRAME_HEAD_BYTES] = moves.reduce((taken, move, seat) => move ? taken | 1 << seat : taken, 0);
  made.forEach((move, index) => putMove(view, 1 + FRAME_HEAD_BYTES + index * MOVE_BYTES, move));
  return bytes;
}

/** A packet may be several of `writeFrame`'s, end to end. */
export function* readFrames(bytes: Uint8Array): Generator<Frame> {
  const view = viewOf(bytes);
  for (let at = 0; at < bytes.length;) {
    const number = view.getUint32(at + 1, true), taken = bytes[at + FRAME_HEAD_BYTES], moves: (Move | undefined)[] = [];
    at += 1 + FRAME_HEAD_BYTES;
    for (let seat = 0; seat < MAX_PLAYERS; seat++) {
      moves.push(taken >> seat & 1 ? getMove(view, at) : undefined);
      if (moves[seat]) at += MOVE_BYTES;
    }
    yield { number, moves };
  }
}

export function writeSnapshot({ frames, restTics, packed }: Snapshot): Uint8Array {
  const head = new Uint8Array(SNAPSHOT_HEAD_BYTES), view = viewOf(head);
  head[0] = PacketKind.Snapshot;
  view.setUint32(1, frames, true);
  view.setUint16(5, restTics, true);
  return joinBytes([head, packed]);
}

export function readSnapshot(bytes: Uint8Array): Snapshot {
  if (bytes.length < SNAPSHOT_HEAD_BYTES || bytes.length > SNAPSHOT_LIMIT) {
    throw new InputError("snapshot", `it must have ${SNAPSHOT_HEAD_BYTES} to ${SNAPSHOT_LIMIT} bytes`);
  }
  const view = viewOf(bytes), packed = bytes.subarray(SNAPSHOT_HEAD_BYTES);
  return { frames: view.getUint32(1, true), restTics: view.getUint16(5, true), packed };
}

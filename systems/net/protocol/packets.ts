/** The protocol's binary packets. The first byte is the kind, and numbers are little-endian. */
import { Button, type Input } from "../../../components/input.ts";
import { MAX_PLAYERS } from "../../../components/player.ts";
import { ByteReader } from "../../../engine/formats/byte_reader.ts";
import { integerBytes, joinBytes } from "../../../engine/formats/byte_writer.ts";
import { InputError } from "../../../engine/formats/input_error.ts";

export const PacketKind = { Move: 1, Frame: 2, Snapshot: 3, Block: 4 } as const;
export const SNAPSHOT_LIMIT = 1 << 20;
export const INPUT_BYTES = 10;

const MOVE_BYTES = INPUT_BYTES + 2;
const FRAME_HEAD_BYTES = 6;
/** No player may stop the game for the others, and only the relay says who has left. */
const BARRED_BUTTONS = Button.Pause | Button.Quit | Button.SaveRequest;

/** An input with its sender's count, 16 bits wide, by which the sender learns that it has been played. */
export interface Move extends Input {
  readonly serial: number;
}

/** By seat. An empty seat has none. */
export type Moves<Kind extends Input = Input> = readonly (Kind | undefined)[];

/** One tic of a match, as the relay has settled it. */
export interface Frame<Kind extends Input = Move> {
  readonly number: number;
  readonly moves: Moves<Kind>;
}

/** A stretch of a match's log. */
export interface Block {
  readonly firstFrame: number;
  readonly frames: number;
  readonly packed: Uint8Array;
}

export interface Snapshot {
  /** How many frames had been played. */
  readonly frames: number;
  /** A save, deflated. */
  readonly packed: Uint8Array;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** A reader of what follows the kind. */
function bodyOf(bytes: Uint8Array, name: string): ByteReader {
  return new ByteReader(bytes.subarray(1), name);
}

export function putInput(view: DataView, at: number, input: Input): void {
  view.setInt8(at, input.turn);
  view.setInt8(at + 1, input.pitch);
  view.setInt16(at + 2, input.pushX, true);
  view.setInt16(at + 4, input.pushY, true);
  view.setInt32(at + 6, input.buttons, true);
}

/** The log keeps no serials, so its moves have 0. */
export function getInput(view: DataView, at: number, serial: number = 0): Move {
  return {
    serial,
    turn: view.getInt8(at),
    pitch: view.getInt8(at + 1),
    pushX: view.getInt16(at + 2, true),
    pushY: view.getInt16(at + 4, true),
    buttons: view.getInt32(at + 6, true) & ~BARRED_BUTTONS,
  };
}

function putMove(view: DataView, at: number, move: Move): void {
  view.setUint16(at, move.serial, true);
  putInput(view, at + 2, move);
}

const getMove = (view: DataView, at: number): Move => getInput(view, at + 2, view.getUint16(at, true));

/** A bit for each seat that is taken. */
export function takenSeats(moves: Moves): number {
  return moves.reduce((taken, move, seat) => move ? taken | 1 << seat : taken, 0);
}

export function movesOfSeats(taken: number, read: (seat: number) => Move): Moves<Move> {
  const moves: (Move | undefined)[] = [];
  for (let seat = 0; seat < MAX_PLAYERS; seat++) moves.push(taken >> seat & 1 ? read(seat) : undefined);
  return moves;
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

/** The kind, the frame's number, the seats that are taken, and those seats' moves. */
export function writeFrame({ number, moves }: Frame): Uint8Array {
  const made = moves.filter((move) => move !== undefined);
  const bytes = new Uint8Array(FRAME_HEAD_BYTES + made.length * MOVE_BYTES), view = viewOf(bytes);
  bytes[0] = PacketKind.Frame;
  view.setUint32(1, number, true);
  bytes[FRAME_HEAD_BYTES - 1] = takenSeats(moves);
  made.forEach((move, index) => putMove(view, FRAME_HEAD_BYTES + index * MOVE_BYTES, move));
  return bytes;
}

export function readFrame(bytes: Uint8Array): Frame {
  if (bytes[0] !== PacketKind.Frame) throw new InputError("packet", "its kind is unknown");
  const body = bodyOf(bytes, "frame"), number = body.uint32("its number");
  return { number, moves: movesOfSeats(body.uint8("its seats"), () => getMove(body.view(MOVE_BYTES, "a move"), 0)) };
}

export function writeBlock({ firstFrame, frames, packed }: Block): Uint8Array {
  return joinBytes([Uint8Array.of(PacketKind.Block), integerBytes(firstFrame, 4), integerBytes(frames, 2), packed]);
}

export function readBlock(bytes: Uint8Array): Block {
  const body = bodyOf(bytes, "log"), firstFrame = body.uint32("its first frame"), frames = body.uint16("its length");
  return { firstFrame, frames, packed: body.take(body.remaining, "its frames") };
}

export function writeSnapshot({ frames, packed }: Snapshot): Uint8Array {
  return joinBytes([Uint8Array.of(PacketKind.Snapshot), integerBytes(frames, 4), packed]);
}

export function readSnapshot(bytes: Uint8Array): Snapshot {
  if (bytes.length > SNAPSHOT_LIMIT) throw new InputError("snapshot", `it may have at most ${SNAPSHOT_LIMIT} bytes`);
  const body = bodyOf(bytes, "snapshot"), frames = body.uint32("its frame");
  return { frames, packed: body.take(body.remaining, "its save") };
}

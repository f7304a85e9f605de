/** Every move of a match. The relay and each peer keep one, and all that happens in the match follows from it. */
import { deflateSync } from "fflate";
import { TICS_PER_SECOND } from "../../../components/game.ts";
import { MAX_PLAYERS } from "../../../components/player.ts";
import { InputError } from "../../../engine/formats/input_error.ts";
import { inflateWithin } from "./inflate.ts";
import {
  type Block,
  type Frame,
  getInput,
  INPUT_BYTES,
  type Moves,
  movesOfSeats,
  putInput,
  takenSeats,
} from "./packets.ts";

/** Six hours. The run of so long a match is still within a run's limits. */
export const LONGEST_MATCH = 6 * 3600 * TICS_PER_SECOND;
export const BLOCK_FRAMES = 1024;

/** The seats that are taken, and then every seat's input. */
const ROW_BYTES = 1 + MAX_PLAYERS * INPUT_BYTES;
const BLOCK_BYTES = BLOCK_FRAMES * ROW_BYTES;

/** A block holds the first byte of every row, then the second, and so on: like bytes lie together and deflate well. */
export class FrameLog {
  frames = 0;
  /** What the full blocks take, deflated. */
  bytes = 0;

  private readonly full: Uint8Array[] = [];
  private open: Uint8Array = new Uint8Array(BLOCK_BYTES);
  /** The full block that was last read. */
  private inflated: { readonly index: number; readonly columns: Uint8Array } | undefined;
  private readonly row = new Uint8Array(ROW_BYTES);
  private readonly rowView = new DataView(this.row.buffer);

  append({ number, moves }: Frame): void {
    const { row, rowView, open } = this, place = number % BLOCK_FRAMES;
    if (number !== this.frames || number >= LONGEST_MATCH) throw new InputError("frame", "it is out of order");
    row.fill(0)[0] = takenSeats(moves);
    moves.forEach((move, seat) => move && putInput(rowView, 1 + seat * INPUT_BYTES, move));
    for (let column = 0; column < ROW_BYTES; column++) open[column * BLOCK_FRAMES + place] = row[column];
    if (++this.frames % BLOCK_FRAMES === 0) this.close(this.packOpen());
  }

  /** Takes a block of another log, in place of whatever part of it is here. */
  appendBlock({ firstFrame, frames, packed }: Block): void {
    const end = firstFrame + frames, isNext = firstFrame === this.full.length * BLOCK_FRAMES && end > this.frames;
    if (!isNext || frames > BLOCK_FRAMES || end > LONGEST_MATCH) throw new InputError("log", "a block is out of order");
    const columns = inflateWithin(packed, BLOCK_BYTES, "log");
    if (columns.length < BLOCK_BYTES) throw new InputError("log", "a block is cut short");
    this.open = columns;
    this.frames = end;
    if (frames === BLOCK_FRAMES) this.close(packed);
  }

  /** The block that holds a frame. */
  blockAt(frame: number): Block {
    const index = Math.floor(frame / BLOCK_FRAMES), firstFrame = index * BLOCK_FRAMES;
    const frames = Math.min(BLOCK_FRAMES, this.frames - firstFrame);
    return { firstFrame, frames, packed: this.full[index] ?? this.packOpen() };
  }

  movesAt(frame: number): Moves {
    const { row, rowView } = this, columns = this.columnsOf(Math.floor(frame / BLOCK_FRAMES));
    const place = frame % BLOCK_FRAMES;
    for (let column = 0; column < ROW_BYTES; column++) row[column] = columns[column * BLOCK_FRAMES + place];
    return movesOfSeats(row[0], (seat) => getInput(rowView, 1 + seat * INPUT_BYTES));
  }

  private columnsOf(index: number): Uint8Array {
    if (index === this.full.length) return this.open;
    if (this.inflated?.index !== index) {
      this.inflated = { index, columns: inflateWithin(this.full[index], BLOCK_BYTES, "log") };
    }
    return this.inflated.columns;
  }

  private packOpen(): Uint8Array {
    return deflateSync(this.open, { level: 3 });
  }

  private close(packed: Uint8Array): void {
    this.full.push(packed);
    this.bytes += packed.length;
    this.open.fill(0);
  }
}

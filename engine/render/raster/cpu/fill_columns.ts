/**
 * Fills an upright piece, in which depth, shade and the texel's column are the same all down a column.
 *
 * On a large picture a texel covers many rows. So eight columns at a time note only the rows at which their colour
 * changes, a byte each, and one sweep down those notes writes whole words.
 */
import { NONE } from "../../../formats/columns.ts";
import { PaintFlag } from "../../scene/paint.ts";
import { SIZE_LIMIT } from "../../scene/scene.ts";
import { type Piece, shadeTableAt, STEPPING, wrap } from "./piece.ts";

const { FRACTION_BITS, FIXED_ONE, OFF_SCREEN, SLOWEST_RATE } = STEPPING;

const LANE_BITS = 3;
const LANES = 1 << LANE_BITS;
/** In place of a lane: the column is drawn at once. */
const NO_LANE = -1;
/** Keeps a clamped coordinate inside its last texel. */
const JUST_INSIDE = 1 / 1024;

export function isUpright(piece: Piece): boolean {
  return piece.nearness.perRow === 0 && piece.u.perRow === 0;
}

/** For each row and lane, the bits that differ from the row above. All 0 between sweeps. */
class Changes {
  readonly bytes = new Uint8Array((SIZE_LIMIT + 1) * LANES);
  readonly words = new Int32Array(this.bytes.buffer);
}

/** A walk down one column, in fixed point: the next row to stop at and the texel's row, and how each moves on. */
const Trace = { NextRow: 0, RowStep: 1, Place: 2, PlaceStep: 3 } as const;

export class ColumnFiller {
  private readonly trace = new Int32Array(4);
  private readonly colors = new Changes();
  /** A mask's byte is 255 where its column is painted. */
  private readonly masks = new Changes();
  /** The rows that have notes, and those within which no column starts or ends. */
  private first = 0;
  private end = 0;
  private innerFirst = 0;
  private innerEnd = 0;
  /** The two words of colours and of masks at the row that the sweep has reached. */
  private readonly reached = new Int32Array(4);

  constructor(private readonly piece: Piece) {}

  fill(): void {
    const { piece } = this;
    for (let x = piece.left; x < piece.right; x += LANES) {
      const lanes = Math.min(LANES, piece.right - x);
      this.first = this.innerEnd = piece.endRow;
      this.end = this.innerFirst = piece.firstRow;
      for (let lane = 0; lane < lanes; lane++) this.noteColumn(x + lane, lane);
      const { first, end, innerFirst, innerEnd } = this;
      if (first >= end) continue;
      this.reached[0] =
        this.reached[1] =
        this.reached[2] =
        this.reached[3] =
          0;
      if (lanes === LANES && piece.isSolid && innerFirst + 1 < innerEnd) {
        this.sweepMasked(x, first, innerFirst + 1);
        this.sweepSolid(x, innerFirst + 1, innerEnd);
        this.sweepMasked(x, innerEnd, end);
      } else this.sweepMasked(x, first, end);
      this.colors.words.fill(0, 2 * first, 2 * end + 2);
      this.masks.words.fill(0, 2 * first, 2 * end + 2);
    }
  }

  /** On a small picture the colour changes at most rows, so notes would only add work. */
  fillPlainly(): void {
    for (let x = this.piece.left; x < this.piece.right; x++) this.noteColumn(x, NO_LANE);
  }

  private noteColumn(x: number, lane: number): void {
    const { piece } = this, { nearness, u, v, top, bottom, firstRow, endRow } = piece;
    const topRow = top.y + top.slope * (x - top.x), bottomRow = bottom.y + bottom.slope * (x - bottom.x);
    const first = topRow > firstRow ? topRow < endRow ? Math.ceil(topRow) | 0 : endRow : firstRow;
    const end = bottomRow > first ? bottomRow < endRow ? Math.ceil(bottomRow) | 0 : endRow : first;
    this.innerFirst = Math.max(this.innerFirst, first);
    this.innerEnd = Math.min(this.innerEnd, end);
    if (first === end) return;
    this.first = Math.min(this.first, first);
    this.end = Math.max(this.end, end);

    const across = x - piece.originX, depth = 1 / (nearness.atOrigin + nearness.perColumn * across);
    const isClamped = (piece.flags & PaintFlag.Clamped) !== 0;
    const column = wrap(Math.floor((u.atOrigin + u.perColumn * across) * depth) | 0, piece.width, isClamped);
    const texels = piece.texels + column * piece.stride | 0,
      table = shadeTableAt(piece, Math.floor(depth * piece.fog) | 0);
    let from = (v.atOrigin + v.perColumn * across + v.perRow * (first - piece.originY)) * depth;
    let rate = v.perRow * depth;
    if (isClamped) {
      const last = piece.height - JUST_INSIDE, to = from + rate * (end - 1 - first);
      from = from > 0 ? from < last ? from : last : 0;
      rate = end - first > 1 ? ((to > 0 ? to < last ? to : last : 0) - from) / (end - 1 - first) : 0;
    }

    if (lane === NO_LANE) {
      return this.drawColumn(x, first, end, texels, table, Math.floor(from * FIXED_ONE) | 0, rate * FIXED_ONE | 0);
    }

    // Step by a texel or by a pixel, whichever is longer on the screen.
    const isMagnified = Math.abs(rate) < 1, toBorder = rate < 0 ? from - Math.floor(from) : Math.floor(from) + 1 - from;
    const { trace } = this, texelHeight = FIXED_ONE / (Math.abs(rate) + SLOWEST_RATE);
    const firstStep = texelHeight * toBorder;
    trace[Trace.RowStep] = isMagnified ? texelHeight < OFF_SCREEN ? texelHeight + 0.5 : OFF_SCREEN : FIXED_ONE;
    trace[Trace.NextRow] = (first + 1 << FRACTION_BITS) +
      (isMagnified ? firstStep < OFF_SCREEN ? firstStep : OFF_SCREEN : 0);
    trace[Trace.PlaceStep] = (isMagnified ? rate < 0 ? -1 : 1 : rate) * FIXED_ONE;
    trace[Trace.Place] = Math.floor(from * FIXED_ONE);
    this.noteColors(lane, first, end, texels, table);
    if (piece.hole !== NONE) this.noteHoles(lane, first, end, texels);
    else this.masks.bytes[first * LANES + lane] = this.masks.bytes[end * LANES + lane] = 255;
  }

  private drawColumn(
    x: number,
    first: number,
    end: number,
    texels: number,
    table: number,
    place: number,
    step: number,
  ): void {
    const { bytes, indices, pitch, rowMask, hole, blend, isSolid } = this.piece, stop = Math.imul(end, pitch);
    let at = Math.imul(first, pitch) + x | 0;
    if (isSolid) {
      for (; at < stop; at = at + pitch | 0, place = place + step | 0) {
        indices[at] = bytes[table + bytes[texels + (place >> FRACTION_BITS & rowMask) | 0] | 0];
      }
    }
    for (; at < stop; at = at + pitch | 0, place = place + step | 0) {
      const texel = bytes[texels + (place >> FRACTION_BITS & rowMask) | 0];
      if (texel === hole) continue;
      const color = bytes[table + texel | 0];
      indices[at] = blend === 0 ? color : bytes[blend + (indices[at] << 8) + color | 0];
    }
  }

  private noteColors(lane: number, first: number, end: number, texels: number, table: number): void {
    const { trace } = this, { bytes, rowMask } = this.piece, notes = this.colors.bytes, stop = end << FRACTION_BITS;
    const rowStep = trace[Trace.RowStep], placeStep = trace[Trace.PlaceStep];
    let next = trace[Trace.NextRow], place = trace[Trace.Place], above = 0;
    for (let y = first;; y = next >> FRACTION_BITS, next = next + rowStep | 0, place = place + placeStep | 0) {
      const color = bytes[table + bytes[texels + (place >> FRACTION_BITS & rowMask) | 0] | 0];
      notes[y << LANE_BITS | lane] = above ^ color;
      above = color;
      if (next >= stop) return;
    }
  }

  private noteHoles(lane: number, first: number, end: number, texels: number): void {
    const { trace } = this,
      { bytes, rowMask, hole } = this.piece,
      notes = this.masks.bytes,
      stop = end << FRACTION_BITS;
    const rowStep = trace[Trace.RowStep], placeStep = trace[Trace.PlaceStep];
    let next = trace[Trace.NextRow], place = trace[Trace.Place], above = 0;
    for (let y = first;; y = next >> FRACTION_BITS, next = next + rowStep | 0, place = place + placeStep | 0) {
      const mask = bytes[texels + (place >> FRACTION_BITS & rowMask) | 0] === hole ? 0 : 255;
      if (mask !== above) notes[y << LANE_BITS | lane] = 255;
      above = mask;
      if (next >= stop) break;
    }
    notes[end << LANE_BITS | lane] = above;
  }

  private sweepSolid(x: number, first: number, end: number): void {
    const { reached } = this, changes = this.colors.words, { words, pitch } = this.piece;
    let left = reached[0], right = reached[1];
    for (let note = 2 * first, at = first * pitch + x | 0; note < 2 * end; note += 2, at = at + pitch | 0) {
      words.setInt32(at, left ^= changes[note], true);
      words.setInt32(at + 4 | 0, right ^= changes[note + 1], true);
    }
    reached[0] = left;
    reached[1] = right;
  }

  private sweepMasked(x: number, first: number, end: number): void {
    const { reached } = this, colorChanges = this.colors.words, maskChanges = this.masks.words;
    const { bytes, words, pitch, blend, right } = this.piece;
    for (let half = 0; half < 2 && x + 4 * half < right; half++) {
      let colors = reached[half], mask = reached[2 + half], at = first * pitch + x + 4 * half | 0;
      for (let note = 2 * first + half; note < 2 * end; note += 2, at = at + pitch | 0) {
        colors ^= colorChanges[note];
        mask ^= maskChanges[note];
        if (mask === 0) continue;
        const behind = words.getInt32(at, true);
        const front = blend === 0 ? colors : blendWords(bytes, blend, behind, colors);
        words.setInt32(at, behind & ~mask | front & mask, true);
      }
      reached[half] = colors;
      reached[2 + half] = mask;
    }
  }
}

function blendWords(bytes: Uint8Array, blend: number, behind: number, front: number): number {
  return bytes[blend + (behind << 8 & 0xff00 | front & 255) | 0] |
    bytes[blend + (behind & 0xff00 | front >> 8 & 255) | 0] << 8 |
    bytes[blend + (behind >> 8 & 0xff00 | front >> 16 & 255) | 0] << 16 |
    bytes[blend + (behind >> 16 & 0xff00 | front >>> 24) | 0] << 24;
}

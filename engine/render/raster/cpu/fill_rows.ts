/** Fills an opaque floor, ceiling or slope, row by row. */
import { floorLog2 } from "../../scene/powers.ts";
import { type Piece, shadeTableAt, STEPPING } from "./piece.ts";

const { FRACTION_BITS, FIXED_ONE, OFF_SCREEN, SLOWEST_RATE } = STEPPING;

/** A row is filled by runs if it is at least this long, and crosses at most this many texels a pixel. */
const SHORTEST_FOR_RUNS = 24;
const FASTEST_FOR_RUNS = 1 / 3;
/** Runs are written this many pixels at a time, and so may spill into the next run's place. */
const SPILL = 8;
const EVERY_BYTE = 0x01010101;

/** Whether a piece is opaque and repeats at powers of two, so that its coordinates can wrap by masking. */
export function fitsRows({ flags, width, height, stride }: Piece): boolean {
  return flags === 0 && stride === height && (width & (width - 1)) === 0;
}

export class RowFiller {
  /** For `fillRuns`: the texel at the first pixel, and its change from pixel to pixel. */
  private u = 0;
  private v = 0;
  private uRate = 0;
  private vRate = 0;
  private readonly piece: Piece;

  constructor(piece: Piece) {
    this.piece = piece;
  }

  fill(): void {
    if (this.piece.nearness.perColumn === 0) return this.fillLevel();
    for (let y = this.piece.firstRow; y < this.piece.endRow; y++) this.fillSloped(y);
  }

  /** Each coordinate is kept in the top bits of a word, so that it repeats by overflowing. */
  private fillLevel(): void {
    const { piece } = this, { bytes, indices, texels, width, height, nearness, u, v } = piece;
    const rowBits = floorLog2(height), columnShift = 32 - floorLog2(width), rowShift = 32 - rowBits;
    const uScale = width === 1 ? 0 : 2 ** 32 / width, vScale = height === 1 ? 0 : 2 ** 32 / height;
    for (let y = piece.firstRow; y < piece.endRow; y++) {
      piece.findRow(y);
      const rowStart = Math.imul(y, piece.pitch), end = rowStart + piece.rowRight | 0;
      const down = y - piece.originY, depth = 1 / (nearness.atOrigin + nearness.perRow * down);
      const uRate = u.perColumn * depth, uAtOrigin = (u.atOrigin + u.perRow * down) * depth;
      const vRate = v.perColumn * depth, vAtOrigin = (v.atOrigin + v.perRow * down) * depth;
      const table = shadeTableAt(piece, Math.floor(depth * piece.fog) | 0);
      let at = rowStart + piece.rowLeft | 0;
      if (end - at >= SHORTEST_FOR_RUNS && Math.abs(uRate) + Math.abs(vRate) < FASTEST_FOR_RUNS) {
        this.u = uAtOrigin + uRate * (piece.rowLeft - piece.originX);
        this.v = vAtOrigin + vRate * (piece.rowLeft - piece.originX);
        this.uRate = uRate;
        this.vRate = vRate;
        at = this.fillRuns(at, end, table);
      }
      const across = at - rowStart - piece.originX, columnStep = uRate * uScale | 0, rowStep = vRate * vScale | 0;
      let column = (uAtOrigin + uRate * across) * uScale | 0, row = (vAtOrigin + vRate * across) * vScale | 0;
      for (; at < end; at++) {
        indices[at] = bytes[table + bytes[texels + (column >>> columnShift << rowBits | row >>> rowShift) | 0] | 0];
        column = column + columnStep | 0;
        row = row + rowStep | 0;
      }
    }
  }

  private fillSloped(y: number): void {
    const { piece } = this, { bytes, indices, texels, nearness, u, v } = piece;
    const rowBits = floorLog2(piece.height), columnMask = piece.width - 1, rowMask = piece.height - 1;
    piece.findRow(y);
    const down = y - piece.originY, across = piece.rowLeft - piece.originX, end = y * piece.pitch + piece.rowRight | 0;
    const nearStep = nearness.perColumn, uStep = u.perColumn, vStep = v.perColumn;
    let near = nearness.atOrigin + nearness.perRow * down + nearStep * across;
    let nearU = u.atOrigin + u.perRow * down + uStep * across, nearV = v.atOrigin + v.perRow * down + vStep * across;
    for (
      let at = y * piece.pitch + piece.rowLeft | 0;
      at < end;
      at++, near += nearStep, nearU += uStep, nearV += vStep
    ) {
      const depth = 1 / near,
        column = Math.floor(nearU * depth) & columnMask,
        row = Math.floor(nearV * depth) & rowMask;
      indices[at] = bytes[
        shadeTableAt(piece, Math.floor(depth * piece.fog) | 0) + bytes[texels + (column << rowBits | row) | 0] | 0
      ];
    }
  }

  /** Steps from one texel's border to the next rather than from pixel to pixel. Gives where it stopped, short of the end. */
  private fillRuns(start: number, end: number, table: number): number {
    const { piece, u, v, uRate, vRate } = this, { bytes, words, texels, height } = piece;
    const uLength = FIXED_ONE / (Math.abs(uRate) + SLOWEST_RATE),
      vLength = FIXED_ONE / (Math.abs(vRate) + SLOWEST_RATE);
    const uFirst = uLength * (uRate < 0 ? u - Math.floor(u) : Math.floor(u) + 1 - u);
    const vFirst = vLength * (vRate < 0 ? v - Math.floor(v) : Math.floor(v) + 1 - v);
    const uStride = uLength < OFF_SCREEN ? uLength + 0.5 | 0 : OFF_SCREEN;
    const vStride = vLength < OFF_SCREEN ? vLength + 0.5 | 0 : OFF_SCREEN;
    const columnStep = uRate < 0 ? -height : height, rowStep = vRate < 0 ? -1 : 1;
    const columnMask = (piece.width - 1) * height, rowMask = height - 1;
    const longest = Math.min(uStride, vStride) >> FRACTION_BITS, stop = end - longest - SPILL | 0;
    let nextColumnAt = uFirst < OFF_SCREEN ? uFirst | 0 : OFF_SCREEN;
    let nextRowAt = vFirst < OFF_SCREEN ? vFirst | 0 : OFF_SCREEN;
    let column = Math.imul(Math.floor(u) | 0, height), row = Math.floor(v) | 0, at = start;
    while (at < stop) {
      const color = bytes[table + bytes[texels + (column & columnMask | row & rowMask) | 0] | 0];
      for (let word = Math.imul(color, EVERY_BYTE), done = 0; done <= longest; done += SPILL) {
        words.setInt32(at + done | 0, word, true);
        words.setInt32(at + done + 4 | 0, word, true);
      }
      // Which border comes first cannot be predicted, so a mask chooses rather than a branch.
      const lead = nextColumnAt - nextRowAt | 0, ifColumn = lead >> 31;
      at = start + 1 + (nextRowAt + (lead & ifColumn) >> FRACTION_BITS) | 0;
      nextColumnAt = nextColumnAt + (uStride & ifColumn) | 0;
      column = column + (columnStep & ifColumn) | 0;
      nextRowAt = nextRowAt + (vStride & ~ifColumn) | 0;
      row = row + (rowStep & ~ifColumn) | 0;
    }
    return at;
  }
}

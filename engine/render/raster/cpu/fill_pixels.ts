/** Fills any piece, one pixel at a time, just as the compute shader does. The other fillers are short cuts. */
import { PaintFlag, SKY_DEPTH } from "../../scene/paint.ts";
import type { Frame } from "../frame.ts";
import { type Piece, shadeTableAt, wrap } from "./piece.ts";

export function fillPixels(piece: Piece, frame: Frame): void {
  const { bytes, nearness, u, v, texels, stride, width, height, blend, hole, flags } = piece, { indices } = frame;
  const isClamped = (flags & PaintFlag.Clamped) !== 0;
  const depths = flags & PaintFlag.Intangible ? undefined : frame.depth;
  for (let y = piece.firstRow; y < piece.endRow; y++) {
    piece.findRow(y);
    const down = y - piece.originY, rowStart = y * frame.width;
    for (let x = piece.rowLeft; x < piece.rowRight; x++) {
      const across = x - piece.originX;
      const depth = 1 / (nearness.atOrigin + nearness.perRow * down + nearness.perColumn * across);
      const column = Math.floor((u.atOrigin + u.perRow * down + u.perColumn * across) * depth) | 0;
      const row = Math.floor((v.atOrigin + v.perRow * down + v.perColumn * across) * depth) | 0;
      const texel = bytes[texels + wrap(column, width, isClamped) * stride + wrap(row, height, isClamped)];
      if (texel === hole) continue;
      const color = bytes[shadeTableAt(piece, Math.floor(depth * piece.fog) | 0) + texel], at = rowStart + x;
      indices[at] = blend === 0 ? color : bytes[blend + (indices[at] << 8) + color];
      if (depths === undefined) continue;
      depths[at] = flags & PaintFlag.Distant ? SKY_DEPTH : depth;
      frame.entities![at] = piece.entity;
    }
  }
}

/** Fills any piece, one pixel at a time, just as the compute shader does. The other fillers are short cuts. */
import { PaintFlag, SKY_DEPTH } from "../../scene/paint.ts";
import type { Frame } from "../frame.ts";
import { type Piece, shadeTableAt, wrap } from "./piece.ts";

export function fillPixels(piece: Piece, frame: Frame): void {
  const { bytes, nearness, u, v, texels, stride, width, height, blend, hole, flags } = piece, { indices } = frame;
  const isClamped = (flags & PaintFlag.Clamped) !== 0;
  const depths = flags & PaintFlag.Intangible ? undefined : frame.depth;
  const nearStep = nearness.perColumn, uStep = u.perColumn, vStep = v.perColumn, { fog } = piece;
  for (let y = piece.firstRow; y < piece.endRow; y++) {
    piece.findRow(y);
    const down = y - piece.originY, across = piece.rowLeft - piece.originX, end = y * piece.pitch + piece.rowRight | 0;
    let near = nearness.atOrigin + nearness.perRow * down + nearStep * across;
    let nearU = u.atOrigin + u.perRow * down + uStep * across, nearV = v.atOrigin + v.perRow * down + vStep * across;
    for (
      let at = y * piece.pitch + piece.rowLeft | 0;
      at < end;
      at++, near += nearStep, nearU += uStep, nearV += vStep
    ) {
      const depth = 1 / near;
      const column = wrap(Math.floor(nearU * depth) | 0, width, isClamped);
      const texel =
        bytes[texels + Math.imul(column, stride) + wrap(Math.floor(nearV * depth) | 0, height, isClamped) | 0];
      if (texel === hole) continue;
      const color = bytes[shadeTableAt(piece, Math.floor(depth * fog) | 0) + texel | 0];
      indices[at] = blend === 0 ? color : bytes[blend + (indices[at] << 8) + color];
      if (depths === undefined) continue;
      depths[at] = flags & PaintFlag.Distant ? SKY_DEPTH : depth;
      frame.entities![at] = piece.entity;
    }
  }
}

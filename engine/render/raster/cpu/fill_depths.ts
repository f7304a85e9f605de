import { PaintFlag, SKY_DEPTH } from "../../scene/paint.ts";
import type { Piece } from "./piece.ts";

/** Notes the depth and the entity of a solid piece, whose colours another filler has drawn. */
export function fillDepths(piece: Piece, depths: Float32Array, entities: Int16Array): void {
  const { nearness, flags, entity, pitch } = piece, { perColumn } = nearness, isDistant = flags & PaintFlag.Distant;
  if (flags & PaintFlag.Intangible) return;
  for (let y = piece.firstRow; y < piece.endRow; y++) {
    piece.findRow(y);
    const start = y * pitch + piece.rowLeft | 0, end = y * pitch + piece.rowRight | 0;
    let near = nearness.atOrigin + nearness.perRow * (y - piece.originY) + perColumn * (piece.rowLeft - piece.originX);
    entities.fill(entity, start, end);
    if (isDistant || perColumn === 0) depths.fill(isDistant ? SKY_DEPTH : 1 / near, start, end);
    else for (let at = start; at < end; at++, near += perColumn) depths[at] = 1 / near;
  }
}

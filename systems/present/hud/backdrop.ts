/** On a wide picture a bar does not reach the sides. This fills its rows from edge to edge. */
import { type Overlay, OverlayFlag, OverlayTexture } from "../../../engine/render/overlay.ts";
import { CLASSIC_WIDTH } from "../../../engine/render/scene/scene.ts";
import { HudTile } from "./hud_tiles.ts";

const BACKDROP = Object.assign(new OverlayTexture(), { tile: HudTile.Backdrop, shade: 8 });

export function drawBackdrop(overlay: Overlay, top: number, bottom: number, flags: number): void {
  if (overlay.marginX * overlay.scene.unitX < 1 / 2) return;
  const reach = (overlay.marginX | 0) + 2, left = -reach, right = CLASSIC_WIDTH + reach;
  overlay.corner(left, top, flags);
  overlay.corner(right, top, flags);
  overlay.corner(right, bottom, flags);
  overlay.corner(left, bottom, flags);
  overlay.fillPolygon(BACKDROP, flags | OverlayFlag.Opaque);
}

/** The rim of the diving mask: one tile for the left half, mirrored for the right. */
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import { CLASSIC_HEIGHT, CLASSIC_WIDTH } from "../../../engine/render/scene/scene.ts";
import { IN_HAND } from "./layout.ts";
import type { Hands } from "./hands.ts";
import { HudTile } from "./hud_tiles.ts";

const INSET = 43;
/** The view's middle moves up by only half of the full bar's height, so over that bar the mask is lifted some more. */
const LIFT_OVER_FULL_BAR = 8;

export function drawScubaMask(overlay: Overlay, hands: Hands, isOverFullBar: boolean): void {
  const lift = overlay.scene.atlas.tiles.height[HudTile.ScubaMask] + (isOverFullBar ? LIFT_OVER_FULL_BAR : 0);
  const y = CLASSIC_HEIGHT - lift, flags = IN_HAND | OverlayFlag.TopLeft;
  overlay.tile(HudTile.ScubaMask, INSET, y, 0, hands.palette, flags);
  overlay.tile(HudTile.ScubaMask, CLASSIC_WIDTH - INSET, y, 0, hands.palette, flags | OverlayFlag.FlipX);
}

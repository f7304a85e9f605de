/** The crosshair marks the way that the player faces, which a glance to the side moves off the middle. */
import type { Player } from "../../../components/player.ts";
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import { CLASSIC_HEIGHT, CLASSIC_WIDTH } from "../../../engine/render/scene/scene.ts";
import { RADIANS_PER_ANGLE } from "../../../engine/render/view/projection.ts";
import type { View } from "../../../engine/render/view/view.ts";
import { HudTile } from "./hud_tiles.ts";

export function drawCrosshair(overlay: Overlay, player: Player, view: Readonly<View>): void {
  const x = CLASSIC_WIDTH / 2 * (1 - view.zoom * Math.tan(player.glance * RADIANS_PER_ANGLE));
  overlay.tile(HudTile.Crosshair, x, CLASSIC_HEIGHT / 2, 0, 0, OverlayFlag.InView | OverlayFlag.Translucent);
}

/** Blobs of spit that slide down the view, shrinking and wobbling. */
import { MAX_SPIT_BLOBS, type Player } from "../../../components/player.ts";
import { EIGHTH_TURN, sin } from "../../../engine/math/angle.ts";
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import { CLASSIC_HEIGHT } from "../../../engine/render/scene/scene.ts";
import { HudTile } from "./hud_tiles.ts";

const ROWS_PER_TIC = 4;

export function drawSpit(overlay: Overlay, player: Player): void {
  if (player.spitTics === 0) return;
  const slide = CLASSIC_HEIGHT - player.spitTics * ROWS_PER_TIC;
  for (let blob = 0; blob < Math.min(player.spitBlobs, MAX_SPIT_BLOBS); blob++) {
    const phase = player.spitTics + blob;
    const x = player.spitX[blob] - player.turnInput + (sin(phase << 6) >> 10);
    const zoom = (16 + 2 * player.spitTics + blob) / 256, angle = EIGHTH_TURN - (Math.abs(sin(phase << 5)) >> 5);
    overlay.tile(HudTile.Spit, x, player.spitY[blob] + slide, 0, 0, OverlayFlag.InView, zoom, angle);
  }
}

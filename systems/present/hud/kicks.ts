/** The left leg: the quick kick, and the stomp on a shrunk enemy. */
import type { Player } from "../../../components/player.ts";
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import { IN_HAND } from "./layout.ts";
import type { Hands } from "./hands.ts";
import { HudTile } from "./hud_tiles.ts";
import { drawReaching } from "./reach.ts";

/** How far the stomping leg has risen, by tic. */
const STOMP_ROWS = [0, 8, 16, 32, 64, 84, 108, 108, 108, 72, 32, 8];

/** The middle of a kick of 14 tics. */
function isLegOutstretched(tic: number): boolean {
  return tic >= 5 && tic <= 9;
}

export function drawStomp(overlay: Overlay, player: Player, hands: Hands): void {
  if (player.stomp <= 0 || player.stomp >= STOMP_ROWS.length) return;
  const rise = STOMP_ROWS[player.stomp];
  drawReaching(overlay, player, hands, HudTile.Leg, 105 - rise / 4, 280 - rise, hands.legPalette, OverlayFlag.FlipX);
}

export function drawQuickKick(overlay: Overlay, player: Player, hands: Hands): void {
  if (player.quickKick === 0) return;
  const isOut = isLegOutstretched(player.quickKick);
  const x = (isOut ? 144 : 80) + hands.sway + hands.glanceX, y = (isOut ? 214 : 250) + hands.glanceY - hands.height;
  overlay.tile(HudTile.Leg + (isOut ? 1 : 0), x, y, hands.shade, hands.legPalette, OverlayFlag.FlipX | IN_HAND);
}

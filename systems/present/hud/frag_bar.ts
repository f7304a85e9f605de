/** In a deathmatch, every player's name and score across the top, in their colour. */
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import type { Viewing } from "../viewing.ts";
import { drawBackdrop } from "./backdrop.ts";
import { fragScore } from "./gauges.ts";
import { HudTile } from "./hud_tiles.ts";
import { FRAG_BAR_ROWS, NAMES_PER_FRAG_BAR, rowsAboveView, TOP } from "./layout.ts";
import { playerName } from "./names.ts";
import { drawSmallText } from "./text.ts";

const ENTRY_WIDTH = 73;
/** The letters that fit before the score. */
const NAME_LIMIT = 11;

export function drawFragBar(overlay: Overlay, viewing: Viewing): void {
  const { world, settings } = viewing, rows = rowsAboveView(viewing);
  if (rows === 0) return;
  drawBackdrop(overlay, 0, rows, TOP);
  for (let y = 0; y < rows; y += FRAG_BAR_ROWS) {
    overlay.tile(HudTile.FragBar, 0, y, 0, 0, TOP | OverlayFlag.TopLeft | OverlayFlag.Opaque);
  }
  for (const player of world.players) {
    if (player.hasQuit) continue;
    const x = player.number % NAMES_PER_FRAG_BAR * ENTRY_WIDTH, palette = world.sprite.palette[player.id];
    const y = 2 + Math.trunc(player.number / NAMES_PER_FRAG_BAR) * FRAG_BAR_ROWS;
    drawSmallText(overlay, playerName(settings, player.number), x + 21, y, palette, TOP, NAME_LIMIT);
    drawSmallText(overlay, String(fragScore(player)), x + 67, y, palette, TOP);
  }
}

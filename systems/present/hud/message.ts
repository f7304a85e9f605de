/** The player's current quote: at the top, or above the status bar if it is news of a frag. It fades as it ends. */
import { NONE } from "../../../engine/formats/columns.ts";
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import { Quote } from "../../quotes.ts";
import type { Viewing } from "../viewing.ts";
import { BOTTOM, hasStatusBar, rowsAboveView, TOP } from "./layout.ts";
import { playerName } from "./names.ts";
import { drawCentredText } from "./text.ts";

/** Keeps the letters off the very edge of a window. */
const TOP_MARGIN = 2;

function fadeFlags(ticsLeft: number): number {
  return ticsLeft > 4 ? 0 : OverlayFlag.Translucent | (ticsLeft > 2 ? 0 : OverlayFlag.MoreTranslucent);
}

export function drawMessage(overlay: Overlay, viewing: Viewing): void {
  const { world, player, settings } = viewing;
  if (player.quoteTics <= 1) return;
  const fade = fadeFlags(player.quoteTics);
  if (player.quoteAbout === NONE) {
    const words = world.program.quotes[player.quote] ?? "";
    return drawCentredText(overlay, words, rowsAboveView(viewing) + TOP_MARGIN, TOP | fade);
  }
  const news = `${player.quote === Quote.KilledBy ? "KILLED BY" : "KILLED"} ${playerName(settings, player.quoteAbout)}`;
  drawCentredText(overlay, news, hasStatusBar(viewing) ? 151 : 188, BOTTOM | fade);
}

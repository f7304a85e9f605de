/** The player's current quote: at the top, or above the status bar if it is news of a frag. It fades as it ends. */
import type { Player } from "../../../components/player.ts";
import { NONE } from "../../../engine/formats/columns.ts";
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import { Quote } from "../../quotes.ts";
import type { World } from "../../world.ts";
import { BOTTOM, TOP } from "./anchors.ts";
import { type Hud, playerName, rowsAboveView } from "./hud.ts";
import { drawCentredText } from "./text.ts";

/** Keeps the letters off the very edge of a window. */
const TOP_MARGIN = 2;

function fadeFlags(ticsLeft: number): number {
  return ticsLeft > 4 ? 0 : OverlayFlag.Translucent | (ticsLeft > 2 ? 0 : OverlayFlag.MoreTranslucent);
}

export function drawMessage(overlay: Overlay, world: World, player: Player, hud: Hud): void {
  if (player.quoteTics <= 1) return;
  const fade = fadeFlags(player.quoteTics);
  if (player.quoteAbout === NONE) {
    const words = world.program.quotes[player.quote] ?? "";
    return drawCentredText(overlay, words, rowsAboveView(hud, world) + TOP_MARGIN, TOP | fade);
  }
  const news = `${player.quote === Quote.KilledBy ? "KILLED BY" : "KILLED"} ${playerName(hud, player.quoteAbout)}`;
  drawCentredText(overlay, news, hud.statusBar === "none" ? 188 : 151, BOTTOM | fade);
}

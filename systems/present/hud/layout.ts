/** How much of the picture the bars take, and where things hold on to one that is not the classic screen's shape. */
import { OverlayFlag } from "../../../engine/render/overlay.ts";
import type { Viewing } from "../viewing.ts";

/** Things in the hands rise from the bottom of the view, and move up with its middle. */
export const IN_HAND = OverlayFlag.AnchorBottom | OverlayFlag.InView;
export const BOTTOM = OverlayFlag.AnchorBottom;
export const BOTTOM_LEFT = OverlayFlag.AnchorBottom | OverlayFlag.AnchorLeft;
export const TOP = OverlayFlag.AnchorTop;

/** In classic rows. */
export const FULL_BAR_ROWS = 34;
export const FRAG_BAR_ROWS = 8;
export const NAMES_PER_FRAG_BAR = 4;

export function hasStatusBar({ settings }: Viewing): boolean {
  return settings.hud === "mini" || settings.hud === "full";
}

/** The classic rows that the frag bar takes from the top of the view. */
export function rowsAboveView(viewing: Viewing): number {
  const { deathmatch, players } = viewing.world;
  return deathmatch && hasStatusBar(viewing) ? Math.ceil(players.length / NAMES_PER_FRAG_BAR) * FRAG_BAR_ROWS : 0;
}

/** The classic rows that the status bar takes from the bottom of the view. */
export function rowsBelowView({ settings, world }: Viewing): number {
  return settings.hud === "full" && world.profile.hasDukeTiles ? FULL_BAR_ROWS : 0;
}

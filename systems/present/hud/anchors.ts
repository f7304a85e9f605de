/** Where parts of the 2D layer hold on to a picture that is wider or taller than the classic screen. */
import { OverlayFlag } from "../../../engine/render/overlay.ts";

/** Things in the hands rise from the bottom of the view, and move up with its middle. */
export const IN_HAND = OverlayFlag.AnchorBottom | OverlayFlag.InView;
export const BOTTOM = OverlayFlag.AnchorBottom;
export const BOTTOM_LEFT = OverlayFlag.AnchorBottom | OverlayFlag.AnchorLeft;
export const TOP = OverlayFlag.AnchorTop;

/** A limb that reaches into the view. It trails a turn, and stays put in the world as the player looks up or down. */
import type { Player } from "../../../components/player.ts";
import type { Overlay } from "../../../engine/render/overlay.ts";
import { IN_HAND } from "./layout.ts";
import { type Hands, landingJolt } from "./hands.ts";

export function drawReaching(
  overlay: Overlay,
  player: Player,
  hands: Hands,
  tile: number,
  x: number,
  y: number,
  palette: number,
  flags: number = 0,
): void {
  const trail = player.turnInput >> 4, pitch = (player.horizon - player.slopeHorizon) >> 4;
  const row = y + hands.glanceY - landingJolt(player) - pitch;
  overlay.tile(tile, x + trail + hands.glanceX, row, hands.shade, palette, flags | IN_HAND);
}

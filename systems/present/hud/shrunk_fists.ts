/** A shrunk player holds no weapon, and pumps both fists while running. */
import type { Player } from "../../../components/player.ts";
import { sin } from "../../../engine/math/angle.ts";
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import type { World } from "../../world.ts";
import { IN_HAND } from "./layout.ts";
import type { Hands } from "./hands.ts";
import { HudTile } from "./hud_tiles.ts";

/** Classic rows by which the fists hang while the player stands still. Speed lifts them. */
const REST_DROP = 32;

export function drawJoggingFists(overlay: Overlay, world: World, player: Player, hands: Hands): void {
  const drop = player.jetpackTics === 0 ? REST_DROP - (world.sprite.speed[player.id] >> 1) : 0;
  const swing = sin(hands.jogPhase), outwards = swing >> 10, pump = Math.abs(swing >> 8);
  const x = hands.sway + hands.glanceX, y = hands.glanceY + drop, { shade, palette } = hands;
  overlay.tile(HudTile.Fist, x + 250 + outwards, y + 258 - pump, shade, palette, IN_HAND);
  overlay.tile(HudTile.Fist, x + 40 - outwards, y + 200 + pump, shade, palette, IN_HAND | OverlayFlag.FlipX);
}

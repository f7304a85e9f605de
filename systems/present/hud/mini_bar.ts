/** The small status bar: boxes for health, ammunition and the selected item, in the bottom left corner. */
import { Item, type Player } from "../../../components/player.ts";
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import type { World } from "../../world.ts";
import { BOTTOM_LEFT } from "./layout.ts";
import { countedWeapon, GAUGE_ROW, shownHealth } from "./gauges.ts";
import { HudTile } from "./hud_tiles.ts";
import { drawSelectedItem } from "./items.ts";
import { drawLargeNumber } from "./numbers.ts";

const BOX_PALETTE = 21;
const BOX_FLAGS = BOTTOM_LEFT | OverlayFlag.TopLeft;

export function drawMiniBar(overlay: Overlay, world: World, player: Player): void {
  overlay.tile(HudTile.HealthBox, 5, 172, 0, BOX_PALETTE, BOX_FLAGS);
  drawLargeNumber(overlay, shownHealth(world, player), 20, GAUGE_ROW, BOTTOM_LEFT);
  overlay.tile(HudTile.AmmoBox, 37, 172, 0, BOX_PALETTE, BOX_FLAGS);
  drawLargeNumber(overlay, player.ammo[countedWeapon(player)], 53, GAUGE_ROW, BOTTOM_LEFT);
  if (player.selectedItem !== Item.None) overlay.tile(HudTile.ItemBox, 69, 170, 0, BOX_PALETTE, BOX_FLAGS);
  drawSelectedItem(overlay, player, 73, BOTTOM_LEFT);
}

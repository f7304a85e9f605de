/** The row of items that shows for a moment while the player chooses one. */
import { Item, ITEM_COUNT } from "../../../components/player.ts";
import { HALF_TURN } from "../../../engine/math/angle.ts";
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import { CLASSIC_WIDTH } from "../../../engine/render/scene/scene.ts";
import type { Viewing } from "../viewing.ts";
import { IN_HAND } from "./layout.ts";
import { HudTile } from "./hud_tiles.ts";
import { ITEM_LOOKS } from "./items.ts";

const ICON_STEP = 22;
const PLACED = IN_HAND | OverlayFlag.TopLeft;
const ARROW_SHADE = -32;

/** The strip steps to the right to clear the mini bar, which a wide picture has moved away. */
function middleOf(overlay: Overlay, { world, settings }: Viewing): number {
  const clearance = settings.hud !== "mini" ? 0 : world.multiplayer ? 56 : 65;
  return CLASSIC_WIDTH / 2 + Math.max(0, clearance - overlay.marginX);
}

export function drawInventoryStrip(overlay: Overlay, viewing: Viewing): void {
  const { player, settings } = viewing;
  let count = 0;
  for (let item: number = Item.Medkit; item <= ITEM_COUNT; item++) if (player.items[item] > 0) count++;
  let x = middleOf(overlay, viewing) - count * ICON_STEP / 2;
  const y = settings.hud === "full" ? 154 : 172;
  for (let item: number = Item.Medkit; item <= ITEM_COUNT; item++) {
    if (player.items[item] <= 0) continue;
    const { icon, stripX = 0, stripY = 0 } = ITEM_LOOKS[item];
    overlay.tile(icon, x + stripX, y + stripY, 0, 0, PLACED);
    if (item === player.selectedItem) overlay.tile(HudTile.Arrow, x + 20, y + 19, ARROW_SHADE, 0, PLACED, 1, HALF_TURN);
    x += ICON_STEP;
  }
}

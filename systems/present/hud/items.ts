/** How each item of the inventory is shown. */
import { Item, type Player } from "../../../components/player.ts";
import { NONE } from "../../../engine/formats/columns.ts";
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import { Palette } from "../../palettes.ts";
import { drawTinyNumber } from "./numbers.ts";
import { drawSmallText } from "./text.ts";

interface ItemLook {
  readonly icon: number;
  /** Nudges that line the icons up in the strip. */
  readonly stripX?: number;
  readonly stripY?: number;
  percent(amount: number): number;
  /** For an item that is switched on and off. */
  isOn?(player: Player): boolean;
  /** For an item that acts by itself. */
  readonly isAutomatic?: boolean;
}

export const ITEM_LOOKS: Readonly<Record<number, ItemLook>> = {
  [Item.Medkit]: { icon: 2460, percent: (amount) => amount },
  [Item.Steroids]: { icon: 2469, stripX: 1, percent: (amount) => Math.ceil(amount / 4) },
  [Item.Hologram]: {
    icon: 2470,
    stripX: 2,
    percent: (amount) => Math.trunc((amount + 15) / 24),
    isOn: (player) => player.hologram !== NONE,
  },
  [Item.Jetpack]: { icon: 2467, percent: (amount) => Math.ceil(amount / 16), isOn: (player) => player.jetpackTics > 0 },
  [Item.NightVision]: {
    icon: 2461,
    percent: (amount) => Math.trunc(amount / 12),
    isOn: (player) => player.nightVisionOn,
  },
  [Item.Scuba]: { icon: 2468, percent: (amount) => Math.ceil(amount / 64), isAutomatic: true },
  [Item.Boots]: { icon: 2463, stripY: -1, percent: (amount) => amount >> 1, isAutomatic: true },
};

const ICON_ROW = 179;
const STATE_ROW = 180;

/** Draws the selected item, with its icon's left edge at `x`: what is left of it, and whether it is on. */
export function drawSelectedItem(overlay: Overlay, player: Player, x: number, flags: number): void {
  if (player.selectedItem === Item.None) return;
  const look = ITEM_LOOKS[player.selectedItem];
  overlay.tile(look.icon, x, ICON_ROW, 0, 0, flags | OverlayFlag.TopLeft);
  drawSmallText(overlay, "%", x + 31, 190, Palette.GreenBlood, flags);
  drawTinyNumber(overlay, look.percent(player.items[player.selectedItem]), x + 27, 194, 0, flags);
  if (look.isAutomatic) drawSmallText(overlay, "AUTO", x + 18, STATE_ROW, Palette.Red, flags);
  else if (look.isOn?.(player)) drawSmallText(overlay, "ON", x + 27, STATE_ROW, Palette.Normal, flags);
  else if (look.isOn) drawSmallText(overlay, "OFF", x + 23, STATE_ROW, Palette.Red, flags);
}

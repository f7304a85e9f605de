/** The status bar across the bottom: health, armour, ammunition, the selected item, and keys or frags. */
import { keyForPalette, type Player, Weapon } from "../../../components/player.ts";
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import { CLASSIC_HEIGHT } from "../../../engine/render/scene/scene.ts";
import type { World } from "../../world.ts";
import { drawAmmoTable } from "./ammo_table.ts";
import { BOTTOM, FULL_BAR_ROWS } from "./layout.ts";
import { drawBackdrop } from "./backdrop.ts";
import { countedWeapon, fragScore, GAUGE_ROW, shownHealth } from "./gauges.ts";
import { HudTile } from "./hud_tiles.ts";
import { drawSelectedItem } from "./items.ts";
import { drawLargeNumber } from "./numbers.ts";

const BAR_TOP = CLASSIC_HEIGHT - FULL_BAR_ROWS;
const BAR_SHADE = 4;
const PLACED = BOTTOM | OverlayFlag.TopLeft;

/** Yellow, red and blue. */
const KEY_CARDS = [{ palette: 23, x: 275, y: 182 }, { palette: 21, x: 288, y: 182 }, { palette: 0, x: 281, y: 189 }];

function drawKeyCards(overlay: Overlay, player: Player): void {
  for (const { palette, x, y } of KEY_CARDS) {
    if (player.keys & keyForPalette(palette)) overlay.tile(HudTile.KeyCard, x, y, 0, palette, PLACED);
  }
}

function drawFrags(overlay: Overlay, player: Player): void {
  overlay.tile(HudTile.FragsLabel, 277, 173, 0, 0, PLACED);
  drawLargeNumber(overlay, fragScore(player), 287, GAUGE_ROW, BOTTOM);
}

export function drawFullBar(overlay: Overlay, world: World, player: Player): void {
  drawBackdrop(overlay, BAR_TOP, CLASSIC_HEIGHT, BOTTOM);
  overlay.tile(HudTile.FullBar, 0, BAR_TOP, BAR_SHADE, 0, PLACED | OverlayFlag.Opaque);
  drawLargeNumber(overlay, shownHealth(world, player), 32, GAUGE_ROW, BOTTOM);
  drawLargeNumber(overlay, player.armour, 64, GAUGE_ROW, BOTTOM);
  drawAmmoTable(overlay, world, player);
  if (player.weapon !== Weapon.Foot) {
    drawLargeNumber(overlay, player.ammo[countedWeapon(player)], 208, GAUGE_ROW, BOTTOM);
  }
  drawSelectedItem(overlay, player, 231, BOTTOM);
  if (world.deathmatch) drawFrags(overlay, player);
  else drawKeyCards(overlay, player);
}

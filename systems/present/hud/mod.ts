/** The 2D layer: everything that is drawn over the view. It only reads the world. */
import type { Player } from "../../../components/player.ts";
import { NONE } from "../../../engine/formats/columns.ts";
import type { Overlay } from "../../../engine/render/overlay.ts";
import type { View } from "../../../engine/render/view/view.ts";
import type { World } from "../../world.ts";
import { drawAutomap } from "./automap/draw.ts";
import { drawCameraOverlay } from "./camera_overlay.ts";
import { drawCrosshair } from "./crosshair.ts";
import { drawFirstPerson } from "./first_person.ts";
import { drawFragBar } from "./frag_bar.ts";
import { drawFullBar } from "./full_bar.ts";
import type { Hud } from "./hud.ts";
import { drawInventoryStrip } from "./inventory_strip.ts";
import { drawMessage } from "./message.ts";
import { drawMiniBar } from "./mini_bar.ts";

export { AUTOMAP_MODES, type AutomapMode } from "./automap/automap.ts";
export { Hud, rowsAboveView, rowsBelowView, STATUS_BARS, type StatusBar } from "./hud.ts";

/**
 * Draws over a view that has been built. `blend` is how far the frame is from the tic before (0) to the last (1).
 * `isFromOutside` tells that the view is not from the player's eyes, as in the chase view.
 */
export function drawHud(
  overlay: Overlay,
  world: World,
  player: Player,
  hud: Hud,
  view: Readonly<View>,
  blend: number = 1,
  isFromOutside: boolean = false,
): void {
  overlay.unclip();
  hud.automap.follow(world, player);
  hud.hands.follow(world, player, blend);
  const isWatching = player.camera !== NONE, { mode } = hud.automap;

  if (mode !== "textured") {
    if (isWatching) drawCameraOverlay(overlay, world, player.camera);
    else if (!isFromOutside) drawFirstPerson(overlay, world, player, hud);
  }
  if (mode !== "off") drawAutomap(overlay, world, player, hud, isWatching ? player.previousAngle : view.angle, blend);
  else if (hud.crosshair && !isWatching) drawCrosshair(overlay, player, view);

  if (player.inventoryStripTics > 0) drawInventoryStrip(overlay, world, player, hud);
  drawFragBar(overlay, world, hud);
  if (hud.statusBar === "mini") drawMiniBar(overlay, world, player);
  if (hud.statusBar === "full") drawFullBar(overlay, world, player);
  if (hud.messages) drawMessage(overlay, world, player, hud);
}

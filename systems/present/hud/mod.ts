/** The 2D layer: everything that is drawn over the view. It only reads the world. */
import { NONE } from "../../../engine/formats/columns.ts";
import type { Overlay } from "../../../engine/render/overlay.ts";
import type { World } from "../../world.ts";
import type { Viewing } from "../viewing.ts";
import { Automap } from "./automap/mod.ts";
import { drawCameraOverlay } from "./camera_overlay.ts";
import { drawCrosshair } from "./crosshair.ts";
import { drawFirstPerson } from "./first_person.ts";
import { drawFragBar } from "./frag_bar.ts";
import { drawFullBar } from "./full_bar.ts";
import { Hands } from "./hands.ts";
import { drawInventoryStrip } from "./inventory_strip.ts";
import { drawMessage } from "./message.ts";
import { drawMiniBar } from "./mini_bar.ts";

export { rowsAboveView, rowsBelowView } from "./layout.ts";

/** What is kept from frame to frame, for as long as a world is watched. */
export class HudMemory {
  readonly hands: Hands = new Hands();
  readonly automap: Automap;

  constructor(world: World) {
    this.automap = new Automap(world);
  }
}

/** Draws over a view that has been built. */
export function drawHud(overlay: Overlay, viewing: Viewing, { hands, automap }: HudMemory): void {
  const { world, player, settings } = viewing;
  hands.follow(viewing);
  automap.follow(viewing);

  const isPlayersView = world.game.demoCamera === NONE, isWatching = player.camera !== NONE;
  if (isPlayersView && settings.hud !== "world" && settings.automap !== "textured") {
    if (isWatching) drawCameraOverlay(overlay, world, player.camera);
    else if (!settings.chase) drawFirstPerson(overlay, viewing, hands);
  }
  if (settings.automap !== "off") automap.draw(overlay, viewing);
  else if (isPlayersView && settings.crosshair && !isWatching) drawCrosshair(overlay, player, viewing.view);

  if (settings.hud !== "world" && player.inventoryStripTics > 0) drawInventoryStrip(overlay, viewing);
  drawFragBar(overlay, viewing);
  if (settings.hud === "mini") drawMiniBar(overlay, world, player);
  if (settings.hud === "full") drawFullBar(overlay, world, player);
  if (settings.messages) drawMessage(overlay, viewing);
}

/** What a player sees of their own body and gear. */
import type { Player } from "../../../components/player.ts";
import type { Overlay } from "../../../engine/render/overlay.ts";
import type { World } from "../../world.ts";
import { drawGesture } from "./gestures.ts";
import type { Hud } from "./hud.ts";
import { drawQuickKick, drawStomp } from "./kicks.ts";
import { drawScubaMask } from "./scuba_mask.ts";
import { drawJoggingFists } from "./shrunk_fists.ts";
import { drawSpit } from "./spit.ts";
import { drawWeapon } from "./weapons/mod.ts";

/** A player narrower than this is too small to hold a weapon. */
const ARMED_WIDTH = 40;

export function drawFirstPerson(overlay: Overlay, world: World, player: Player, { hands, statusBar }: Hud): void {
  const isAlive = world.sprite.strength[player.id] > 0;
  if ((isAlive || hands.isFrozen) && !drawGesture(overlay, world, player, hands, isAlive)) {
    if (isAlive) drawStomp(overlay, player, hands);
    drawQuickKick(overlay, player, hands);
    if (world.sprite.repeatX[player.id] < ARMED_WIDTH) drawJoggingFists(overlay, world, player, hands);
    else drawWeapon(overlay, world, player, hands);
    drawSpit(overlay, player);
  }
  if (player.scubaOn) drawScubaMask(overlay, hands, statusBar === "full");
}

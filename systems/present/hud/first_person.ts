/** What a player sees of their own body and gear. */
import type { Overlay } from "../../../engine/render/overlay.ts";
import type { Viewing } from "../viewing.ts";
import { drawGesture } from "./gestures.ts";
import type { Hands } from "./hands.ts";
import { drawQuickKick, drawStomp } from "./kicks.ts";
import { drawScubaMask } from "./scuba_mask.ts";
import { drawJoggingFists } from "./shrunk_fists.ts";
import { drawSpit } from "./spit.ts";
import { drawWeapon } from "./weapons/mod.ts";

/** A player narrower than this is too small to hold a weapon. */
const ARMED_WIDTH = 40;

export function drawFirstPerson(overlay: Overlay, { world, player, settings }: Viewing, hands: Hands): void {
  const isAlive = world.sprite.strength[player.id] > 0;
  if ((isAlive || hands.isFrozen) && !drawGesture(overlay, world, player, hands, isAlive)) {
    if (isAlive) drawStomp(overlay, player, hands);
    drawQuickKick(overlay, player, hands);
    if (world.sprite.repeatX[player.id] < ARMED_WIDTH) drawJoggingFists(overlay, world, player, hands);
    else drawWeapon(overlay, player, hands);
    drawSpit(overlay, player);
  }
  if (player.scubaOn) drawScubaMask(overlay, hands, settings.hud === "full");
}

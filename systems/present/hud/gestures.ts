/** The things that take the place of the weapon: the last punch, cracking knuckles, a tip and a key card. */
import type { Player } from "../../../components/player.ts";
import { readOrZero } from "../../../engine/formats/columns.ts";
import { cos, sin } from "../../../engine/math/angle.ts";
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import type { World } from "../../world.ts";
import { IN_HAND } from "./layout.ts";
import type { Hands } from "./hands.ts";
import { HudTile } from "./hud_tiles.ts";
import { drawReaching } from "./reach.ts";

const PUNCH_TICS = 32;
/** The fist's size when it is drawn back and when it lands. */
const NEAREST_FIST = 1.3826;
const FARTHEST_FIST = 0.6148;

/** By pairs of tics. */
const KNUCKLE_FRAMES = [0, 1, 2, 2, 3, 3, 3, 2, 2, 1, 0];

/** How far a hand that offers something has risen, by tic. */
// deno-fmt-ignore
const OFFER_ROWS = [0, 8, 16, 32, 64, 84, 108, 108, 108, 108, 108, 108, 108, 108, 108, 108, 96, 72, 64, 32, 16];
/** The tics at which the money and the card have left the hand. */
const TIP_GIVEN = 10;
const CARD_INSERTED = 11;

function drawPunch(overlay: Overlay, player: Player, hands: Hands): void {
  const tic = Math.min(PUNCH_TICS, player.fist);
  const zoom = Math.max(FARTHEST_FIST, Math.min(NEAREST_FIST, 1 - cos(tic << 6) / 16384));
  const x = 222 - tic + (player.turnInput >> 4), y = 194 + hands.glanceY + (sin((6 + tic) << 7) >> 9);
  overlay.tile(HudTile.Fist, x, y, hands.shade, hands.palette, IN_HAND, zoom);
}

function drawKnuckles(overlay: Overlay, player: Player, hands: Hands): void {
  const tile = HudTile.Knuckles + (KNUCKLE_FRAMES[player.knuckles >> 1] ?? 0);
  drawReaching(overlay, player, hands, tile, 160, 180, hands.palette, OverlayFlag.FlipX);
}

function drawTip(overlay: Overlay, player: Player, hands: Hands): void {
  const tile = HudTile.Tip + (player.tip <= TIP_GIVEN ? 1 : 0);
  drawReaching(overlay, player, hands, tile, 170, 240 - (OFFER_ROWS[player.tip] ?? 0) / 2, hands.palette);
}

function drawKeyCard(overlay: Overlay, world: World, player: Player, hands: Hands): void {
  const rise = OFFER_ROWS[player.keyCard] ?? 0, isHeld = player.keyCard < CARD_INSERTED;
  const tile = isHeld ? HudTile.HandWithCard : HudTile.PressingHand + (player.keyCard >> 3);
  const palette = readOrZero(world.sprite.palette, player.keyCardSprite);
  drawReaching(overlay, player, hands, tile, 170 - rise / 4, 266 - rise, palette, isHeld ? OverlayFlag.FlipX : 0);
}

/** Tells whether there was a gesture to draw. */
export function drawGesture(overlay: Overlay, world: World, player: Player, hands: Hands, isAlive: boolean): boolean {
  if (player.fist > 0) drawPunch(overlay, player, hands);
  else if (player.knuckles > 0 && isAlive) drawKnuckles(overlay, player, hands);
  else if (player.tip > 0) drawTip(overlay, player, hands);
  else if (player.keyCard > 0 && isAlive) drawKeyCard(overlay, world, player, hands);
  else return false;
  return true;
}

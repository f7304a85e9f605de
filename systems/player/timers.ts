/** Everything about a player that runs down with time. */
import type { Player } from "../../components/player.ts";
import { END_TURN, type StepResult } from "../system.ts";
import { quickKick } from "../weapons/foot.ts";
import type { World } from "../world.ts";
import { crackKnuckles, finishAtToilet, idle, swipeKeyCard } from "./gestures.ts";
import { drainHologram } from "./hologram.ts";
import { burnSteroids, drainNightVision } from "./inventory.ts";
import { drainJetpack } from "./jetpack.ts";
import { breathe } from "./swimming.ts";

/** These fade for the dead too. */
export function fadeOverlays(_world: World, player: Player): void {
  if (player.spitTics > 0) player.spitTics--;
  if (player.flashTics > 0) player.flashTics--;
  if (player.quoteTics > 0 && --player.quoteTics === 0) player.quote = 0;
}

/** A transporter will not take a player again until they have stepped off it. */
export function releaseTransporterHold(_world: World, player: Player): void {
  if (player.transporterHold < 0) player.transporterHold++;
  else if (player.transporterHold > 0 && --player.transporterHold === 0 && player.inTransporter) {
    player.transporterHold = 2;
  }
}

/** Ends the turn while the hands are too busy to hold a weapon. */
export function runTimers(world: World, player: Player): StepResult {
  player.playedTics++;
  if (player.inventoryStripTics > 0) player.inventoryStripTics--;
  if (player.tip > 0) player.tip--;
  finishAtToilet(world, player);
  idle(player);
  burnSteroids(world, player);
  drainNightVision(world, player);
  drainHologram(world, player);
  drainJetpack(world, player);
  quickKick(world, player);
  swipeKeyCard(world, player);
  breathe(world, player);
  if (player.knuckles === 0) return;
  crackKnuckles(world, player);
  return END_TURN;
}

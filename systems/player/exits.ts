/** The two exits that take time: the punch on the exit button, and the countdown that a boss or a sector starts. */
import { NOMINAL_SECOND } from "../../components/game.ts";
import type { Player } from "../../components/player.ts";
import { finishLevel, takeSecretExit } from "../campaign.ts";
import { playSound, showQuote, stopAllSounds } from "../cues.ts";
import { Quote } from "../quotes.ts";
import { Sound } from "../sounds.ts";
import { END_TURN, type StepResult } from "../system.ts";
import type { World } from "../world.ts";
import { type Flash, flash } from "./harm.ts";

const FIST_LANDS = 28;
const FIST_ENDS = 42;
const WHITE_OUT: Flash = [64, 64, 64, 48];

export function punchExitButton(world: World, player: Player): StepResult {
  if (player.fist === 0) return;
  if (++player.fist === FIST_LANDS) {
    playSound(world, Sound.PipeBombBlast);
    flash(player, WHITE_OUT);
  }
  if (player.fist <= FIST_ENDS) return;
  player.fist = 0;
  if (player.takingSecretExit) takeSecretExit(world);
  else finishLevel(world);
  return END_TURN;
}

export function countDownToExit(world: World, player: Player): StepResult {
  if (player.exitTics <= 1 || player.lastHealth <= 0) return;
  if (--player.exitTics === 1) {
    finishLevel(world);
    return END_TURN;
  }
  if (player.exitTics !== 5 * NOMINAL_SECOND) return;
  stopAllSounds(world);
  if (player.exitSound < 0) return;
  playSound(world, player.exitSound);
  showQuote(world, player, Quote.ExitCountdown);
}

/** The colours that a player sees through, and how far they see. */
import { ViewPalette } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { Scene } from "../../engine/render/mod.ts";
import type { Viewing } from "./viewing.ts";

/** A flash lights the distance for this long, keeping this share of its light from one tic to the next. */
const FLASH_TICS = 8;
const FLASH_DECAY = 0.65;
/** An explosion's light grows with distance. */
const BLAST_VISIBILITY = -127;
const SPIT_GREEN = 64;

export function chooseColors(scene: Scene, { world, player, settings }: Viewing): void {
  const { colors, extraColors } = world.data.palette;
  const base = player.viewPalette === ViewPalette.Water
    ? extraColors.water
    : player.viewPalette === ViewPalette.Slime
    ? extraColors.slime
    : colors;
  if (!settings.flashes) scene.setColors(base);
  else if (player.spitTics > 0) scene.setColors(base, 0, SPIT_GREEN, 0, player.spitTics >> 1);
  else scene.setColors(base, player.flashRed, player.flashGreen, player.flashBlue, Math.max(0, player.flashTics));
}

/** `blastTic` is the last tic in which an explosion was in view. */
export function chooseVisibility({ world, player, settings, view, fraction }: Viewing, blastTic: number): void {
  const usual = world.settings.visibility, flashTic = Math.max(blastTic, player.muzzleFlashTic);
  const age = world.game.tic - flashTic;
  view.visibility = usual;
  if (!settings.flashes || flashTic === NONE || age < 0 || age >= FLASH_TICS) return;
  const brightest = flashTic === blastTic ? BLAST_VISIBILITY : 0;
  view.visibility += (brightest - usual) * FLASH_DECAY ** Math.max(0, age - 1 + fraction);
}

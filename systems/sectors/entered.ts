/** Sector tags that act once, on the first player to enter. */
import { NOMINAL_SECOND } from "../../components/game.ts";
import type { Player } from "../../components/player.ts";
import { finishLevelBySector } from "../campaign.ts";
import { playPrivateSound, showQuote } from "../cues.ts";
import { Quote } from "../quotes.ts";
import { SectorTag, sectorTag } from "../tags.ts";
import type { World } from "../world.ts";

/** A tag in this range plays sound `tag − FIRST_SOUND_TAG`. */
const FIRST_SOUND_TAG = 10000;
const LAST_SOUND_TAG = 16382;

const EXIT_DELAY = 8 * NOMINAL_SECOND;

/** Gives true if the player found a secret or an exit, which leaves no time for the use key in this tic. */
export function enterSector(world: World, player: Player): boolean {
  const tag = sectorTag(world, player.sector);
  const isSound = tag >= FIRST_SOUND_TAG && tag <= LAST_SOUND_TAG;
  if (isSound) playPrivateSound(world, tag - FIRST_SOUND_TAG, player);
  else if (tag === SectorTag.Secret) {
    showQuote(world, player, Quote.SecretFound);
    player.secrets++;
  } else if (tag === SectorTag.EndLevel) finishLevelBySector(world);
  else if (tag === SectorTag.DelayedEndLevel) {
    player.exitTics = EXIT_DELAY;
    player.exitSound = world.sector.hitag[player.sector];
  } else return false;
  world.sector.lotag[player.sector] = SectorTag.Plain;
  return !isSound;
}

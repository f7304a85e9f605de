/** Pressing a switch, by hand, foot or bullet. */
import { keyForPalette, type Player } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { int16 } from "../../engine/math/fixed.ts";
import { finishLevel, finishLevelBySector } from "../campaign.ts";
import { playSound, showQuote } from "../cues.ts";
import { signalSwitch } from "../effectors/signals.ts";
import { Quote } from "../quotes.ts";
import { isChannelBusy } from "../sectors/activator.ts";
import { triggerActivators, triggerForceFields, triggerMasterSwitches } from "../sectors/channels.ts";
import { hasSoundFlag, SoundFlag } from "../sound_flags.ts";
import { Sound } from "../sounds.ts";
import type { World } from "../world.ts";
import { flipSwitches, type Switches } from "./flip.ts";
import { Action, DOOR_TILES, EXIT_CHANNEL, SWITCH_KINDS } from "./kinds.ts";

/** Gives true if the sprite is a switch and its channel was triggered. */
export function pressSpriteSwitch(world: World, player: Player, id: number): boolean {
  return id !== NONE && press(world, player, world.sprite, id, id);
}

/** Gives true if the wall is a switch and its channel was triggered. */
export function pressWallSwitch(world: World, player: Player, wall: number): boolean {
  return wall !== NONE && press(world, player, world.wall, wall, player.id);
}

/** `source` is the sprite where it is heard. */
function press(world: World, player: Player, switches: Switches, index: number, source: number): boolean {
  const tile = switches.tile[index], channel = switches.lotag[index], ownSound = switches.hitag[index];
  const kind = SWITCH_KINDS.get(tile);
  if (channel === 0 || (kind === undefined && !DOOR_TILES.has(tile))) return false;
  if (kind?.action === Action.KeyCard && player.keyCard === 0) {
    offerKeyCard(world, player, switches, index);
    return false;
  }
  if (kind !== undefined && kind.action !== Action.Combination && isChannelBusy(world, channel)) return false;

  const unsettled = flipSwitches(world, switches, index);
  if (channel === EXIT_CHANNEL) {
    // In the first episode, a switch counts as few levels as a sector does.
    if (world.options.episode === 0) finishLevelBySector(world);
    else finishLevel(world);
  } else if (kind?.action === Action.Combination) {
    playSound(world, kind.click ?? Sound.Switch, source);
    if (unsettled !== 1) return false;
    playSound(world, Sound.LevelEndWarning, player.id);
    triggerChannel(world, player, channel);
  } else {
    triggerChannel(world, player, kind?.action === Action.Dial ? int16(channel + tile - kind.tile) : channel);
    if (ownSound !== 0) {
      playSound(world, ownSound, hasSoundFlag(world, ownSound, SoundFlag.Speech) ? player.id : source);
    } else if (kind !== undefined) playSound(world, Sound.Switch, source);
  }
  return true;
}

/** Starts the hand on its way. It presses the lock again when the card is in. */
function offerKeyCard(world: World, player: Player, switches: Switches, index: number): void {
  const key = keyForPalette(switches.palette[index]);
  if (key === 0) return;
  if ((player.keys & key) === 0) return showQuote(world, player, Quote.NeedBlueCard + Math.log2(key));
  player.keyCard = 1;
  if (switches === world.sprite) player.keyCardSprite = index;
  else player.keyCardWall = index;
}

function triggerChannel(world: World, player: Player, channel: number): void {
  signalSwitch(world, channel, player);
  triggerActivators(world, channel, player);
  triggerForceFields(world, player.id, channel);
  triggerMasterSwitches(world, channel);
}

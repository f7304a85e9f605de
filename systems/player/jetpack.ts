/** Flight. It has no inertia up or down: jump rises and crouch sinks at a fixed rate. */
import { Button } from "../../components/input.ts";
import { holds, Item, type Player } from "../../components/player.ts";
import { playSound, playSoundOnce, showQuote, stopSound } from "../cues.ts";
import { Quote } from "../quotes.ts";
import { Sound } from "../sounds.ts";
import { SectorTag } from "../tags.ts";
import type { World } from "../world.ts";
import { stopScreaming } from "./falling.ts";
import { keepBusy } from "./gestures.ts";
import { drainItem } from "./inventory.ts";
import { float } from "./view.ts";

const TAKE_OFF_TICS = 11;

/** z units a tic. */
const CLIMB = 2048;
const SHRUNK_CLIMB = 512;

function cutEngine(world: World, player: Player): void {
  player.jetpackTics = 0;
  playSound(world, Sound.JetpackOff, player.id);
  stopSound(world, Sound.JetpackIdle, player.id);
  stopSound(world, Sound.JetpackOn, player.id);
}

export function toggleJetpack(world: World, player: Player): void {
  if (player.items[Item.Jetpack] <= 0) return showQuote(world, player, Quote.NoJetpack);
  if (player.jetpackTics === 0) {
    player.jetpackTics = 1;
    player.selectedItem = Item.Jetpack;
    stopScreaming(world, player);
    playSound(world, Sound.JetpackOn, player.id);
    showQuote(world, player, Quote.JetpackOn);
  } else {
    player.hardLanding = player.velocityZ = 0;
    cutEngine(world, player);
    showQuote(world, player, Quote.JetpackOff);
  }
}

export function drainJetpack(world: World, player: Player): void {
  if (player.jetpackTics !== 0 && player.items[Item.Jetpack] > 0 && drainItem(player, Item.Jetpack)) {
    cutEngine(world, player);
  }
}

export function fly(world: World, player: Player): void {
  player.onGround = player.scubaOn = false;
  player.jumpPhase = player.hardLanding = player.fallTics = 0;
  float(player, 7);

  if (player.jetpackTics < TAKE_OFF_TICS) player.z -= ++player.jetpackTics << 7;
  else playSoundOnce(world, Sound.JetpackIdle, player.id);

  const climb = player.shrunk ? SHRUNK_CLIMB : CLIMB;
  if (holds(player, Button.Jump)) player.z -= climb;
  if (holds(player, Button.Crouch)) player.z += climb;
  if (holds(player, Button.Jump | Button.Crouch)) keepBusy(player);

  const hover = !player.shrunk && player.footingTag === SectorTag.Plain ? 32 << 8 : 16 << 8;
  const lowest = player.floorZ - hover;
  if (player.z > lowest) player.z += (lowest - player.z) >> 1;
  player.z = Math.max(player.z, world.body.ceilingZ[player.id] + (18 << 8));
}

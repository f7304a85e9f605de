/** Under water: rising and diving, and breath. */
import { NOMINAL_SECOND } from "../../components/game.ts";
import { Button } from "../../components/input.ts";
import { holds, Item, type Player } from "../../components/player.ts";
import { cos, sin } from "../../engine/math/angle.ts";
import { clamp } from "../../engine/math/fixed.ts";
import { playSound, playSoundOnce, showQuote } from "../cues.ts";
import { Quote } from "../quotes.ts";
import { lowChance } from "../random.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { setSize } from "../sprites.ts";
import { SectorTag, sectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { HEADROOM } from "./dimensions.ts";
import { drainItem } from "./inventory.ts";
import { float } from "./view.ts";

export const FULL_BREATH = 15 * NOMINAL_SECOND;

/** z units a tic. */
const STROKE = 348;
const DRAG = 256;
const TOP_SPEED = 1536;
const PLUNGE_SPEED = 2048;

/** 256ths of a point of health a tic. */
const DROWNING_RATE = 32;

function nextVelocity(player: Player): number {
  const velocity = player.velocityZ;
  if (holds(player, Button.Jump)) return Math.max(Math.min(velocity, 0) - STROKE, -TOP_SPEED);
  if (holds(player, Button.Crouch)) return Math.min(Math.max(velocity, 0) + STROKE, TOP_SPEED);
  const slowed = velocity - clamp(velocity, -DRAG, DRAG);
  return slowed > PLUNGE_SPEED ? slowed >> 1 : slowed;
}

export function swim(world: World, player: Player): void {
  player.jumpPhase = 0;
  float(player, 7);
  playSoundOnce(world, Sound.Underwater, player.id);

  player.velocityZ = nextVelocity(player);
  player.z += player.velocityZ;
  const lowest = player.floorZ - (15 << 8), highest = player.ceilingZ + HEADROOM;
  if (player.z > lowest) player.z += (lowest - player.z) >> 1;
  if (player.z < highest) {
    player.z = highest;
    player.velocityZ = 0;
  }
  if (player.scubaOn && lowChance(world, 8)) exhale(world, player);
}

function exhale(world: World, player: Player): void {
  const { sprite } = world;
  const bubble = spawn(world, player.id, Tile.Bubble);
  const angle = player.angle + 64 - (world.game.ticRandom & 128);
  sprite.x[bubble] += cos(angle) >> 6;
  sprite.y[bubble] += sin(angle) >> 6;
  sprite.z[bubble] = player.z + (8 << 8);
  setSize(world, bubble, 3, 2);
}

export function breathe(world: World, player: Player): void {
  const hasScuba = player.items[Item.Scuba] > 0;
  if (player.scubaOn) {
    if (hasScuba && drainItem(player, Item.Scuba)) player.scubaOn = false;
    return;
  }
  if (sectorTag(world, player.sector) !== SectorTag.Underwater) return;
  if (hasScuba) {
    player.scubaOn = true;
    player.selectedItem = Item.Scuba;
    showQuote(world, player, Quote.ScubaOn);
  } else if (player.air > 0) player.air--;
  else {
    player.drowning += DROWNING_RATE;
    const weak = player.lastHealth < world.settings.maxHealth >> 1;
    if (weak && player.lastHealth % 4 === 0) playSound(world, Sound.Pain, player.id);
  }
}

/** The decoy that a player can project: a copy of their body that enemies go for. */
import { deleteSprite } from "../../components/entities.ts";
import { Item, type Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { avatarState, defineState, scriptState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { ANGLE_MASK } from "../../engine/math/angle.ts";
import { playSound, showQuote } from "../cues.ts";
import { fall } from "../motion/gravity.ts";
import { advance } from "../motion/move_sprite.ts";
import { Quote } from "../quotes.ts";
import { Sound } from "../sounds.ts";
import { createSprite } from "../spawn/create.ts";
import { easeShade, rememberPosition, updateSector } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { BODY_HEIGHT, BODY_WIDTH } from "./dimensions.ts";
import { drainItem } from "./inventory.ts";

const GROWTH = 4;
const GLIDE_TICS = 8;
const GLIDE_SPEED = 128;

const hologramState = defineState(({ sprite }) => ({ age: sprite.strength }));

export function toggleHologram(world: World, player: Player): void {
  if (player.hologram !== NONE) {
    playSound(world, Sound.Teleport, player.hologram);
    player.hologram = NONE;
    return showQuote(world, player, Quote.HologramOff);
  }
  const charged = player.items[Item.Hologram] > 0;
  if (charged) project(world, player);
  showQuote(world, player, charged ? Quote.HologramOn : Quote.NoHologram);
  playSound(world, Sound.Teleport, charged ? player.hologram : player.id);
}

function project(world: World, player: Player): void {
  const z = player.z + (30 << 8);
  const id = createSprite(world, Tile.Player, Status.Player, NONE, player.sector, player.x, player.y, z);
  world.sprite.shade[id] = -64;
  world.sprite.angle[id] = player.angle;
  scriptState(world).action[id] = 0;
  avatarState(world).number[id] = player.number;
  hologramState(world).age[id] = 0;
  player.hologram = id;
  player.selectedItem = Item.Hologram;
}

export function drainHologram(world: World, player: Player): void {
  if (player.hologram === NONE || !drainItem(player, Item.Hologram)) return;
  playSound(world, Sound.Teleport, player.id);
  player.hologram = NONE;
}

/** It grows to full size while it glides away, then stands and mirrors its owner's turns. */
export function moveHologram(world: World, id: number, player: Player): void {
  if (player.hologram === NONE) return deleteSprite(world, id);
  const { sprite } = world;
  const { age } = hologramState(world);
  rememberPosition(world, id);

  const forming = sprite.repeatX[id] < BODY_WIDTH;
  sprite.flags[id] = forming ? SpriteFlag.Translucent : 0;
  sprite.repeatX[id] = forming ? sprite.repeatX[id] + GROWTH : BODY_WIDTH;
  if (sprite.repeatY[id] < BODY_HEIGHT) sprite.repeatY[id] += GROWTH;
  else settle(world, id);

  if (age[id] < GLIDE_TICS) {
    age[id]++;
    sprite.speed[id] = GLIDE_SPEED;
    sprite.angle[id] = player.angle;
    advance(world, id);
  } else {
    sprite.angle[id] = ANGLE_MASK - player.angle;
    updateSector(world, id);
  }
  easeShade(world, id);
}

function settle(world: World, id: number): void {
  const { sprite } = world;
  const tag = world.sector.lotag[sprite.sector[id]];
  sprite.repeatY[id] = BODY_HEIGHT;
  if (tag !== SectorTag.Underwater) fall(world, id);
  if (tag === SectorTag.WaterSurface && sprite.speedZ[id] === 0) sprite.z[id] += 32 << 8;
}

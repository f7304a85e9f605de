/** A slimer on a player's face bites until they fire or kick. */
import { deleteSprite } from "../../../components/entities.ts";
import { Button } from "../../../components/input.ts";
import { holds, LEVEL_HORIZON, type Player, Weapon } from "../../../components/player.ts";
import { cos, sin } from "../../../engine/math/angle.ts";
import { playSound } from "../../cues.ts";
import { isAlive } from "../../player/harm.ts";
import { leaveCamera } from "../../player/viewpoint.ts";
import { chance, random } from "../../random.ts";
import { Sound } from "../../sounds.ts";
import { setSize, updateSector } from "../../sprites.ts";
import type { World } from "../../world.ts";
import { burst, mayLeavePuddle, scoreKill } from "./death.ts";
import { SlimerPhase, slimerState, SlimerTile } from "./state.ts";

/** How far its mouth is open in each tic of a bite. */
const GAPE = [0, 0, 1, 1, 2, 2, 1, 0];
const WOUNDING_TIC = 5;

/** It slides over the face at this rate until its offset is within these bounds. */
const SLIDE_RATE = 128;
const LOWEST_OFFSET = 348;
const HIGHEST_OFFSET = 512;

export function latchOn(world: World, id: number, player: Player): void {
  const { phase, faceOffset } = slimerState(world);
  const fromAbove = phase[id] === SlimerPhase.OnCeiling || phase[id] === SlimerPhase.Dropping;
  faceOffset[id] = fromAbove ? 12 << 8 : -(13 << 8);
  phase[id] = SlimerPhase.Clinging;
  player.clinger = id;
}

/** Even an empty gun will do, but not a bomb. */
function fightsBack(player: Player): boolean {
  const { weapon } = player;
  const isBomb = weapon === Weapon.PipeBomb || weapon === Weapon.Detonator || weapon === Weapon.TripBomb;
  return player.quickKick > 0 || (holds(player, Button.Fire) && !isBomb && player.ammo[weapon] >= 0);
}

function bite(world: World, id: number, player: Player): void {
  const { sprite } = world;
  const { tics } = slimerState(world);
  // One that has thawed still holds the count of its time in the ice, which ends a bite at once.
  const tic = Math.min(tics[id], GAPE.length - 1);
  sprite.tile[id] = SlimerTile.Clinging + GAPE[tic];
  if (tic === WOUNDING_TIC) {
    sprite.strength[player.id] -= 5 + (random(world) & 3);
    playSound(world, Sound.SlimerBite, id);
  }
  if (tic > 0 || chance(world, 32)) tics[id] = (tic + 1) % GAPE.length;
}

export function cling(world: World, id: number, player: Player): void {
  const { sprite } = world;
  const { phase, pulse, faceOffset } = slimerState(world);
  if (!isAlive(world, player)) {
    phase[id] = SlimerPhase.OnFloor;
    return;
  }
  const lastSector = sprite.sector[id];
  updateSector(world, id);
  sprite.angle[id] = player.angle;
  if (fightsBack(player)) {
    burst(world, id, lastSector);
    scoreKill(world, id, player);
    playSound(world, Sound.Squish, id);
    mayLeavePuddle(world, id);
    return deleteSprite(world, id);
  }

  sprite.z[id] = player.z + player.bob + (8 << 8) - faceOffset[id] + ((LEVEL_HORIZON - player.horizon) << 4);
  if (faceOffset[id] > HIGHEST_OFFSET) faceOffset[id] -= SLIDE_RATE;
  else if (faceOffset[id] < LOWEST_OFFSET) faceOffset[id] += SLIDE_RATE;
  leaveCamera(world, player);
  bite(world, id, player);
  const swell = sin(pulse[id]) >> 13;
  setSize(world, id, 20 + swell, 15 + swell);
  sprite.x[id] = player.x + (cos(player.angle) >> 7);
  sprite.y[id] = player.y + (sin(player.angle) >> 7);
}

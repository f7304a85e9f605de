/** Treading on something that has been shrunk. The player turns to it and looks down, and cannot stop once begun. */
import { deleteSprite } from "../../components/entities.ts";
import type { Player } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { angleDelta } from "../../engine/math/angle.ts";
import { avenge } from "../combat/revenge.ts";
import { playSound } from "../cues.ts";
import { throwGibs } from "../effects/gibs.ts";
import { angleToSprite, spriteDistance } from "../proximity.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { isAvatar, isEnemy, playerOf } from "../sprites.ts";
import { AVENGED } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { obliterate } from "./harm.ts";
import { recentreView } from "./view.ts";

export const STOMP_REACH = 1400;
const STOMP_TICS = 15;

export function startStomp(player: Player, victim: number): void {
  player.stomp = 1;
  player.stompVictim = victim;
}

export function stomp(world: World, player: Player): void {
  if (player.stomp <= 0) return;
  const victim = player.stompVictim;
  player.horizon -= 48;
  recentreView(player);
  if (++player.stomp <= STOMP_TICS) {
    if (victim !== NONE) player.angle += angleDelta(player.angle, angleToSprite(world, player, victim)) >> 2;
    return;
  }
  player.stomp = 0;
  player.holstered = false;
  player.weaponRaise = Math.abs(player.weaponRaise);
  if (victim !== NONE && spriteDistance(world, player.id, victim) < STOMP_REACH) squash(world, player, victim);
  player.stompVictim = NONE;
}

function squash(world: World, player: Player, victim: number): void {
  throwGibs(world, victim, Tile.Gore, 7);
  spawn(world, victim, Tile.BloodPool);
  playSound(world, Sound.Squish, victim);
  if (AVENGED.has(world.sprite.tile[victim])) avenge(world, victim);
  if (isAvatar(world, victim)) {
    const rival = playerOf(world, victim);
    obliterate(world, rival);
    rival.killedBy = player.number;
  } else {
    if (isEnemy(world, victim)) player.kills++;
    deleteSprite(world, victim);
  }
}

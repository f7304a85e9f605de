/** A pipe bomb at rest can be picked up. One that the map placed comes back if items respawn. */
import { deleteSprite } from "../../components/entities.ts";
import { type Player, Weapon } from "../../components/player.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { playSound } from "../cues.ts";
import { type Flash, flash } from "../player/harm.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { isAvatar } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import { addAmmo, equip, hasHadPickup, maxAmmo, rememberPickup, weaponsStay } from "../weapons/arsenal.ts";
import type { World } from "../world.ts";
import { bombState } from "./bomb_state.ts";
import { seesPlayer } from "./senses.ts";

export const COLLECTABLE_AGE = 8;
const REACH = 788;
const PICKUP_FLASH: Flash = [0, 32, 0, 32];

function isFromMap({ sprite }: World, id: number): boolean {
  return sprite.owner[id] === id;
}

export function willRespawn(world: World, id: number): boolean {
  return world.options.respawnItems && isFromMap(world, id);
}

export function hideUntilRespawn(world: World, id: number): void {
  bombState(world).respawnTics[id] = world.settings.itemRespawnTime;
  spawn(world, id, Tile.RespawnMarkerRed);
  world.sprite.flags[id] = SpriteFlag.Invisible;
}

export function awaitRespawn(world: World, id: number): void {
  if (--bombState(world).respawnTics[id] > 0) return;
  playSound(world, Sound.Teleport, id);
  spawn(world, id, Tile.TeleportStar);
  world.sprite.flags[id] = SpriteFlag.Solid;
}

function canCollect(world: World, id: number, player: Player, distance: number): boolean {
  return distance < REACH && world.sprite.speed[id] === 0 && bombState(world).age[id] >= COLLECTABLE_AGE &&
    player.ammo[Weapon.PipeBomb] < maxAmmo(world, Weapon.PipeBomb) && seesPlayer(world, id, 8 << 8, player);
}

export function offerBomb(world: World, id: number, player: Player, distance: number): void {
  if (!canCollect(world, id, player, distance)) return;
  const staysForOthers = isFromMap(world, id) && weaponsStay(world);
  if (staysForOthers) {
    if (hasHadPickup(player, Tile.PipeBomb)) return;
    rememberPickup(player, Tile.PipeBomb);
  }

  const owner = world.sprite.owner[id];
  addAmmo(world, player, Weapon.PipeBomb, 1);
  playSound(world, Sound.Pickup, player.id);
  if (!player.hasWeapon[Weapon.PipeBomb] || owner === player.id) equip(world, player, Weapon.PipeBomb);
  if (!isAvatar(world, owner)) flash(player, PICKUP_FLASH);

  if (willRespawn(world, id)) hideUntilRespawn(world, id);
  else if (!staysForOthers) deleteSprite(world, id);
}

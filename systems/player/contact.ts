/** Things that hurt to walk into: cacti and force fields. */
import { NOMINAL_SECOND } from "../../components/game.ts";
import type { Player } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { WallFlag } from "../../engine/formats/map_flags.ts";
import { contactIndex, isSpriteContact, isWallContact } from "../../engine/geometry/contact.ts";
import { cos, sin } from "../../engine/math/angle.ts";
import { playSound } from "../cues.ts";
import { strikeWall } from "../sectors/breakable_walls.ts";
import { Sound } from "../sounds.ts";
import { FORCE_FIELDS } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { hurt, PAIN_FLASH } from "./harm.ts";

/** Points of health, and what `contactDelay` starts from. */
const STING = 5;
const STING_DELAY = 16;

/** A force field that is switched on has these; any one of them makes it live. */
const FIELD_ON = WallFlag.Blocking | WallFlag.AlignToFloor | WallFlag.Masked | WallFlag.Shootable;

export function touch(world: World, player: Player, contact: number): void {
  if (isWallContact(contact)) touchWall(world, player, contactIndex(contact));
  else if (isSpriteContact(contact) && world.sprite.tile[contactIndex(contact)] === Tile.Cactus) {
    if (player.contactDelay < STING_DELAY / 2) sting(world, player);
  }
}

function sting(world: World, player: Player): void {
  hurt(world, player, STING, PAIN_FLASH);
  player.contactDelay = STING_DELAY;
  playSound(world, Sound.Pain, player.id);
}

function touchWall(world: World, player: Player, index: number): void {
  // The delay runs down only against walls, so a cactus stings once until the player has touched some.
  if (player.contactDelay > 0) {
    player.contactDelay--;
    return;
  }
  if (!(world.wall.flags[index] & FIELD_ON)) return;
  const tile = world.wall.overTile[index];
  const forwardX = cos(player.angle), forwardY = sin(player.angle);
  if (FORCE_FIELDS.has(tile)) {
    sting(world, player);
    player.velocityX = -forwardX << 8;
    player.velocityY = -forwardY << 8;
  } else if (tile === Tile.InvisibleForceField) player.contactDelay = NOMINAL_SECOND;
  else return;
  strikeWall(world, player.id, index, player.x + (forwardX >> 9), player.y + (forwardY >> 9), player.z, NONE);
}

import type { Player } from "../../components/player.ts";
import { VELOCITY_SHIFT } from "../../engine/geometry/clip_move.ts";
import { NO_CONTACT } from "../../engine/geometry/contact.ts";
import { changeSector } from "../../engine/geometry/sprite_lists.ts";
import { updatePlayerSector } from "../sprites.ts";
import type { World } from "../world.ts";

/** Moves a player through whatever is in the way, even out of the map. Gives what they ran into: nothing. */
export function drift(world: World, player: Player): number {
  player.x += player.velocityX >> VELOCITY_SHIFT;
  player.y += player.velocityY >> VELOCITY_SHIFT;
  updatePlayerSector(world, player);
  changeSector(world, player.id, player.sector);
  return NO_CONTACT;
}

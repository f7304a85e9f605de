import type { Player } from "../../components/player.ts";
import { NO_CONTACT } from "../../engine/geometry/contact.ts";
import { changeSector } from "../../engine/geometry/sprite_lists.ts";
import { findSector } from "../../engine/geometry/locate.ts";
import type { World } from "../world.ts";

/** From a player's velocity to map units. */
const VELOCITY_SHIFT = 14;

/** Moves a player through whatever is in the way, even out of the map. Gives what they ran into: nothing. */
export function drift(world: World, player: Player): number {
  player.x += player.velocityX >> VELOCITY_SHIFT;
  player.y += player.velocityY >> VELOCITY_SHIFT;
  player.sector = findSector(world, player.x, player.y, player.sector);
  changeSector(world, player.id, player.sector);
  return NO_CONTACT;
}

/** Putting things somewhere else, without their being seen to travel. */
import type { Player } from "../../components/player.ts";
import { changeSector } from "../../engine/geometry/sprite_lists.ts";
import { rememberPosition, setPosition } from "../sprites.ts";
import type { World } from "../world.ts";

/** The player's body joins the new sector's list at once, and catches up with them in their next turn. */
export function movePlayerTo(world: World, player: Player, x: number, y: number, z: number, sector: number): void {
  player.previousX = player.x = x;
  player.previousY = player.y = y;
  player.previousZ = player.z = z;
  player.sector = sector;
  changeSector(world, player.id, sector);
}

export function moveSpriteTo(world: World, id: number, x: number, y: number, z: number, sector: number): void {
  setPosition(world, id, x, y, z);
  rememberPosition(world, id);
  changeSector(world, id, sector);
}

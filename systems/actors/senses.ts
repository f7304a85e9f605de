/** What an actor and a player can tell of each other. */
import type { Player } from "../../components/player.ts";
import { canSee } from "../../engine/geometry/sight.ts";
import { angleDelta } from "../../engine/math/angle.ts";
import { angleToPlayer, angleToSprite } from "../proximity.ts";
import type { World } from "../world.ts";

/** Whether there is a clear line to the player's eye from `height` above the sprite's feet. */
export function seesPlayer(world: World, id: number, height: number, player: Player): boolean {
  const { x, y, z, sector } = world.sprite;
  return canSee(world, x[id], y[id], z[id] - height, sector[id], player.x, player.y, player.z, player.sector);
}

/** Whether the player looks to within `tolerance` of the sprite. */
export function isFacing(world: World, player: Player, id: number, tolerance: number): boolean {
  return Math.abs(angleDelta(player.angle, angleToSprite(world, player, id))) < tolerance;
}

/** How far the sprite must turn to face the player. */
export function turnToPlayer(world: World, id: number, player: Player): number {
  return angleDelta(world.sprite.angle[id], angleToPlayer(world, id, player));
}

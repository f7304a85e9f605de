/** The game's several approximations of distance. Which one a rule uses is part of the rule. */
import type { Player } from "../components/player.ts";
import { angleOf } from "../engine/math/angle.ts";
import { distance2d, distance3d } from "../engine/math/distance.ts";
import type { World } from "./world.ts";

/** The distance to a player when none is alive. */
export const UNREACHABLE = 0x7fffffff;

const EYE_TO_WAIST = 28 << 8;

/** Across the map, and never 0. */
export function flatDistance({ sprite }: World, a: number, b: number): number {
  return distance2d(sprite.x[a] - sprite.x[b], sprite.y[a] - sprite.y[b]) + 1;
}

export function spriteDistance({ sprite }: World, a: number, b: number): number {
  return distance3d(sprite.x[a] - sprite.x[b], sprite.y[a] - sprite.y[b], (sprite.z[a] - sprite.z[b]) >> 4);
}

/** The sum along the three axes, to where the player stood before this tic's move. Among several, the dead don't count. */
export function playerDistance(world: World, player: Player, id: number): number {
  const { sprite } = world;
  if (world.multiplayer && sprite.strength[player.id] <= 0) return UNREACHABLE;
  return Math.abs(player.previousX - sprite.x[id]) + Math.abs(player.previousY - sprite.y[id]) +
    (Math.abs((player.previousZ + EYE_TO_WAIST - sprite.z[id]) | 0) >> 4);
}

export function nearestPlayer(world: World, id: number): Player {
  const { players } = world;
  let nearest = players[0];
  if (!world.multiplayer) return nearest;
  for (let number = 0, least = UNREACHABLE; number < players.length; number++) {
    const distance = playerDistance(world, players[number], id);
    if (distance >= least) continue;
    nearest = players[number];
    least = distance;
  }
  return nearest;
}

export function distanceToNearestPlayer(world: World, id: number): number {
  return playerDistance(world, nearestPlayer(world, id), id);
}

/** The direction from a sprite to a player's eye. */
export function angleToPlayer({ sprite }: World, id: number, player: Player): number {
  return angleOf(player.x - sprite.x[id], player.y - sprite.y[id]);
}

/** The direction from a player's eye to a sprite. */
export function angleToSprite({ sprite }: World, player: Player, id: number): number {
  return angleOf(sprite.x[id] - player.x, sprite.y[id] - player.y);
}

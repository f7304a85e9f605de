/** Who and what is in a sector. */
import type { Player } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { World } from "../world.ts";

/** The first player whose body is in a sector. */
export function playerIn(world: World, sector: number): Player | undefined {
  for (const player of world.players) if (world.sprite.sector[player.id] === sector) return player;
  return undefined;
}

/** The first sprite of a tile in a sector, or NONE. */
export function findInSector({ bySector, sprite }: World, sector: number, tile: number): number {
  let id = bySector.first[sector];
  while (id > NONE && sprite.tile[id] !== tile) id = bySector.next[id];
  return id;
}

export function isStandingIn(player: Player, sector: number): boolean {
  return player.sector === sector && player.onGround;
}

/** Moves a player without its counting as a step of theirs. */
export function shiftPlayer(player: Player, dx: number, dy: number): void {
  player.x += dx;
  player.y += dy;
  player.strideX += dx;
  player.strideY += dy;
}

/** Makes a player's place across the map their previous one too, so that they are not seen to travel there. */
export function settlePlayer(player: Player): void {
  player.previousX = player.x;
  player.previousY = player.y;
}

/** The same for a sprite. */
export function settleSprite({ sprite, body }: World, id: number): void {
  body.previousX[id] = sprite.x[id];
  body.previousY[id] = sprite.y[id];
}

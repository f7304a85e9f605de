/** Players who come into a game that is under way, which the original does not allow, and go out of it. */
import { setStatus } from "../../components/entities.ts";
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { World } from "../world.ts";
import { respawn } from "./starts.ts";

/** As the quit button does, but with no gore, since most seats are empty when a level starts. */
export function leaveGame(world: World, player: Player): void {
  if (player.hasQuit || !world.multiplayer) return;
  player.hasQuit = true;
  player.hologram = NONE;
  world.sprite.strength[player.id] = 0;
  world.sprite.flags[player.id] = SpriteFlag.Invisible;
  setStatus(world, player.id, Status.Scenery);
}

/** Takes the place of a player who has left, with a fresh body and no score. */
export function enterGame(world: World, player: Player): void {
  if (!player.hasQuit || !world.multiplayer) return;
  player.hasQuit = false;
  player.frags = player.suicides = 0;
  for (const { fragsOf } of world.players) fragsOf[player.number] = 0;
  player.fragsOf.fill(0);
  setStatus(world, player.id, Status.Player);
  respawn(world, player, player.id);
}

/** A player who leaves a game. */
import { setStatus } from "../../components/entities.ts";
import { Button } from "../../components/input.ts";
import { holds } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { World } from "../world.ts";
import { obliterate } from "./harm.ts";

/** The original frees the body's slot. Here it is kept, dead and unseen, since the player's record still names it. */
export function removeQuitters(world: World): void {
  for (const player of world.players) {
    if (!holds(player, Button.Quit) || player.hasQuit) continue;
    player.hasQuit = true;
    obliterate(world, player);
    world.sprite.flags[player.id] = SpriteFlag.Invisible;
    setStatus(world, player.id, Status.Scenery);
  }
}

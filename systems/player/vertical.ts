/** A player's motion up and down, by whichever means applies. */
import type { Player } from "../../components/player.ts";
import { SectorTag } from "../tags.ts";
import type { World } from "../world.ts";
import { fly } from "./jetpack.ts";
import { standOrFall } from "./standing.ts";
import { swim } from "./swimming.ts";

export function moveVertically(world: World, player: Player): void {
  if (player.footingTag === SectorTag.Underwater) swim(world, player);
  else if (player.jetpackTics !== 0) fly(world, player);
  else standOrFall(world, player);
}

import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { admitToGame } from "../spawn/spawn.ts";
import type { World } from "../world.ts";

/** How every machine starts: solid, a little brighter than its surroundings, and asleep until a player comes. */
export function leaveDormant(world: World, id: number): void {
  world.sprite.flags[id] |= SpriteFlag.Solid;
  if (!admitToGame(world, id)) return;
  world.sprite.shade[id] = -17;
  setStatus(world, id, Status.Asleep);
}

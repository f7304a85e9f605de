/** The list of respawners and sound sources. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { discard } from "../spawn/spawn.ts";
import type { World } from "../world.ts";

/** On this list, only this palette marks a sprite as being for multiplayer games. */
const MULTIPLAYER_PALETTE = 1;

export function joinAmbient(world: World, id: number): void {
  if (!world.multiplayer && world.sprite.palette[id] === MULTIPLAYER_PALETTE) return discard(world, id);
  world.sprite.flags[id] = SpriteFlag.Invisible;
  setStatus(world, id, Status.Ambient);
}

export function runAmbient(world: World): void {
  const { first, next } = world.byStatus, { tile } = world.sprite, hooks = world.behaviours.tick[Status.Ambient];
  for (let id = first[Status.Ambient], following; id !== NONE; id = following) {
    following = next[id];
    hooks.get(tile[id])?.(world, id);
  }
}

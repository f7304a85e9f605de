/** Walking the status lists in the order that the game depends on. */
import { NONE } from "../engine/formats/columns.ts";
import type { TickHook } from "./behaviour.ts";
import type { World } from "./world.ts";

/**
 * Visits each sprite on a status list. The next link is read before each visit, so a visit may delete its own sprite,
 * and what it spawns waits for the next tic.
 */
export function forEachWithStatus(world: World, status: number, visit: TickHook): void {
  const { first, next } = world.byStatus;
  for (let id = first[status], following; id !== NONE; id = following) {
    following = next[id];
    visit(world, id);
  }
}

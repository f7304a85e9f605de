/** Telling the user of faults in a map or its scripts. */
import type { World } from "./world.ts";

/** Tells the user, once, of something that would have stopped the original. */
export function reportOnce(world: World, message: string): void {
  if (world.reported.has(message)) return;
  world.reported.add(message);
  world.report(message);
}

/** Reports a fault of the map, by the index and position of the sprite that shows it. */
export function reportSprite(world: World, id: number, problem: string): void {
  reportOnce(world, `sprite ${id} at (${world.sprite.x[id]}, ${world.sprite.y[id]}): ${problem}`);
}

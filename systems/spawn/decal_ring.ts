import { MAX_DECALS } from "../../components/game.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { setSize } from "../sprites.ts";
import type { World } from "../world.ts";

/**
 * Bullet holes, stains and litter last until newer ones push them out of a ring. The oldest loses its width, which
 * deletes it, or whatever has taken its slot since.
 */
export function addDecal(world: World, id: number): void {
  const { game, decals } = world;
  const size = Math.min(world.settings.decalLimit, MAX_DECALS);
  if (size <= 0) return setSize(world, id, 0);
  const oldest = decals.id[game.nextDecal];
  if (oldest !== NONE) world.sprite.repeatX[oldest] = 0;
  decals.id[game.nextDecal] = id;
  game.nextDecal = (game.nextDecal + 1) % size;
}

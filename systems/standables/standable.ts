import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour, SpawnHook, TickHook } from "../behaviour.ts";
import type { World } from "../world.ts";

/** Something that joins the standables' list when it spawns, unless `setUp` moves it on. */
export function standable(tiles: readonly number[], setUp?: SpawnHook, tick?: TickHook): Behaviour {
  return {
    tiles,
    spawn(world: World, id: number, parent: number): void {
      setStatus(world, id, Status.Standable);
      setUp?.(world, id, parent);
    },
    tick: tick && { [Status.Standable]: tick },
  };
}

export function hide({ sprite }: World, id: number): void {
  sprite.flags[id] |= SpriteFlag.Invisible;
}

/** The standables that pass a test, in the order in which they act. It allocates, so it is for events. */
export function findStandables({ byStatus }: World, test: (id: number) => boolean): number[] {
  const ids: number[] = [];
  for (let id = byStatus.first[Status.Standable]; id !== NONE; id = byStatus.next[id]) if (test(id)) ids.push(id);
  return ids;
}

/** The use key only finds sprites that have a lotag. */
export const USABLE = 1;

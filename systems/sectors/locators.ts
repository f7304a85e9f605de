/** Numbered waypoints, which trains and flying enemies follow. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

function setUp(world: World, id: number): void {
  world.sprite.flags[id] |= SpriteFlag.Invisible;
  setStatus(world, id, Status.Locator);
}

export const locator: Behaviour = { tiles: [Tile.Locator], spawn: setUp };

/** The locator with this number in a sector, or anywhere if that is NONE; NONE if there is none. */
export function findLocator({ sprite, byStatus }: World, number: number, sector: number): number {
  for (let id = byStatus.first[Status.Locator]; id !== NONE; id = byStatus.next[id]) {
    if (sprite.lotag[id] === number && (sector === NONE || sprite.sector[id] === sector)) return id;
  }
  return NONE;
}

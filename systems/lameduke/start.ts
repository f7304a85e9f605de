/** Starting a LameDuke level. Its sprites are scenery: none has a behaviour. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { LEVEL_HORIZON, ViewPalette } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Placement } from "../../engine/formats/map_schema.ts";
import { isFree } from "../../engine/geometry/sprite_lists.ts";
import { placePlayers } from "../player/starts.ts";
import { TileSet } from "../tile_tables.ts";
import type { World } from "../world.ts";

/** The beta's own numbers for the sprites that only a mapper sees. */
const MARKERS = new TileSet(Object.values({
  sound: 5,
  lock: 23,
  activator: 31,
  touchPlate: 32,
  locator: 34,
  masterSwitch: 51,
  effector: 175,
  playerStart: 283,
  speed: 310,
}));

export function populateLameDuke(world: World, start: Placement): void {
  const { sprite } = world;
  // The maps have this field, but the beta draws without it.
  world.sector.visibility.fill(0);
  for (let id = 0; id < world.capacity; id++) {
    if (isFree(world, id)) continue;
    if (MARKERS.has(sprite.tile[id])) deleteSprite(world, id);
    else setStatus(world, id, Status.Scenery);
  }
  placePlayers(world, start, undefined);
  for (const player of world.players) {
    sprite.flags[player.id] = SpriteFlag.Invisible;
    player.viewPalette = ViewPalette.Normal;
    player.horizon = LEVEL_HORIZON;
    player.glance = 0;
  }
}

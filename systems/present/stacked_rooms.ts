/**
 * One room seen through the floor or ceiling of another. The two lie apart on the map, tied by effectors with one
 * hitag, and the surface between them shows a tile with no pixels. The far room is drawn first, as a backdrop.
 */
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { isFree } from "../../engine/geometry/sprite_lists.ts";
import { QUARTER_TURN } from "../../engine/math/angle.ts";
import type { Scenery, ViewBuilder } from "../../engine/render/mod.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import type { Viewing } from "./viewing.ts";

/** Effector lotags. An anchor marks the same spot in each room; a window marks each sector of the surface. */
const FIRST_ANCHOR = 40;
const FIRST_WINDOW = 42;
const LAST_MARKER = 45;
/** The far room's surface is moved past the eye in steps of this many z units. */
const OPENING_STEP = 32768;

function isMarker(world: World, id: number, lotag: number, hitag: number): boolean {
  const { sprite } = world;
  return sprite.tile[id] === Tile.Effector && sprite.lotag[id] === lotag && sprite.hitag[id] === hitag &&
    !isFree(world, id);
}

function findMarker(world: World, lotag: number, hitag: number): number {
  for (let id = 0; id < world.capacity; id++) if (isMarker(world, id, lotag, hitag)) return id;
  return NONE;
}

/** Draws the room beyond the viewer's, if there is one, and tells whether it did. */
export function drawStackedRoom(viewing: Viewing, scenery: Scenery, builder: ViewBuilder): boolean {
  const { world, player, view } = viewing, { sprite, byStatus } = world;
  for (let id = byStatus.first[Status.StackMarker]; id !== NONE; id = byStatus.next[id]) {
    const lotag = sprite.lotag[id], hitag = sprite.hitag[id];
    if (lotag < FIRST_WINDOW || lotag > LAST_MARKER || sprite.sector[id] !== player.sector) continue;
    // Of each pair of lotags, the even one marks the upper room and the odd one the lower.
    const isLookingUp = (lotag & 1) === 1, farSide = isLookingUp ? 0 : 1;
    const near = findMarker(world, FIRST_ANCHOR + 1 - farSide, hitag);
    const far = findMarker(world, FIRST_ANCHOR + farSide, hitag);
    if (sprite.angle[id] !== QUARTER_TURN || near === NONE || far === NONE) continue;

    const heights = isLookingUp ? scenery.sector.floorZ : scenery.sector.ceilingZ;
    const tiles = isLookingUp ? scenery.sector.floorTile : scenery.sector.ceilingTile;
    for (let marker = 0; marker < world.capacity; marker++) {
      if (!isMarker(world, marker, FIRST_WINDOW + farSide, hitag)) continue;
      const sector = sprite.sector[marker];
      heights[sector] += (((view.z - heights[sector]) / OPENING_STEP | 0) + (isLookingUp ? 1 : -1)) * OPENING_STEP;
      tiles[sector] = Tile.StackWindow;
    }
    const { x, y, sector } = view;
    view.x += sprite.x[far] - sprite.x[near];
    view.y += sprite.y[far] - sprite.y[near];
    view.sector = sprite.sector[far];
    builder.draw(scenery, view);
    view.x = x;
    view.y = y;
    view.sector = sector;
    return true;
  }
  return false;
}

/** The prints that a player leaves after stepping in something. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { addDecal } from "../spawn/decal_ring.ts";
import { discard } from "../spawn/spawn.ts";
import { playerOf, setSize } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { FOOTPRINTS } from "../tile_groups.ts";
import type { World } from "../world.ts";
import { findUnevenCorner, LAST_CORNER } from "./level_ground.ts";

const REACH = 84;

/** Only a print that fails at its last corner is deleted. Any other stays on as scenery with no size. */
function abandon(world: World, id: number, corner: number): void {
  if (corner === LAST_CORNER) discard(world, id);
}

function print(world: World, id: number, walker: number): void {
  const { sprite, sector } = world;
  if (walker !== NONE) {
    const corner = findUnevenCorner(world, id, REACH);
    if (corner !== NONE) return abandon(world, id, corner);
    const otherFoot = playerOf(world, walker).footprints & 1;
    sprite.flags[id] = SpriteFlag.FloorAligned | (otherFoot ? SpriteFlag.FlipX : 0);
    sprite.angle[id] = sprite.angle[walker];
  }
  const tag = sector.lotag[sprite.sector[id]];
  sprite.z[id] = sector.floorZ[sprite.sector[id]];
  if (tag !== SectorTag.WaterSurface && tag !== SectorTag.Underwater) setSize(world, id, 32);
  addDecal(world, id);
  setStatus(world, id, Status.Effect);
}

export const footprint: Behaviour = { tiles: FOOTPRINTS.tiles, spawn: print };

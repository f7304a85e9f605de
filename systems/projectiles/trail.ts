/** Beads strung along a projectile's heading, which make it look long. */
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { cos, sin } from "../../engine/math/angle.ts";
import { divide } from "../../engine/math/fixed.ts";
import { createSprite } from "../spawn/create.ts";
import type { World } from "../world.ts";

/** The `step`th bead ahead, 32 map units and `1 / slopeDivisor` of a tic's climb from the last. */
export function placeAlongPath(
  world: World,
  id: number,
  tile: number,
  owner: number,
  step: number,
  slopeDivisor: number,
): number {
  const { sprite } = world;
  const x = sprite.x[id] + ((step * cos(sprite.angle[id])) >> 9),
    y = sprite.y[id] + ((step * sin(sprite.angle[id])) >> 9);
  const z = sprite.z[id] + step * divide(sprite.speedZ[id], slopeDivisor);
  const bead = createSprite(world, tile, Status.Effect, owner, sprite.sector[id], x, y, z);
  sprite.flags[bead] = SpriteFlag.Centered;
  return bead;
}

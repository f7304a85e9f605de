/** A tongue with a jaw at its tip, which shoots out of its owner and back. The stock scripts never use it. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { isFree } from "../../engine/geometry/sprite_lists.ts";
import { ANGLE_MASK, HALF_TURN, QUARTER_TURN, sin } from "../../engine/math/angle.ts";
import type { Behaviour } from "../behaviour.ts";
import { Palette } from "../palettes.ts";
import { jitter } from "../random.ts";
import { setLook } from "../spawn/create.ts";
import { isAvatar, isEnemy, setPosition } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { placeAlongPath } from "./trail.ts";

const tongueState = defineState(({ scratch }) => ({
  /** An angle: the length follows its sine. */
  phase: scratch.b,
}));

export const tongue: Behaviour = {
  tiles: [Tile.Tongue],
  spawn(world, id, parent) {
    const { sprite } = world;
    if (parent !== NONE) sprite.angle[id] = sprite.angle[parent];
    sprite.z[id] -= 38 << 8;
    sprite.speedZ[id] = jitter(world, 256);
    sprite.speed[id] = jitter(world, 64);
    setStatus(world, id, Status.Projectile);
  },
  tick: { [Status.Projectile]: lash },
};

function lash(world: World, id: number): void {
  const { sprite } = world;
  const { phase } = tongueState(world);
  const owner = sprite.owner[id], length = Math.max(sin(phase[id]) >> 9, 0);
  phase[id] += 32;
  if (phase[id] > ANGLE_MASK || owner < 0 || (isFree(world, owner) && !isEnemy(world, owner))) {
    return deleteSprite(world, id);
  }

  sprite.angle[id] = sprite.angle[owner];
  setPosition(
    world,
    id,
    sprite.x[owner],
    sprite.y[owner],
    isAvatar(world, owner) ? sprite.z[owner] - (34 << 8) : sprite.z[id],
  );
  for (let step = 0; step < length; step++) {
    const bead = placeAlongPath(world, id, Tile.Tongue, id, step, 12);
    setLook(world, bead, -40 + 2 * step, 8);
    sprite.palette[bead] = Palette.Green;
  }
  const jaw = placeAlongPath(world, id, Tile.Jaw, id, length, 12);
  setLook(world, jaw, -40, 32);
  const biting = phase[id] > QUARTER_TURN && phase[id] < HALF_TURN;
  if (biting) sprite.tile[jaw] = Tile.Jaw + 1;
}

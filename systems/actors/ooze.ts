/** A strand of slime that stretches from floor to ceiling, and grows thinner as they part. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { clamp } from "../../engine/math/fixed.ts";
import type { Behaviour } from "../behaviour.ts";
import { probeFloor } from "../motion/gravity.ts";
import { Palette } from "../palettes.ts";
import { random } from "../random.ts";
import { setLook } from "../spawn/create.ts";
import { addDecal } from "../spawn/decal_ring.ts";
import { setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

/** The vertical repeat at which it spans the room. */
function measureSpan(world: World, id: number): number {
  probeFloor(world, id);
  return (world.body.floorZ[id] - world.body.ceilingZ[id]) >> 9;
}

function thickness(span: number): number {
  return 25 - (span >> 1);
}

function spawnOoze(world: World, id: number, parent: number): void {
  const { sprite } = world;
  if (parent !== NONE) {
    if (sprite.tile[parent] === Tile.WasteBarrel) sprite.palette[id] = Palette.Green;
    addDecal(world, id);
  }
  setStatus(world, id, Status.Actor);
  // The first size has no limits, so a strand with a span of 50 or 51 has no width, and is deleted.
  const span = measureSpan(world, id);
  setLook(world, id, -12, thickness(span), span);
  sprite.flags[id] |= random(world) & SpriteFlag.FlipX;
}

function stretch(world: World, id: number): void {
  const span = Math.min(measureSpan(world, id), 255);
  setSize(world, id, clamp(thickness(span), 8, 48), span);
  world.sprite.z[id] = world.body.floorZ[id];
}

export const ooze: Behaviour = { tiles: [Tile.Ooze, Tile.Ooze2], spawn: spawnOoze, tick: { [Status.Actor]: stretch } };

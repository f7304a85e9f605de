/** One step of an escalator, which moves on for a few tics and then jumps back. */
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { stepX, stepY } from "../motion/move_sprite.ts";
import { settleSprite } from "../sectors/occupants.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind } from "./effector.ts";
import { slideSprite } from "./riders.ts";
import { moveShape, recordShape } from "./shape.ts";

const SPEED = 32;
const RISE = 256;
const TICS_BEFORE_RETURN = 7;

/** From a step in map units to a push in an input. */
const PUSH_SHIFT = 5;

const stepState = defineState(({ sprite, scratch }) => ({ homeX: scratch.d, homeY: scratch.e, tics: sprite.shade }));

/** It goes up if the effector's shade is the floor's. */
function setUp(world: World, id: number, sector: number): void {
  const { sprite } = world, step = stepState(world);
  recordShape(world, id, sector);
  sprite.speedZ[id] = sprite.shade[id] === world.sector.floorShade[sector] ? -RISE : RISE;
  step.homeX[id] = sprite.x[id];
  step.homeY[id] = sprite.y[id];
  step.tics[id] = 0;
}

function tick(world: World, id: number, sector: number): void {
  const { sprite } = world, step = stepState(world), dz = sprite.speedZ[id];
  sprite.speed[id] = SPEED;
  if (++step.tics[id] <= TICS_BEFORE_RETURN) world.sector.floorZ[sector] += dz;
  else {
    sprite.x[id] = step.homeX[id];
    sprite.y[id] = step.homeY[id];
    world.sector.floorZ[sector] -= dz * TICS_BEFORE_RETURN;
    step.tics[id] = 0;
  }
  carryAll(world, sector, stepX(world, id), stepY(world, id), dz);
  moveShape(world, id);
}

function carryAll(world: World, sector: number, dx: number, dy: number, dz: number): void {
  const { sprite, bySector } = world;
  for (let id = bySector.first[sector], following; id > NONE; id = following) {
    following = bySector.next[id];
    if (sprite.status[id] === Status.Effector || sprite.status[id] === Status.Player) continue;
    settleSprite(world, id);
    sprite.z[id] += dz;
    slideSprite(world, id, dx, dy);
  }
  for (const player of world.players) {
    if (sprite.sector[player.id] !== sector || !player.onGround) continue;
    player.conveyorX += dx << PUSH_SHIFT;
    player.conveyorY += dy << PUSH_SHIFT;
    player.z += dz;
  }
}

export const escalator: Effector = { kinds: [EffectorKind.Escalator], setUp, tick };

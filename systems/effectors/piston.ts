/** A ceiling that pounds the floor, starting from the effector's height. */
import { defineState } from "../../components/views.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState } from "./effector.ts";

const SPEED_SHIFT = 4;

const pistonState = defineState(({ sprite, scratch }) => ({ topZ: scratch.d, falling: sprite.shade }));

function setUp(world: World, id: number, sector: number): void {
  pistonState(world).topZ[id] = world.sector.ceilingZ[sector];
  effectorState(world).switched[id] = 1;
  world.sector.ceilingZ[sector] = world.sprite.z[id];
}

function tick(world: World, id: number, sector: number): void {
  if (effectorState(world).switched[id] === 0) return;
  const { ceilingZ, floorZ } = world.sector, { topZ, falling } = pistonState(world);
  const speed = effectorState(world).rate[id] << SPEED_SHIFT;
  if (ceilingZ[sector] >= floorZ[sector]) falling[id] = 0;
  else if (ceilingZ[sector] <= topZ[id]) falling[id] = 1;
  ceilingZ[sector] = falling[id] !== 0
    ? Math.min(ceilingZ[sector] + speed, floorZ[sector])
    : Math.max(ceilingZ[sector] - speed, topZ[id]);
}

export const piston: Effector = { kinds: [EffectorKind.Piston], setUp, tick };

/** A floor that bobs round the effector's height. Strips of them, out of phase, slope to meet each other as a swell. */
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE, readOrZero } from "../../engine/formats/columns.ts";
import { alignFloorSlope } from "../../engine/geometry/slope.ts";
import { sin } from "../../engine/math/angle.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState } from "./effector.ts";

const PHASE_STEP = 64;
const HEIGHT_SHIFT = 12;

const waveState = defineState(({ sprite }) => ({ phase: sprite.hitag, height: sprite.parameter }));

function tick(world: World, id: number, sector: number): void {
  const { phase, height } = waveState(world);
  phase[id] += PHASE_STEP;
  world.sector.floorZ[sector] = world.sprite.z[id] + ((height[id] * sin(phase[id])) >> HEIGHT_SHIFT);
}

export const waves: Effector = { kinds: [EffectorKind.Waves], tick };

/** Once all have moved, tilts each four-sided strip to meet the floor across from its hinge. */
export function joinWaves(world: World): void {
  const { wall, byStatus } = world, { firstWall, wallCount, floorZ } = world.sector, { kind } = effectorState(world);
  for (let id = byStatus.first[Status.Effector]; id !== NONE; id = byStatus.next[id]) {
    const sector = world.sprite.sector[id];
    if (kind[id] !== EffectorKind.Waves || wallCount[sector] !== 4) continue;
    const across = firstWall[sector] + 2;
    alignFloorSlope(world, sector, wall.x[across], wall.y[across], readOrZero(floorZ, wall.nextSector[across]));
  }
}

/** A sector that slides away from where its effector points. The speed setting says how far, not how fast. */
import { defineState } from "../../components/views.ts";
import { HALF_TURN } from "../../engine/math/angle.ts";
import { isOpen, toggleOpen } from "../sectors/door_state.ts";
import { playSectorSound } from "../sectors/sector_sound.ts";
import type { World } from "../world.ts";
import { allEffectors, type Effector, EffectorKind, effectorsOn, effectorState } from "./effector.ts";
import { moveShape, recordShape } from "./shape.ts";

const Phase = { Still: 0, Opening: 1, Closing: 2 } as const;

const SPEED = 16;
const TRAVEL_SHIFT = 3;

const doorState = defineState(({ scratch }) => ({
  /** Steps taken from the closed position. */
  travelled: scratch.d,
  phase: scratch.e,
}));

export function operateSlidingDoor(world: World, sector: number): void {
  const { sprite } = world, { phase } = doorState(world), { kind, channel } = effectorState(world);
  const used = allEffectors(world).find((id) => kind[id] === EffectorKind.SlidingDoor && sprite.sector[id] === sector);
  if (used === undefined) return;
  for (const id of effectorsOn(world, EffectorKind.SlidingDoor, channel[used])) {
    const leaf = sprite.sector[id];
    toggleOpen(world, leaf);
    sprite.angle[id] += HALF_TURN;
    // A door that turns back on the way stops before it starts.
    if (phase[id] !== Phase.Still) playSectorSound(world, leaf, id);
    playSectorSound(world, leaf, id);
    phase[id] = isOpen(world, leaf) ? Phase.Opening : Phase.Closing;
  }
}

function tick(world: World, id: number, sector: number): void {
  const { phase, travelled } = doorState(world);
  if (phase[id] === Phase.Still) return;
  world.sprite.speed[id] = SPEED;
  const opening = phase[id] === Phase.Opening;
  if (opening ? travelled[id] >= effectorState(world).rate[id] >> TRAVEL_SHIFT : travelled[id] <= 0) {
    phase[id] = Phase.Still;
    playSectorSound(world, sector, id);
    return;
  }
  travelled[id] += opening ? 1 : -1;
  moveShape(world, id);
}

export const slidingDoor: Effector = { kinds: [EffectorKind.SlidingDoor], setUp: recordShape, tick };

/** The states that a script's `ifp` can ask about. */
import { Button } from "../../components/input.ts";
import { holds, Weapon } from "../../components/player.ts";
import { angleDelta, angleOf } from "../../engine/math/angle.ts";
import { SHRUNK_BELOW } from "../player/dimensions.ts";
import { isAlive } from "../player/harm.ts";
import { isOnSteroids } from "../player/inventory.ts";
import { angleToSprite } from "../proximity.ts";
import { isAvatar } from "../sprites.ts";
import type { Run } from "./run.ts";

const PlayerState = {
  Standing: 1,
  Walking: 2,
  Running: 4,
  Ducking: 8,
  Falling: 16,
  Jumping: 32,
  Higher: 64,
  WalkingBack: 128,
  RunningBack: 256,
  Kicking: 512,
  Shrunk: 1024,
  Flying: 2048,
  OnSteroids: 4096,
  OnGround: 8192,
  Alive: 16384,
  Dead: 32768,
  Facing: 65536,
} as const;

/** All but the three that every pickup asks about in every tic, which are answered first. */
const ACTIVITIES = ~(PlayerState.Alive | PlayerState.Dead | PlayerState.Shrunk);

const LEAST_PACE = 8;
const FACING_ANGLE = 128;

/** Read from the speed of the actor that asks, so it means something only in the player's own script. */
function gait(speed: number, running: boolean): number {
  if (speed >= LEAST_PACE) return running ? PlayerState.Running : PlayerState.Walking;
  if (speed <= -LEAST_PACE) return running ? PlayerState.RunningBack : PlayerState.WalkingBack;
  return speed >= 0 ? PlayerState.Standing : 0;
}

/** A player's own script asks whether the nearest rival faces them. */
function isFacing({ world, id, player, rival }: Run): boolean {
  const offset = world.multiplayer && isAvatar(world, id)
    ? angleDelta(rival.angle, angleOf(player.x - rival.x, player.y - rival.y))
    : angleDelta(player.angle, angleToSprite(world, player, id));
  return Math.abs(offset) < FACING_ANGLE;
}

const asks = (anyOf: number, state: number): boolean => (anyOf & state) !== 0;

export function isPlayerInState(run: Run, anyOf: number): boolean {
  const { world, player } = run;
  const { sprite } = world;
  return (asks(anyOf, PlayerState.Alive) && isAlive(world, player) && sprite.repeatX[player.id] > SHRUNK_BELOW &&
    player.exitTics === 0) ||
    (asks(anyOf, PlayerState.Dead) && !isAlive(world, player)) ||
    (asks(anyOf, PlayerState.Shrunk) && sprite.repeatX[player.id] < SHRUNK_BELOW) ||
    (asks(anyOf, ACTIVITIES) && isDoing(run, anyOf));
}

function isDoing(run: Run, anyOf: number): boolean {
  const { world: { sprite }, id, player } = run;
  return (asks(anyOf, PlayerState.OnGround) && player.onGround) ||
    (asks(anyOf, PlayerState.Ducking) && player.onGround && holds(player, Button.Crouch)) ||
    (asks(anyOf, PlayerState.Falling) && !player.onGround && player.jumpPhase === 0 && player.velocityZ > 2048) ||
    (asks(anyOf, PlayerState.Jumping) && player.jumpPhase > 348) ||
    (asks(anyOf, PlayerState.Flying) && player.jetpackTics !== 0) ||
    (asks(anyOf, PlayerState.Higher) && player.z < sprite.z[id] - (48 << 8)) ||
    (asks(anyOf, PlayerState.Kicking) &&
      (player.quickKick > 0 || (player.weapon === Weapon.Foot && player.weaponFrame > 0))) ||
    (asks(anyOf, PlayerState.OnSteroids) && isOnSteroids(player)) ||
    asks(anyOf, gait(sprite.speed[id], holds(player, Button.Run))) ||
    (asks(anyOf, PlayerState.Facing) && isFacing(run));
}

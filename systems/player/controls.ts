/** Turning what a player wants into the packet that the simulation takes. */
import type { Input } from "../../components/input.ts";
import type { Player } from "../../components/player.ts";
import { cos, sin } from "../../engine/math/angle.ts";
import { clamp } from "../../engine/math/fixed.ts";

export const WALK = 40;
export const RUN = 80;
export const MAX_MOVE = 90;
export const MAX_TURN = 127;

export interface Controls {
  /** `WALK` or `RUN`; negative goes back. */
  readonly forward?: number;
  /** Positive goes right. */
  readonly strafe?: number;
  /** As in `Input`: half the angle to turn by, clockwise. */
  readonly turn?: number;
  /** As in `Input`: twice the change of horizon, upwards. */
  readonly pitch?: number;
  /** `Button` bits. */
  readonly buttons?: number;
}

function limit(value: number, most: number): number {
  return clamp(Math.trunc(value), -most, most) | 0;
}

/**
 * Each axis is capped on its own, which is why running diagonally is faster. The packet also carries the push of a
 * conveyor that the player stands on.
 */
export function makeInput(
  player: Player,
  { forward = 0, strafe = 0, turn = 0, pitch = 0, buttons = 0 }: Controls,
): Input {
  const ahead = limit(forward, MAX_MOVE), left = limit(-strafe, MAX_MOVE);
  const towardsX = cos(player.angle), towardsY = sin(player.angle);
  return {
    turn: limit(turn, MAX_TURN),
    pitch: limit(pitch, MAX_TURN),
    pushX: ((ahead * towardsX) >> 9) + ((left * towardsY) >> 9) + player.conveyorX,
    pushY: ((ahead * towardsY) >> 9) + ((-left * towardsX) >> 9) + player.conveyorY,
    buttons,
  };
}

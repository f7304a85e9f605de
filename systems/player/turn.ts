import type { Player } from "../../components/player.ts";
import type { World } from "../world.ts";

/** Returned by a step after which the player's body does nothing more in this tic. */
export const END_TURN = "end turn";

export type StepResult = typeof END_TURN | void;
export type PlayerStep = (world: World, player: Player) => StepResult;

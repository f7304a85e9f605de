import type { Player } from "../../components/player.ts";
import type { World } from "../world.ts";

/** A weapon is a cycle of frames, one a tic, counted in `player.weaponFrame`. */
export interface WeaponRules {
  /** Fire is held and the weapon is at rest. Gives true to start the cycle, at frame 1. */
  start(world: World, player: Player): boolean;
  /** One tic of a cycle under way. It ends by setting the frame to 0. */
  cycle(world: World, player: Player): void;
}

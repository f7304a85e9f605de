import type { Player } from "../../components/player.ts";
import type { View } from "../../engine/render/mod.ts";
import type { World } from "../world.ts";
import type { ViewSettings } from "./settings.ts";

/** Who is watching which world in this frame, and how. The presenter reuses one record for every frame. */
export interface Viewing {
  world: World;
  player: Player;
  settings: ViewSettings;
  /** How far the frame lies between the last tic but one (0) and the last (1). */
  fraction: number;
  /** 120 to the second, interpolated and rounded down. */
  clock: number;
  /** The camera, interpolated. */
  readonly view: View;
}

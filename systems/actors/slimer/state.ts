import { defineState } from "../../../components/views.ts";
import { Tile } from "../../tiles.ts";

export const SlimerPhase = {
  Frozen: -5,
  Clinging: -4,
  Swallowing: -2,
  Digesting: -1,
  OnFloor: 0,
  Rising: 1,
  OnCeiling: 2,
  Dropping: 3,
} as const;

export const SlimerTile = {
  Crawling: Tile.Slimer,
  Dropping: Tile.Slimer + 1,
  /** This and the next. */
  Swallowing: Tile.Slimer + 2,
  Digesting: Tile.Slimer + 4,
  /** This and the next two, as its mouth opens. */
  Clinging: Tile.Slimer + 5,
} as const;

export const slimerState = defineState(({ scratch }) => ({
  phase: scratch.a,
  /** An angle that drives the heaving of its body. */
  pulse: scratch.b,
  /** How far above its resting place on a player's face it is, in z units. */
  faceOffset: scratch.c,
  /** Tics into a bite, or spent frozen. */
  tics: scratch.d,
  prey: scratch.f,
}));

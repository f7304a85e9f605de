/** What the viewer has chosen to see over the view, and the little that the 2D layer remembers between frames. */
import type { World } from "../../world.ts";
import { Automap } from "./automap/automap.ts";
import { Hands } from "./hands.ts";

export const STATUS_BARS = ["none", "mini", "full"] as const;
export type StatusBar = typeof STATUS_BARS[number];

/** In classic rows. */
export const FULL_BAR_ROWS = 34;
export const FRAG_BAR_ROWS = 8;
export const NAMES_PER_FRAG_BAR = 4;

/** One viewer's 2D layer. It may go from world to world; what it remembers of one is dropped at the next. */
export class Hud {
  statusBar: StatusBar = "mini";
  crosshair = true;
  messages = true;
  /** By player number. A player with no name here is called by number. */
  names: readonly string[] = [];
  readonly automap: Automap = new Automap();
  readonly hands: Hands = new Hands();
}

const NUMBERED_NAMES = Array.from({ length: 8 }, (_, number) => `PLAYER ${number + 1}`);

export function playerName(hud: Hud, number: number): string {
  return hud.names[number] ?? NUMBERED_NAMES[number] ?? "";
}

/** The classic rows that the frag bar takes from the top of the view. */
export function rowsAboveView(hud: Hud, world: World): number {
  const bars = world.deathmatch && hud.statusBar !== "none" ? Math.ceil(world.players.length / NAMES_PER_FRAG_BAR) : 0;
  return bars * FRAG_BAR_ROWS;
}

/** The classic rows that the status bar takes from the bottom of the view. */
export function rowsBelowView(hud: Hud): number {
  return hud.statusBar === "full" ? FULL_BAR_ROWS : 0;
}

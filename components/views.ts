import { compact } from "./compact.ts";
import type { State } from "./state.ts";

/** Grows only while modules load. */
const SELECTORS: ((state: State) => object)[] = [];

export function buildViews(state: State): void {
  SELECTORS.forEach((select, index) => state.views[index] = compact(select(state)));
}

/**
 * Names the columns that one kind of sprite uses, so that its code says `door.travelled[id]`:
 *
 *     const doorState = defineState(({ scratch, sprite }) => ({ travelled: scratch.c, speed: sprite.parameter }));
 *     const door = doorState(world);
 */
export function defineState<View extends object>(select: (state: State) => View): (state: State) => View {
  const index = SELECTORS.push(select) - 1;
  return (state) => state.views[index] as View;
}

type ScriptState =
  & Record<"count" | "move" | "actionCount" | "frame" | "action" | "ai", State["scratch"]["a"]>
  & Record<"moveFlags" | "frameClock" | "savedPalette", State["scratch"]["narrow"]>;

/** What a CON script keeps for its actor. */
export const scriptState: (state: State) => ScriptState = defineState(({ scratch, sprite }) => ({
  /** Tics since the move began. */
  count: scratch.a,
  move: scratch.b,
  /** Frames shown since the action began. */
  actionCount: scratch.c,
  /** The action's current frame, as an offset from its first. */
  frame: scratch.d,
  action: scratch.e,
  ai: scratch.f,
  moveFlags: sprite.hitag,
  /** Clock counts since the frame changed. */
  frameClock: sprite.lotag,
  /** The palette to go back to after a freeze. */
  savedPalette: scratch.narrow,
}));

/** The body of a player, or of a player's hologram. */
export const avatarState: (state: State) => { number: State["sprite"]["parameter"] } = defineState(({ sprite }) => ({
  /** An index into `world.players`. */
  number: sprite.parameter,
}));

/** Which keys are down, and which were pressed since the last tic, so that no press falls between two tics. */
import type { Action, Axis } from "./actions.ts";
import type { Keymap } from "./keymap.ts";

/** A flick of the wheel must not go on changing weapons for seconds. */
const TAP_QUEUE_LIMIT = 4;

export class Keys {
  private readonly downCodes = new Map<string, Action>();
  /** Down now, or at some time since the last tic. */
  private readonly active = new Set<Action>();
  private readonly taps: number[] = [];
  private wasTapSent = false;

  constructor(private readonly keymap: Keymap) {}

  press(code: string): void {
    const action = this.keymap.actionOf(code);
    if (action === undefined || this.downCodes.has(code)) return;
    this.downCodes.set(code, action);
    this.active.add(action);
    if (action.kind === "tap" && this.taps.length < TAP_QUEUE_LIMIT) this.taps.push(action.button);
  }

  release(code: string): void {
    this.downCodes.delete(code);
  }

  /** Forgets everything: a key that is let go while the page is not looking sends no word. */
  clear(): void {
    this.downCodes.clear();
    this.active.clear();
    this.taps.length = 0;
  }

  /** −1, 0 or 1. */
  direction(axis: Axis): number {
    let sum = 0;
    for (const action of this.active) if (action.kind === "axis" && action.axis === axis) sum += action.direction;
    return Math.sign(sum);
  }

  heldButtons(): number {
    let buttons = 0;
    for (const action of this.active) if (action.kind === "hold") buttons |= action.button;
    return buttons;
  }

  /** The game heeds a one-shot button only after a tic with none, so taps go one at a time, with a gap. */
  takeTap(): number {
    const button = this.wasTapSent ? 0 : this.taps.shift() ?? this.repeatingTap();
    this.wasTapSent = button !== 0;
    return button;
  }

  /** Call it once a tic has read the keys. */
  forgetReleased(): void {
    this.active.clear();
    for (const action of this.downCodes.values()) this.active.add(action);
  }

  private repeatingTap(): number {
    for (const action of this.downCodes.values()) if (action.kind === "tap" && action.repeats) return action.button;
    return 0;
  }
}

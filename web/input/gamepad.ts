/** Reads gamepads, which raise no events: their buttons as codes, and their sticks as they lean. */
import { PAD_CODES } from "./actions.ts";
import { AT_REST, type Sticks } from "./pilot.ts";

/** In a menu the left stick is a second direction pad, once it leans this far. */
const MENU_LEAN = 0.6;
const DIRECTIONS = ["PadUp", "PadDown", "PadLeft", "PadRight"];
const REPEAT_DELAY_SECONDS = 0.4;
const REPEAT_SECONDS = 0.1;

interface PadListener {
  press(code: string): void;
  release(code: string): void;
}

export class Gamepads {
  readonly sticks: Sticks = { ...AT_REST };
  /** For each button that is down, the seconds until it repeats. */
  private readonly down = new Map<string, number>();

  constructor(private readonly listener: PadListener) {}

  /** Call it in every frame. All gamepads act as one. */
  poll(seconds: number, isInMenu: boolean): void {
    // Browsers offer gamepads only to secure pages.
    const pads = navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];
    if (pads.length === 0 && this.down.size === 0) return void Object.assign(this.sticks, AT_REST);
    const lean = (axis: number): number =>
      pads.reduce((most, { axes }) => Math.abs(axes[axis]) > Math.abs(most) ? axes[axis] : most, 0);
    const { forward, strafe } = Object.assign(this.sticks, {
      strafe: lean(0),
      forward: -lean(1),
      turn: lean(2),
      pitch: -lean(3),
    });
    const leans = [forward, -forward, -strafe, strafe];
    PAD_CODES.forEach((code, button) => {
      const isLeant = isInMenu && leans[DIRECTIONS.indexOf(code)] > MENU_LEAN;
      const isDown = isLeant || pads.some(({ buttons }) => buttons[button]?.pressed);
      if (isDown) this.hold(code, isInMenu && DIRECTIONS.includes(code) ? seconds : 0);
      else if (this.down.delete(code)) this.listener.release(code);
    });
  }

  private hold(code: string, seconds: number): void {
    const wait = this.down.get(code);
    if (wait !== undefined && wait > seconds) return void this.down.set(code, wait - seconds);
    this.down.set(code, wait === undefined ? REPEAT_DELAY_SECONDS : REPEAT_SECONDS);
    this.listener.press(code);
  }
}

/** Listens to the keyboard and the mouse. */
import { MOUSE_BUTTON_CODES, WheelCode } from "./actions.ts";
import type { Keymap } from "./keymap.ts";
import type { Keys } from "./keys.ts";
import { hasPointer } from "./pointer_lock.ts";

/** A touchpad sends many small scrolls; this many pixels make one step. A notch of a wheel is one by itself. */
const PIXELS_PER_WHEEL_STEP = 50;

/** What every device talks to. */
export interface DeviceListener {
  readonly keys: Keys;
  readonly keymap: Keymap;
  /** Whether keys are the game's, and not a menu's. */
  readonly isPlaying: boolean;
  /** Gives whether the key means anything. */
  press(code: string): boolean;
  /** Takes a `KeyboardEvent.key`, and gives whether it is part of a cheat. */
  type(key: string): boolean;
  moveMouse(right: number, down: number): void;
}

/** Shortcuts belong to the browser, unless the player has given Ctrl or Alt to the game. */
function isShortcut(event: KeyboardEvent, keymap: Keymap): boolean {
  const isFree = (modifier: string): boolean =>
    !keymap.actionOf(`${modifier}Left`) && !keymap.actionOf(`${modifier}Right`);
  return event.metaKey || (event.ctrlKey && isFree("Control")) || (event.altKey && isFree("Alt"));
}

/** Whether the key is being typed into a field, such as a panel of the page may have. */
export function isTyped({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches("textarea, select, input:not([type=range], [type=checkbox])");
}

function listenToKeyboard(listener: DeviceListener): void {
  addEventListener("keydown", (event) => {
    // While Command is down, macOS does not report other keys' release.
    if (event.metaKey) listener.keys.clear();
    if (!listener.isPlaying || event.defaultPrevented || isTyped(event) || isShortcut(event, listener.keymap)) return;
    const action = listener.keymap.actionOf(event.code);
    const isTaken = event.repeat ? action !== undefined : listener.type(event.key) || listener.press(event.code);
    // A moving key counts even if it looks like the start of a cheat, or has been down since a menu was open.
    if (action?.kind === "axis") listener.keys.press(event.code);
    if (isTaken) event.preventDefault();
  });
  addEventListener("keyup", (event) => listener.keys.release(event.code));
}

function listenToWheel(listener: DeviceListener): void {
  let pixels = 0;
  addEventListener("wheel", (event) => {
    if (!hasPointer()) return;
    event.preventDefault();
    pixels += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * PIXELS_PER_WHEEL_STEP;
    if (Math.abs(pixels) < PIXELS_PER_WHEEL_STEP) return;
    const code = pixels < 0 ? WheelCode.Up : WheelCode.Down;
    listener.press(code);
    listener.keys.release(code);
    pixels = 0;
  }, { passive: false });
}

/** The mouse counts only while the page has the pointer, so the click that takes it fires no shot. */
function listenToMouse(listener: DeviceListener): void {
  addEventListener("mousemove", (event) => hasPointer() && listener.moveMouse(event.movementX, event.movementY));
  addEventListener("mousedown", (event) => hasPointer() && listener.press(MOUSE_BUTTON_CODES[event.button]));
  addEventListener("mouseup", (event) => {
    listener.keys.release(MOUSE_BUTTON_CODES[event.button]);
    // A mouse's side buttons would leave the page.
    if (hasPointer()) event.preventDefault();
  });
  addEventListener("contextmenu", (event) => hasPointer() && event.preventDefault());
}

export function listenToDevices(listener: DeviceListener): void {
  listenToKeyboard(listener);
  listenToMouse(listener);
  listenToWheel(listener);
}

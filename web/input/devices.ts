/** Listens to the keyboard and the mouse. */
import { ACTIONS, type Command, MOUSE_BUTTON_CODES, WheelCode } from "./bindings.ts";
import type { Keys } from "./keys.ts";
import { hasPointer } from "./pointer_lock.ts";

/** A touchpad sends many small scrolls; this many pixels make one step. A notch of a wheel is one by itself. */
const PIXELS_PER_WHEEL_STEP = 50;

export interface DeviceListener {
  readonly keys: Keys;
  readonly isPaused: boolean;
  obey(command: Command): void;
  moveMouse(right: number, down: number): void;
}

function listenToKeyboard(listener: DeviceListener): void {
  addEventListener("keydown", (event) => {
    // Shortcuts belong to the browser. While Command is down, macOS does not report other keys' release.
    if (event.metaKey) listener.keys.clear();
    const action = ACTIONS.get(event.code);
    if (action === undefined || listener.isPaused || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (action.kind !== "command") listener.keys.press(event.code);
    else if (!event.repeat) listener.obey(action.command);
  });
  addEventListener("keyup", (event) => listener.keys.release(event.code));
}

function listenToWheel({ keys }: DeviceListener): void {
  let pixels = 0;
  addEventListener("wheel", (event) => {
    if (!hasPointer()) return;
    event.preventDefault();
    pixels += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * PIXELS_PER_WHEEL_STEP;
    if (Math.abs(pixels) < PIXELS_PER_WHEEL_STEP) return;
    const code = pixels < 0 ? WheelCode.Up : WheelCode.Down;
    keys.press(code);
    keys.release(code);
    pixels = 0;
  }, { passive: false });
}

/** The mouse counts only while the page has the pointer, so the click that takes it fires no shot. */
function listenToMouse(listener: DeviceListener): void {
  addEventListener("mousemove", (event) => hasPointer() && listener.moveMouse(event.movementX, event.movementY));
  addEventListener("mousedown", (event) => hasPointer() && listener.keys.press(MOUSE_BUTTON_CODES[event.button]));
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

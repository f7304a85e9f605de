/** Taking the mouse pointer. A phone's browser may have no pointer lock at all. */
import { lastDevice } from "./last_device.ts";

/** Chromium refuses the lock for a little less than this after the user has left it with Escape. */
const COOL_DOWN_MS = 1300;

export function hasPointer(): boolean {
  return Boolean(document.pointerLockElement);
}

/** The player has a mouse to look with, and the page has not got it. */
export function lacksPointer(): boolean {
  return !hasPointer() && lastDevice() === "desk";
}

export function releasePointer(): void {
  if (hasPointer()) document.exitPointerLock();
}

/** Raw motion, free of the system's acceleration, is not offered everywhere. */
async function request(element: Element): Promise<void> {
  try {
    await element.requestPointerLock({ unadjustedMovement: true });
  } catch {
    await element.requestPointerLock();
  }
}

/** Call it from a click or a key press. If the browser refuses, the game goes on with the keyboard alone. */
export async function takePointer(element: Element, isStillWanted: () => boolean): Promise<void> {
  try {
    await request(element);
  } catch {
    await new Promise((resolve) => setTimeout(resolve, COOL_DOWN_MS));
    if (isStillWanted()) await request(element).catch(() => {});
  }
}

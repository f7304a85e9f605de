/** The device that the player used last. Hints name its buttons, and the styles show the touch controls by it. */

type Device = "desk" | "gamepad" | "touch";

export function lastDevice(): Device {
  return document.body.dataset.device as Device;
}

export function noteDevice(device: Device): void {
  if (device !== lastDevice()) document.body.dataset.device = device;
}

export function watchDevices(): void {
  noteDevice(matchMedia("(pointer: coarse)").matches ? "touch" : "desk");
  addEventListener("pointerdown", ({ pointerType }) => noteDevice(pointerType === "touch" ? "touch" : "desk"), true);
  addEventListener("keydown", () => noteDevice("desk"), true);
}

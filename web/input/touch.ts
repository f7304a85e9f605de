/** Controls for a touch screen: a stick wherever the left thumb lands, a drag on the right to look, and buttons. */
import { clamp } from "../../engine/math/fixed.ts";
import { element, make } from "../dom.ts";
import { ACTIONS } from "./actions.ts";
import type { DeviceListener } from "./devices.ts";
import { touchCode } from "./keymap.ts";

/** In CSS pixels. */
const STICK_REACH = 48;
/** A drag of one CSS pixel turns as far as this many counts of a mouse. */
const COUNTS_PER_PIXEL = 5;

/** By action. The styles place them. */
const BUTTONS: Readonly<Record<string, string>> = {
  fire: "Fire",
  use: "Use",
  jump: "Jump",
  crouch: "Duck",
  kick: "Kick",
  previousWeapon: "‹ Gun",
  nextWeapon: "Gun ›",
  nextItem: "Item ›",
  useItem: "Item",
  automap: "Map",
  pause: "Menu",
};

interface Drag {
  move(right: number, down: number): void;
  end?(): void;
}

/** Follows each finger that lands on `target` until it lifts. */
function onDrag(target: HTMLElement, begin: (event: PointerEvent) => Drag): void {
  const fingers = new Map<number, { drag: Drag; x: number; y: number }>();
  target.onpointerdown = (event) => fingers.set(event.pointerId, { drag: begin(event), x: event.x, y: event.y });
  addEventListener("pointermove", ({ pointerId, x, y }) => {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    finger.drag.move(x - finger.x, y - finger.y);
    Object.assign(finger, { x, y });
  });
  for (const ending of ["pointerup", "pointercancel"] as const) {
    addEventListener(ending, ({ pointerId }) => {
      fingers.get(pointerId)?.drag.end?.();
      fingers.delete(pointerId);
    });
  }
}

export class TouchControls {
  /** From −1 to 1, like a gamepad's. */
  readonly stick = { forward: 0, strafe: 0 };
  private readonly knob = make("div", { className: "knob" });
  private readonly ring = make("div", { className: "ring" }, this.knob);

  constructor(listener: DeviceListener) {
    const moving = make("div", { className: "zone" }, this.ring), looking = make("div", { className: "zone" });
    const look = (right: number, down: number): void =>
      listener.moveMouse(right * COUNTS_PER_PIXEL, down * COUNTS_PER_PIXEL);
    onDrag(moving, (event) => this.takeStick(event));
    onDrag(looking, () => ({ move: look }));
    const buttons = Object.entries(BUTTONS).map(([name, text]) => {
      const button = make("div", { role: "button", ariaLabel: ACTIONS.get(name)!.label, className: name }, text);
      // A menu that opened under the finger would take its click.
      if (name === "pause") button.onclick = () => listener.press(touchCode(name));
      else {
        onDrag(button, () => {
          listener.press(touchCode(name));
          return { move: look, end: () => listener.keys.release(touchCode(name)) };
        });
      }
      return button;
    });
    element("touch").append(moving, looking, ...buttons);
    element("touch").oncontextmenu = (event) => event.preventDefault();
  }

  private takeStick({ x, y }: PointerEvent): Drag {
    let across = 0, along = 0;
    const lean = (right: number, down: number): void => {
      across = clamp(right, -STICK_REACH, STICK_REACH);
      along = clamp(down, -STICK_REACH, STICK_REACH);
      this.stick.strafe = across / STICK_REACH;
      this.stick.forward = -along / STICK_REACH;
      this.knob.style.translate = `${across}px ${along}px`;
    };
    Object.assign(this.ring.style, { left: `${x}px`, top: `${y}px` });
    return {
      move: (right, down) => lean(across + right, along + down),
      end: () => {
        lean(0, 0);
        Object.assign(this.ring.style, { left: "", top: "" });
      },
    };
  }
}

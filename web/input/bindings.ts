/** Every action and its keys. Keys are `KeyboardEvent.code`s, so they are places on the keyboard, in any layout. */
import { Button, weaponButton, WeaponChoice } from "../../components/input.ts";

export type Axis = "forward" | "strafe" | "turn";

/** What the page does by itself, with no word to the simulation. */
export type Command = "automap" | "chase" | "crosshair" | "larger" | "smaller" | "pause";

export type Action =
  | { readonly kind: "axis"; readonly axis: Axis; readonly direction: 1 | -1 }
  /** Acts for as long as the key is down. */
  | { readonly kind: "hold"; readonly button: number }
  /** Acts once a press, and again and again while held if it `repeats`. */
  | { readonly kind: "tap"; readonly button: number; readonly repeats?: boolean }
  | { readonly kind: "command"; readonly command: Command };

/** One line of the list of keys. */
export interface Binding {
  readonly label: string;
  /** As shown to the player. */
  readonly caps: readonly string[];
  readonly actions: Readonly<Record<string, Action>>;
}

/** The mouse has codes too. */
export const MOUSE_BUTTON_CODES = ["MouseLeft", "MouseMiddle", "MouseRight"];
export const WheelCode = { Up: "WheelUp", Down: "WheelDown" } as const;

const axis = (axis: Axis, direction: 1 | -1): Action => ({ kind: "axis", axis, direction });
const hold = (button: number): Action => ({ kind: "hold", button });
const tap = (button: number): Action => ({ kind: "tap", button });
const command = (command: Command): Action => ({ kind: "command", command });

function bind(label: string, caps: string, actions: Record<string, Action>): Binding {
  return { label, caps: caps.split(" "), actions };
}

const KICK: Action = { kind: "tap", button: Button.QuickKick, repeats: true };
const PREVIOUS_WEAPON = tap(weaponButton(WeaponChoice.Previous));
const NEXT_WEAPON = tap(weaponButton(WeaponChoice.Next));
const WEAPON_KEYS = [..."1234567890"].map((digit, choice) => [`Digit${digit}`, tap(weaponButton(choice))]);

export const BINDING_GROUPS: Readonly<Record<string, readonly Binding[]>> = {
  Move: [
    bind("Move", "W A S D", {
      KeyW: axis("forward", 1),
      KeyA: axis("strafe", -1),
      KeyS: axis("forward", -1),
      KeyD: axis("strafe", 1),
    }),
    bind("Move, turn", "↑ ← ↓ →", {
      ArrowUp: axis("forward", 1),
      ArrowLeft: axis("turn", -1),
      ArrowDown: axis("forward", -1),
      ArrowRight: axis("turn", 1),
    }),
    bind("Run or walk", "Shift", { ShiftLeft: hold(Button.Run), ShiftRight: hold(Button.Run) }),
    bind("Jump, rise", "Space", { Space: hold(Button.Jump) }),
    bind("Crouch, sink", "C", { KeyC: hold(Button.Crouch) }),
    bind("Turn around", "X", { KeyX: tap(Button.TurnAround) }),
  ],
  Act: [
    bind("Fire", "Click F", { MouseLeft: hold(Button.Fire), KeyF: hold(Button.Fire) }),
    bind("Kick", "Right-click Q", { MouseRight: KICK, KeyQ: KICK }),
    bind("Use, open", "E", { KeyE: tap(Button.Use) }),
    bind("Weapon", "1–0", Object.fromEntries(WEAPON_KEYS)),
    bind("Cycle weapons", "Wheel ; '", {
      [WheelCode.Up]: PREVIOUS_WEAPON,
      [WheelCode.Down]: NEXT_WEAPON,
      Semicolon: PREVIOUS_WEAPON,
      Quote: NEXT_WEAPON,
    }),
    bind("Holster", "G", { KeyG: tap(Button.Holster) }),
  ],
  Items: [
    bind("Choose", "[ ]", { BracketLeft: tap(Button.PreviousItem), BracketRight: tap(Button.NextItem) }),
    bind("Use chosen", "Enter", { Enter: tap(Button.UseItem), MouseMiddle: tap(Button.UseItem) }),
    bind("Medkit", "M", { KeyM: tap(Button.Medkit) }),
    bind("Steroids", "R", { KeyR: tap(Button.Steroids) }),
    bind("Jetpack", "J", { KeyJ: tap(Button.Jetpack) }),
    bind("Hologram", "H", { KeyH: tap(Button.Hologram) }),
    bind("Night vision", "N", { KeyN: tap(Button.NightVision) }),
  ],
  View: [
    bind("Aim", "PgUp PgDn", { PageUp: hold(Button.AimUp), PageDown: hold(Button.AimDown) }),
    bind("Peek up, down", "Home End", { Home: hold(Button.LookUp), End: hold(Button.LookDown) }),
    bind("Peek aside", ", .", { Comma: hold(Button.LookLeft), Period: hold(Button.LookRight) }),
    bind("Level the view", "Z", { KeyZ: hold(Button.CenterView) }),
  ],
  Screen: [
    bind("Automap", "Tab", { Tab: command("automap") }),
    bind("Bar size, map zoom", "− =", { Minus: command("smaller"), Equal: command("larger") }),
    bind("Chase view", "V", { KeyV: command("chase") }),
    bind("Crosshair", "I", { KeyI: command("crosshair") }),
    bind("Pause", "Esc P", { Escape: command("pause"), KeyP: command("pause"), Pause: command("pause") }),
  ],
};

export const ACTIONS: ReadonlyMap<string, Action> = new Map(
  Object.values(BINDING_GROUPS).flat().flatMap(({ actions }) => Object.entries(actions)),
);

/**
 * Everything that can be bound, and its usual keys. Keys are `KeyboardEvent.code`s, so they are places on the keyboard,
 * in any layout. The names are stored with a player's bindings, so they must not change.
 */
import { Button, weaponButton, WeaponChoice } from "../../components/input.ts";

export type Axis = "forward" | "strafe" | "turn";

/** What the page does by itself, with no word to the simulation. */
export type Command =
  | "automap"
  | "chase"
  | "crosshair"
  | "larger"
  | "smaller"
  | "lab"
  | "pause"
  | "saveMenu"
  | "loadMenu"
  | "quickSave"
  | "quickLoad";

export type Effect =
  | { readonly kind: "axis"; readonly axis: Axis; readonly direction: 1 | -1 }
  /** Acts for as long as the key is down. */
  | { readonly kind: "hold"; readonly button: number }
  /** Acts once a press, and again and again while held if it `repeats`. */
  | { readonly kind: "tap"; readonly button: number; readonly repeats?: boolean }
  | { readonly kind: "command"; readonly command: Command };

export type Action = Effect & {
  readonly name: string;
  readonly label: string;
  /** Two for the keyboard and the mouse, then one for the gamepad. "" is none. */
  readonly defaults: readonly string[];
};

/** The mouse and the gamepad have codes too. */
export const MOUSE_BUTTON_CODES = ["MouseLeft", "MouseMiddle", "MouseRight", "MouseBack", "MouseForward"];
export const WheelCode = { Up: "WheelUp", Down: "WheelDown" } as const;
/** By button, in the standard layout. */
export const PAD_CODES = "A B X Y LB RB LT RT Back Start LS RS Up Down Left Right".split(" ").map((cap) => `Pad${cap}`);
export const PAD_SLOT = 2;

export const isPadCode = (code: string): boolean => PAD_CODES.includes(code);

const axis = (axis: Axis, direction: 1 | -1): Effect => ({ kind: "axis", axis, direction });
const hold = (button: number): Effect => ({ kind: "hold", button });
const tap = (button: number): Effect => ({ kind: "tap", button });

function action(name: string, label: string, effect: Effect, ...codes: string[]): Action {
  const [first = "", second = ""] = codes.filter((code) => !isPadCode(code));
  return { ...effect, name, label, defaults: [first, second, codes.find(isPadCode) ?? ""] };
}

function command(command: Command, label: string, ...codes: string[]): Action {
  return action(command, label, { kind: "command", command }, ...codes);
}

export const ACTION_GROUPS: Readonly<Record<string, readonly Action[]>> = {
  Move: [
    action("forward", "Forward", axis("forward", 1), "KeyW", "ArrowUp"),
    action("back", "Back", axis("forward", -1), "KeyS", "ArrowDown"),
    action("left", "Step left", axis("strafe", -1), "KeyA"),
    action("right", "Step right", axis("strafe", 1), "KeyD"),
    action("turnLeft", "Turn left", axis("turn", -1), "ArrowLeft"),
    action("turnRight", "Turn right", axis("turn", 1), "ArrowRight"),
    action("run", "Run or walk", hold(Button.Run), "ShiftLeft", "ShiftRight"),
    action("jump", "Jump, rise", hold(Button.Jump), "Space", "PadA"),
    action("crouch", "Crouch, sink", hold(Button.Crouch), "KeyC", "PadB"),
    action("turnAround", "Turn around", tap(Button.TurnAround), "KeyX", "PadLS"),
  ],
  Act: [
    action("fire", "Fire", hold(Button.Fire), "MouseLeft", "KeyF", "PadRT"),
    action("kick", "Kick", { kind: "tap", button: Button.QuickKick, repeats: true }, "MouseRight", "KeyQ", "PadLT"),
    action("use", "Use, open", tap(Button.Use), "KeyE", "PadX"),
    action(
      "previousWeapon",
      "Previous weapon",
      tap(weaponButton(WeaponChoice.Previous)),
      WheelCode.Up,
      "Semicolon",
      "PadLB",
    ),
    action("nextWeapon", "Next weapon", tap(weaponButton(WeaponChoice.Next)), WheelCode.Down, "Quote", "PadRB"),
    action("holster", "Holster", tap(Button.Holster), "KeyG"),
    ...[..."1234567890"].map((digit, choice) =>
      action(`weapon${choice + 1}`, `Weapon ${choice + 1}`, tap(weaponButton(choice)), `Digit${digit}`)
    ),
  ],
  Items: [
    action("previousItem", "Previous item", tap(Button.PreviousItem), "BracketLeft", "PadLeft"),
    action("nextItem", "Next item", tap(Button.NextItem), "BracketRight", "PadRight"),
    action("useItem", "Use the item", tap(Button.UseItem), "Enter", "MouseMiddle", "PadY"),
    action("medkit", "Medkit", tap(Button.Medkit), "KeyM", "PadDown"),
    action("steroids", "Steroids", tap(Button.Steroids), "KeyR"),
    action("jetpack", "Jetpack", tap(Button.Jetpack), "KeyJ", "PadUp"),
    action("hologram", "Hologram", tap(Button.Hologram), "KeyH"),
    action("nightVision", "Night vision", tap(Button.NightVision), "KeyN"),
  ],
  View: [
    action("aimUp", "Aim up", hold(Button.AimUp), "PageUp"),
    action("aimDown", "Aim down", hold(Button.AimDown), "PageDown"),
    action("peekUp", "Peek up", hold(Button.LookUp), "Home"),
    action("peekDown", "Peek down", hold(Button.LookDown), "End"),
    action("peekLeft", "Peek left", hold(Button.LookLeft), "Comma"),
    action("peekRight", "Peek right", hold(Button.LookRight), "Period"),
    action("level", "Level the view", hold(Button.CenterView), "KeyZ", "PadRS"),
  ],
  Game: [
    command("automap", "Automap", "Tab", "PadBack"),
    command("smaller", "Smaller bar, zoom out", "Minus"),
    command("larger", "Larger bar, zoom in", "Equal"),
    command("chase", "Chase view", "KeyV"),
    command("crosshair", "Crosshair", "KeyI"),
    command("saveMenu", "Save", "F2"),
    command("loadMenu", "Load", "F3"),
    command("quickSave", "Quicksave", "F6"),
    command("quickLoad", "Quickload", "F9"),
    command("lab", "Laboratory", "Backquote"),
    command("pause", "Pause", "KeyP", "Pause"),
  ],
};

export const ACTIONS: ReadonlyMap<string, Action> = new Map(
  Object.values(ACTION_GROUPS).flat().map((action) => [action.name, action]),
);

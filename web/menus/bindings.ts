/** Rebinding keys, mouse buttons and gamepad buttons. */
import { make } from "../dom.ts";
import type { Game } from "../game.ts";
import { type Action, ACTION_GROUPS, isPadCode, MOUSE_BUTTON_CODES, PAD_SLOT, WheelCode } from "../input/actions.ts";
import { capOf, MENU_CODES } from "../input/keymap.ts";
import { notify } from "../notices.ts";
import type { Page } from "./menus.ts";
import { button, confirm, note, row, subheading } from "./widgets.ts";

const SLOT_NAMES = ["key", "other key", "gamepad"];

function capturePage({ menus, settings }: Game, action: Action, slot: number): Page {
  const isForPad = slot === PAD_SLOT;
  function bind(code: string): void {
    const loser = settings.keymap.bind(action, slot, code);
    if (loser) notify(`${capOf(code)} was taken from “${loser.label}”`);
    settings.keepBindings();
    menus.back();
  }
  const mouseTarget = (): HTMLElement =>
    make("div", {
      className: "target",
      onmouseup(event: MouseEvent): void {
        event.preventDefault();
        bind(MOUSE_BUTTON_CODES[event.button] ?? "");
      },
      onwheel: ({ deltaY }) => bind(deltaY < 0 ? WheelCode.Up : WheelCode.Down),
      oncontextmenu: (event) => event.preventDefault(),
    }, "Press a key, or click or scroll here");
  return {
    title: action.label,
    layout: "sheet",
    build: () => [
      isForPad ? make("div", { className: "target" }, "Press a button on the gamepad") : mouseTarget(),
      row(button("Clear", () => bind(""))),
      note("Backspace clears it. Escape or Start leaves it as it is."),
    ],
    intercept(code: string): boolean {
      const isTaken = code === "Backspace" || (isPadCode(code) === isForPad && !MENU_CODES.includes(code));
      if (isTaken) bind(code === "Backspace" ? "" : code);
      return isTaken;
    },
  };
}

export function bindingsPage(game: Game): Page {
  const { menus, settings } = game;
  function bindingRow(action: Action): HTMLElement {
    const slots = settings.keymap.codesOf(action).map((code, slot) => {
      const name = `${action.label}, ${SLOT_NAMES[slot]}: ${capOf(code) || "none"}`;
      return button(capOf(code) || "·", () => menus.push(capturePage(game, action, slot)), name);
    });
    return row(make("div", { className: "binding" }, make("span", {}, action.label), ...slots));
  }
  const groupHeading = (title: string): HTMLElement =>
    make("div", { className: "binding" }, subheading(title), ...SLOT_NAMES.map((name) => make("small", {}, name)));
  function reset(): void {
    settings.keymap.reset();
    settings.keepBindings();
    menus.refresh();
  }
  return {
    title: "Keys and buttons",
    layout: "sheet",
    build: () => [
      ...Object.entries(ACTION_GROUPS).flatMap(([title, actions]) => [groupHeading(title), ...actions.map(bindingRow)]),
      note("On a gamepad the left stick moves, the right one looks, and Start opens the menu."),
      row(
        button("Reset all", () => confirm(game, "Reset?", "Every key and button will be as it came.", "Reset", reset)),
      ),
    ],
  };
}

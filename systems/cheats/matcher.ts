import { CHEATS, patternOf } from "./mod.ts";

const PREFIX = "dn";

function startsCheat(typed: string): boolean {
  if (!typed.startsWith(PREFIX)) return PREFIX.startsWith(typed);
  return Object.keys(CHEATS).some((pattern) => pattern.startsWith(patternOf(typed)));
}

/** Finds cheat codes among the keys that a player presses. */
export class CheatMatcher {
  #typed = "";

  /** True from the letter after "dn" until the code is whole or goes wrong. Keys should do nothing else meanwhile. */
  get isTyping(): boolean {
    return this.#typed.length > PREFIX.length;
  }

  /** Takes a `KeyboardEvent.key`, and gives the code that it completes, for `enterCheat`. */
  press(key: string): string | undefined {
    if (key === "Shift" || key === "CapsLock") return;
    let typed = key.length === 1 ? this.#typed + key.toLowerCase() : "";
    // A wrong letter may itself be part of a fresh start.
    while (!startsCheat(typed)) typed = typed.slice(1);
    const isWhole = Object.hasOwn(CHEATS, patternOf(typed));
    this.#typed = isWhole ? "" : typed;
    return isWhole ? typed : undefined;
  }
}

/** Which key does what. A key has one meaning: giving it to an action takes it from another. */
import { type Action, ACTIONS } from "./actions.ts";

/** These always open the menu, so that no choice of keys can lock a player out of it. */
export const MENU_CODES = ["Escape", "PadStart"];

const CAPS: Readonly<Record<string, string>> = {
  MouseLeft: "Click",
  MouseRight: "Right click",
  MouseMiddle: "Middle click",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  BracketLeft: "[",
  BracketRight: "]",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Minus: "−",
  Equal: "=",
};

/** A code as it is shown to the player. */
export function capOf(code: string): string {
  return Object.hasOwn(CAPS, code)
    ? CAPS[code]
    : code.replace(/^(Key|Digit|Pad)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}

/** The code of an action's button on the screen, which cannot be rebound. */
export const touchCode = (name: string): string => `Touch:${name}`;

export class Keymap {
  /** Stored bindings of actions that this release lacks. */
  readonly unknown: Record<string, unknown> = {};
  private readonly codes = new Map<Action, string[]>();
  private readonly byCode = new Map<string, Action>();

  /** `stored` is what `changes` once gave. What makes no sense in it is passed over. */
  constructor(stored: Readonly<Record<string, unknown>> = {}) {
    this.reset();
    for (const [name, codes] of Object.entries(stored)) {
      const action = ACTIONS.get(name);
      if (!action) this.unknown[name] = codes;
      else if (Array.isArray(codes)) {
        action.defaults.forEach((_, slot) => typeof codes[slot] === "string" && this.bind(action, slot, codes[slot]));
      }
    }
  }

  actionOf(code: string): Action | undefined {
    return this.byCode.get(code);
  }

  codesOf(action: Action): readonly string[] {
    return this.codes.get(action)!;
  }

  /** "" clears the slot. Gives the other action that had the key, if one did. */
  bind(action: Action, slot: number, code: string): Action | undefined {
    if (MENU_CODES.includes(code)) return;
    const loser = this.byCode.get(code);
    if (loser) this.codes.set(loser, this.codesOf(loser).map((other) => other === code ? "" : other));
    this.codes.get(action)![slot] = code;
    this.index();
    return loser === action ? undefined : loser;
  }

  reset(): void {
    for (const action of ACTIONS.values()) this.codes.set(action, [...action.defaults]);
    this.index();
  }

  /** The bindings that are not the usual ones, by the action's name. */
  changes(): Record<string, readonly string[]> {
    const changed = [...this.codes].filter(([{ defaults }, codes]) => codes.join() !== defaults.join());
    return Object.fromEntries(changed.map(([{ name }, codes]) => [name, codes]));
  }

  private index(): void {
    this.byCode.clear();
    for (const [action, codes] of this.codes) {
      for (const code of [...codes, touchCode(action.name)]) if (code !== "") this.byCode.set(code, action);
    }
    for (const code of MENU_CODES) this.byCode.set(code, ACTIONS.get("pause")!);
  }
}

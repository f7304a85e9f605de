/** The stack of menu pages, and moving about in them by keyboard, gamepad, mouse and touch. */
import { Sound } from "../../systems/sounds.ts";
import { type Child, element, make } from "../dom.ts";
import type { Game } from "../game.ts";
import { isTyped } from "../input/devices.ts";
import { releasePointer } from "../input/pointer_lock.ts";
import { complain } from "../notices.ts";
import { type Cursor, cursorIn, moveAcross, moveDown, placeCursor } from "./cursor.ts";
import { lettering } from "./lettering.ts";
import { button, row } from "./widgets.ts";

export interface Page {
  readonly title?: string;
  /** A class in the styles. */
  readonly layout: "title" | "list" | "sheet" | "tally" | "cinema" | "player";
  /** Called whenever the page is shown. Whatever can be chosen must lie in a `row`. */
  build(): Child[] | Promise<Child[]>;
  /** What going back does on the first page of the stack. */
  back?(): void;
  /** Has the first look at each key and button, and gives whether it took it. */
  intercept?(code: string): boolean;
}

type Move = "up" | "down" | "left" | "right" | "choose" | "back";

const MOVE_CODES: Readonly<Record<Move, readonly string[]>> = {
  up: ["ArrowUp", "KeyW", "PadUp"],
  down: ["ArrowDown", "KeyS", "PadDown"],
  left: ["ArrowLeft", "KeyA", "PadLeft"],
  right: ["ArrowRight", "KeyD", "PadRight"],
  choose: ["Enter", "NumpadEnter", "Space", "PadA"],
  back: ["Escape", "Backspace", "PadB", "PadStart"],
};
const MenuSound = { Move: Sound.KickHit, Choose: Sound.BodyHit, Back: 243 } as const;

function moveOf(code: string): Move | undefined {
  return (Object.keys(MOVE_CODES) as Move[]).find((move) => MOVE_CODES[move].includes(code));
}

export class Menus {
  /** The top page is not on the screen yet, and takes no keys. */
  isBuilding = false;
  private readonly root = element("menu");
  private stack: { readonly page: Page; cursor?: Cursor }[] = [];
  /** Pages may be built slowly; only the last that was asked for is shown. */
  private showings = 0;
  private heldKey: string | undefined;

  constructor(private readonly game: Game) {
    addEventListener("keydown", (event) => this.takeKey(event));
    addEventListener("keyup", (event) => this.releaseKey(event));
    this.root.addEventListener("pointermove", ({ target, pointerType, buttons }) => {
      if (pointerType !== "mouse" || buttons !== 0) return;
      (target as Element).closest<HTMLElement>("button, input")?.focus({ preventScroll: true });
    });
    this.root.addEventListener("click", ({ target }) => {
      const isBack = (target as Element).closest("header button") !== null;
      if (!isBack && (target as Element).closest("button")) game.audio.playSound(MenuSound.Choose);
    }, { capture: true });
  }

  get isOpen(): boolean {
    return this.stack.length > 0;
  }

  /** Makes `page` the only one. */
  open(page: Page): void {
    this.stack = [];
    this.heldKey = undefined;
    this.game.inputs.keys.clear();
    this.game.audio.silence();
    this.push(page);
    releasePointer();
  }

  push(page: Page): void {
    this.rememberCursor();
    this.stack.push({ page });
    this.show();
  }

  /** Shows `page` straight over the first. */
  branch(page: Page): void {
    this.stack = [...this.stack.slice(0, 1), { page }];
    this.show();
  }

  back(): void {
    if (this.stack.length < 2) return this.stack[0]?.page.back?.();
    this.stack.pop();
    this.game.audio.playSound(MenuSound.Back);
    this.show();
  }

  /** Builds the page again, with the cursor where it was. */
  refresh(): void {
    if (!this.isOpen) return;
    this.rememberCursor();
    this.show();
  }

  close(): void {
    this.stack = [];
    this.showings++;
    this.isBuilding = false;
    this.root.hidden = true;
    this.root.replaceChildren();
  }

  /** Takes a key's or a gamepad button's code, and gives whether it means anything here. */
  press(code: string, isRepeat: boolean = false): boolean {
    const { game, root } = this, move = moveOf(code);
    if (game.isBusy || this.isBuilding) return move !== undefined;
    if (!isRepeat && this.stack.at(-1)!.page.intercept?.(code)) return true;
    if (move === "up" || move === "down") {
      moveDown(root, move === "up" ? -1 : 1);
      game.audio.playSound(MenuSound.Move);
    } else if (move === "left" || move === "right") moveAcross(root, move === "left" ? -1 : 1);
    else if (move === "back" && !isRepeat) this.back();
    else if (move === "choose" && !isRepeat) {
      if (cursorIn(root)) (document.activeElement as HTMLElement).click();
      else placeCursor(root);
    }
    return move !== undefined;
  }

  private takeKey(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (!this.isOpen || event.defaultPrevented || isTyped(event) || event.metaKey) return;
    if ((event.ctrlKey || event.altKey) && !/^(Control|Alt)/.test(code)) return;
    if (!repeat) this.heldKey = code;
    // A key that has been down since before the menu opened does nothing in it.
    if (code === "Escape" || code !== this.heldKey || this.press(code, repeat)) event.preventDefault();
  }

  /** Escape acts when it is let go. While it is down, the browser would take back a pointer that the game had taken. */
  private releaseKey({ code }: KeyboardEvent): void {
    if (code !== this.heldKey) return;
    this.heldKey = undefined;
    if (code === "Escape" && this.isOpen) this.press(code);
  }

  private rememberCursor(): void {
    const top = this.stack.at(-1);
    if (top && !this.isBuilding) top.cursor = cursorIn(this.root);
  }

  private async show(): Promise<void> {
    const { root } = this, { page, cursor } = this.stack.at(-1)!, showing = ++this.showings;
    const isSamePage = root.ariaLabel === page.title, scrollTop = root.querySelector(".body")?.scrollTop ?? 0;
    this.isBuilding = true;
    const children = await Promise.resolve().then(page.build).catch((error) => (complain(error), []));
    if (showing !== this.showings) return;
    this.isBuilding = false;
    const heading = page.title !== undefined && make("h1", {}, lettering(page.title));
    const header = make("header", {}, heading, this.stack.length > 1 && row(button("Back", () => this.back())));
    const body = make("div", { className: "body" }, ...children);
    Object.assign(root, { className: page.layout, ariaLabel: page.title ?? "Menu", hidden: false });
    root.replaceChildren(make("div", { className: "page" }, header, body));
    if (isSamePage) body.scrollTop = scrollTop;
    placeCursor(root, cursor);
  }
}

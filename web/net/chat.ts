/** What is said in a room, and the line to say it in. */
import { TEXT_LIMIT } from "../../systems/net/protocol/fields.ts";
import type { ChatLine } from "../../systems/net/protocol/notices.ts";
import { make } from "../dom.ts";

const LINE_MS = 20_000;
const LINE_LIMIT = 6;

/** Enter sends the line. `done` follows that, or Escape. */
export function chatField(say: (text: string) => void, done?: () => void): HTMLInputElement {
  const field = make("input", { type: "text", maxLength: TEXT_LIMIT.chat, ariaLabel: "Chat" });
  field.onkeydown = (event) => {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    if (event.key === "Enter") say(field.value);
    field.value = "";
    done?.();
  };
  return field;
}

export class Chat {
  private readonly lines = make("div", { role: "log" });
  private readonly field: HTMLInputElement;
  readonly box: HTMLElement;

  constructor(say: (text: string) => void) {
    this.field = chatField(say, () => this.field.blur());
    this.field.hidden = true;
    this.field.onblur = () => this.field.hidden = true;
    this.box = make("div", { id: "chat" }, this.lines, this.field);
  }

  open(): void {
    this.field.hidden = false;
    this.field.focus();
  }

  show({ name, text }: ChatLine): void {
    const line = make("p", {}, make("b", {}, name), ` ${text}`);
    this.lines.append(line);
    if (this.lines.children.length > LINE_LIMIT) this.lines.firstElementChild!.remove();
    setTimeout(() => line.remove(), LINE_MS);
  }
}

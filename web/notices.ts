/** Words from the page to the player. All of them go in as text, since they may quote a file or the address. */
import { InputError } from "../engine/formats/input_error.ts";

const NOTICE_MS = 6000;

export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

/** A line in the corner that goes away by itself. */
export function notify(message: string): void {
  const line = Object.assign(document.createElement("p"), { textContent: message });
  element("notices").append(line);
  setTimeout(() => line.remove(), NOTICE_MS);
}

/** What to do next. It stays until it is changed; "" shows nothing. */
export function hint(message: string): void {
  const line = element("hint");
  if (line.textContent !== message) line.textContent = message;
}

/** Replaces the game with one message. Only the first is kept, since the rest follow from it. */
export function showError(error: unknown): void {
  const box = element("error");
  if (!box.hidden) return;
  if (!(error instanceof InputError)) console.error(error);
  const message = error instanceof Error ? error.message : String(error);
  element("error-message").textContent = error instanceof InputError ? message : `Something went wrong: ${message}`;
  box.hidden = false;
  document.exitPointerLock();
}

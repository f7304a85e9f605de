/** Words from the page to the player. All of them go in as text, since they may quote a file or the address. */
import { InputError } from "../engine/formats/input_error.ts";
import { element, make, setText } from "./dom.ts";

const NOTICE_MS = 6000;
const COMPLAINT_MS = 15_000;
const NOTICE_LIMIT = 4;
const PROGRESS_STEP = 0.02;

function post(line: HTMLElement, milliseconds: number): void {
  const board = element("notices");
  for (const earlier of [...board.children]) if (earlier.textContent === line.textContent) earlier.remove();
  board.append(line);
  if (board.children.length > NOTICE_LIMIT) board.firstElementChild!.remove();
  line.onclick = () => line.remove();
  setTimeout(() => line.remove(), milliseconds);
}

function wordsOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  console.error(error);
  return `Something went wrong: ${error instanceof Error ? error.message : error}`;
}

/** A line in the corner that goes away by itself. */
export function notify(message: string): void {
  post(make("p", {}, message), NOTICE_MS);
}

/** Says what could not be done, or what is wrong with the data. The game goes on. */
export function complain(problem: unknown): void {
  post(make("p", { className: "complaint" }, typeof problem === "string" ? problem : wordsOf(problem)), COMPLAINT_MS);
}

/** What to do next. It stays until it is changed; "" shows nothing. */
export function hint(message: string): void {
  setText(element("hint"), message);
}

/** `share` runs from 0 to 1. Without it, the bar only shows that work is going on. */
export type Progress = (label: string, share?: number) => void;

export const showProgress: Progress = (label, share) => {
  const bar = element<HTMLProgressElement>("progress-bar");
  if (element("progress").hidden) element("progress").hidden = false;
  setText(element("progress-label"), label);
  if (share === undefined) bar.removeAttribute("value");
  else if (Math.abs(share - bar.value) >= PROGRESS_STEP) bar.value = share;
};

export function hideProgress(): void {
  element("progress").hidden = true;
}

/** Replaces the game with one message. Only the first is kept, since the rest follow from it. */
export function showError(error: unknown): void {
  const box = element("error");
  if (!box.hidden) return;
  element("error-message").textContent = wordsOf(error);
  box.hidden = false;
  document.exitPointerLock?.();
}

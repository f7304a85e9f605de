/** What menu pages are made of. */
import { type Child, make } from "../dom.ts";
import type { Game } from "../game.ts";
import { onNudge } from "./cursor.ts";
import { lettering } from "./lettering.ts";

export function row(...children: Child[]): HTMLElement {
  return make("div", { className: "row" }, ...children);
}

/** With nothing to do, it is shown but cannot be chosen. */
export function button(label: Child, choose: (() => unknown) | undefined, ariaLabel?: string): HTMLButtonElement {
  return make("button", { type: "button", disabled: !choose, onclick: () => void choose?.(), ariaLabel }, label);
}

/** A line of a short menu, in large letters. */
export function entry(
  label: string,
  choose: (() => unknown) | undefined,
  remark?: string,
  isUsual: boolean = false,
): HTMLElement {
  const made = button(lettering(label), choose);
  made.className = isUsual ? "entry usual" : "entry";
  if (remark) made.append(make("small", {}, remark));
  return row(made);
}

/** A name over a remark. */
export function caption(name: string, remark: string): HTMLElement {
  return make("span", { className: "caption" }, make("b", {}, name), make("small", {}, remark));
}

/** A line of a long list: one wide choice, and small ones beside it. */
export function item(main: Child[], choose: (() => unknown) | undefined, ...beside: Child[]): HTMLElement {
  const wide = choose ? button(undefined, choose) : make("div");
  wide.className = "item";
  wide.append(...main.filter((child) => child !== false && child !== undefined));
  return row(wide, make("span", { className: "beside" }, ...beside));
}

export const note = (text: string): HTMLElement => make("p", { className: "note" }, text);
export const subheading = (text: string): HTMLElement => make("h2", {}, text);

/** A button that goes through its choices. `choices` holds each one's words. */
export function chooser<Value>(
  label: string,
  choices: ReadonlyMap<Value, string>,
  get: () => Value,
  set: (value: Value) => void,
  isAloneInRow: boolean = true,
): HTMLButtonElement {
  const values = [...choices.keys()], output = make("output");
  const show = (): string => output.value = choices.get(get()) ?? String(get());
  const turn = (steps: number): void => {
    set(values.at((values.indexOf(get()) + steps) % values.length)!);
    show();
  };
  const made = button(make("span", {}, label), () => turn(1));
  made.className = "setting";
  made.append(output);
  if (isAloneInRow) onNudge(made, turn);
  show();
  return made;
}

export interface Range {
  readonly least: number;
  readonly most: number;
  readonly step: number;
}

/** `stride` is how far a key or a gamepad moves it. */
export function slider(
  ariaLabel: string,
  { least, most, step }: Range,
  value: number,
  set: (value: number) => void,
  stride: number = step,
): HTMLInputElement {
  const made = make("input", {
    type: "range",
    min: `${least}`,
    max: `${most}`,
    step: `${step}`,
    value: `${value}`,
    ariaLabel,
  });
  made.oninput = () => set(made.valueAsNumber);
  onNudge(made, (steps) => {
    made.valueAsNumber += steps * stride;
    set(made.valueAsNumber);
  });
  return made;
}

/** Asks before something that cannot be undone. The cursor starts on the harmless answer. */
export function confirm({ menus }: Game, title: string, consequence: string, yes: string, act: () => unknown): void {
  const agree = (): void => {
    menus.back();
    act();
  };
  menus.push({
    title,
    layout: "list",
    build: () => [note(consequence), entry(yes, agree), entry("Cancel", () => menus.back(), undefined, true)],
  });
}

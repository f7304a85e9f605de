/** What the parts of the panel have in common. */
import type { Lab } from "../../lab/lab.ts";
import { type Child, make } from "../dom.ts";
import type { Game } from "../game.ts";

/** The panel, as its parts see it. */
export interface Bench {
  readonly game: Game;
  readonly lab: Lab;
  readonly isHolding: boolean;
  /** The entity being inspected. */
  selected: number;
  hold(isHeld: boolean): void;
}

/** A part serves one level. */
export interface Part {
  readonly box: HTMLElement;
  /** Called in every frame in which the panel can be seen. */
  show?(): void;
  close?(): void;
}

export function section(title: string, open: boolean, ...children: Child[]): HTMLDetailsElement {
  return make("details", { open }, make("summary", {}, title), ...children);
}

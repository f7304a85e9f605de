/** The laboratory's panel. The page loads this file only when the panel is first asked for. */
import { Lab } from "../../lab/lab.ts";
import type { World } from "../../systems/world.ts";
import { adoptStyles, make } from "../dom.ts";
import type { Game } from "../game.ts";
import { hasPointer, releasePointer } from "../input/pointer_lock.ts";
import { Inspector } from "./inspector.ts";
import { Overlays } from "./overlays.ts";
import css from "./panel.css" with { type: "text" };
import type { Bench, Part } from "./part.ts";
import { ScriptEditor } from "./script_editor.ts";
import { Timings } from "./timings.ts";
import { Transport } from "./transport.ts";

adoptStyles(css);

export class LabPanel implements Bench {
  isOpen = false;
  selected = 0;
  #isHeld = false;
  #heldHash = 0;
  #parts: Part[] = [];
  #shown: Lab | undefined;
  readonly #labs = new WeakMap<World, Lab>();
  readonly #box = make("aside", { id: "lab", hidden: true, ariaLabel: "Laboratory" });

  constructor(readonly game: Game) {
    document.body.append(this.#box);
    // Play goes on while the game has the mouse, and stops when the panel gets it back.
    document.addEventListener("pointerlockchange", () => this.isOpen && this.hold(!hasPointer()));
  }

  /** Of the level in play. It is there for the browser's console too, as `nextsector.panel.lab`. */
  get lab(): Lab {
    const { world } = this.game;
    return this.#labs.get(world) ?? this.#labs.set(world, new Lab(world)).get(world)!;
  }

  /** Whether it keeps the game's clock still. */
  get isHolding(): boolean {
    return this.isOpen && this.#isHeld && this.game.playing !== undefined;
  }

  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    if (this.isHolding) this.#heldHash = this.game.stateHash;
    this.game.redraw();
  }

  /** A held world can still be rewound or edited, from the console too. The next picture then starts afresh. */
  followEdits(): void {
    const { game } = this, hash = game.stateHash;
    if (hash === this.#heldHash) return;
    this.#heldHash = hash;
    game.presenter.forget();
    game.redraw();
  }

  /** From a menu it always opens. */
  toggle(): void {
    const { game } = this;
    this.isOpen = !this.isOpen || game.isPaused;
    this.hold(true);
    if (!this.isOpen) return game.resume();
    game.menus.close();
    releasePointer();
  }

  /** Called in every frame. */
  show(): void {
    const { playing, isPaused } = this.game, lab = this.isOpen && playing ? this.lab : undefined;
    if (lab !== this.#shown) this.#rebuild(lab);
    this.#box.hidden = !lab || isPaused;
    if (!this.#box.hidden) { for (const part of this.#parts) part.show?.(); }
  }

  #rebuild(lab: Lab | undefined): void {
    for (const part of this.#parts) part.close?.();
    this.#shown = lab;
    this.#parts = [];
    if (!lab) return;
    // A demo holds neither rewinds nor edits.
    this.game.playing!.endRecording();
    this.selected = lab.player.id;
    this.#parts = [Transport, Overlays, Inspector, Timings, ScriptEditor].map((Kind) => new Kind(this));
    const close = make("button", { onclick: () => this.toggle(), ariaLabel: "Close the laboratory" }, "×");
    this.#box.replaceChildren(
      make("header", {}, make("h2", {}, "Laboratory"), close),
      ...this.#parts.map(({ box }) => box),
    );
  }
}

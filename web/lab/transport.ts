/** Pausing, stepping either way, and the timeline. */
import { TICS_PER_SECOND } from "../../components/game.ts";
import { clamp } from "../../engine/math/fixed.ts";
import { make, setText } from "../dom.ts";
import type { Bench, Part } from "./part.ts";

export class Transport implements Part {
  readonly box: HTMLElement;
  readonly #play = make("button", { className: "wide" });
  readonly #tic = make("output");
  readonly #timeline = make("input", { type: "range", ariaLabel: "Timeline" });

  constructor(private readonly bench: Bench) {
    const mover = (label: string, title: string, tics: number): HTMLElement =>
      make("button", { title, ariaLabel: title, onclick: () => this.#goTo(bench.lab.tic + tics) }, label);
    this.#play.onclick = () => {
      bench.hold(!bench.isHolding);
      // Otherwise the jump key would press it again.
      this.#play.blur();
    };
    this.#timeline.oninput = () => this.#goTo(this.#timeline.valueAsNumber);
    const buttons = [
      mover("−30", "Back a second", -TICS_PER_SECOND),
      mover("−1", "Back a tic", -1),
      this.#play,
      mover("+1", "Forward a tic", 1),
      mover("+30", "Forward a second", TICS_PER_SECOND),
    ];
    this.box = make("section", {}, make("div", { className: "row" }, ...buttons, this.#tic), this.#timeline);
  }

  show(): void {
    const { lab, isHolding } = this.bench, { earliest, latest } = lab.timeline;
    setText(this.#play, isHolding ? "Play" : "Pause");
    setText(this.#tic, `tic ${lab.tic}`);
    Object.assign(this.#timeline, { min: earliest, max: latest, value: lab.tic });
  }

  /** Past the timeline's end it plays new tics, with whatever keys are down. */
  #goTo(tic: number): void {
    const { game, lab } = this.bench, { earliest, latest } = lab.timeline, { session } = game.playing!;
    this.bench.hold(true);
    if (tic < lab.tic || lab.tic < latest) lab.seek(clamp(tic, earliest, latest));
    while (lab.tic < tic && !session.isOver) session.step(game.inputs.pilot.takeInput(lab.player));
    game.inputs.pilot.look.clear();
  }
}

/** Draws the marks over the game's picture, through walls, and on the plan. */
import { ACCENT, element, make } from "../dom.ts";
import { drawInView, type Line } from "../wireframe.ts";
import { coneOf, frameOf, Marks } from "./marks.ts";
import { type Bench, type Part, section } from "./part.ts";
import { Plan } from "./plan.ts";

export class Overlays implements Part {
  readonly box: HTMLElement;
  readonly close: () => void;
  readonly #glass = make("canvas", { id: "lab-glass" });
  readonly #plan: Plan;
  readonly #layers: { readonly box: HTMLInputElement; readonly lines: () => Line[] }[] = [];

  constructor(private readonly bench: Bench) {
    const { lab } = bench, marks = new Marks(lab.world);
    const layer = (name: string, lines: () => Line[]): HTMLElement => {
      const box = make("input", { type: "checkbox", checked: true });
      this.#layers.push({ box, lines });
      return make("label", {}, box, name);
    };
    const choices = [
      layer("Rays", () => marks.recent("ray")),
      layer("Autoaim cone", () => coneOf(lab.world)),
      layer("Blast bands", () => marks.recent("band")),
    ];
    this.close = lab.observe(marks);
    this.#plan = new Plan(bench);
    const details = section("Overlays", true, make("div", { className: "row" }, ...choices), this.#plan.canvas);
    this.box = make("div", {}, this.#glass, details);
  }

  show(): void {
    const { game: { presenter: { scene, view } }, lab, selected } = this.bench, glass = this.#glass;
    const lines = this.#layers.flatMap(({ box, lines }) => box.checked ? lines() : []);
    this.#plan.draw(lines);
    if (selected !== lab.player.id && lab.entity(selected).exists) lines.push(frameOf(lab.world, selected, ACCENT));
    const { left, top, width, height } = element("stage").firstElementChild!.getBoundingClientRect();
    // Setting the size also clears it.
    Object.assign(glass, { width, height });
    glass.style.inset = `${top}px auto auto ${left}px`;
    if (view) drawInView(glass, scene, view, lines);
  }
}

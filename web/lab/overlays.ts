/** Draws the marks over the game's picture, through walls, and on the plan. */
import type { Scene, View } from "../../engine/render/mod.ts";
import { Projection } from "../../engine/render/view/projection.ts";
import { element, make } from "../dom.ts";
import { coneOf, frameOf, type Line, Marks, type Point } from "./marks.ts";
import { type Bench, type Part, section } from "./part.ts";
import { Plan } from "./plan.ts";

/** Lines are cut off at this depth. */
const NEAR = 32;

/** From the eye: to the right, down and ahead. */
function fromEye(eye: Projection, [x, y, z]: Point): Point {
  const dx = x - eye.x, dy = y - eye.y;
  return [dx * eye.rightX + dy * eye.rightY, z - eye.z, dx * eye.forwardX + dy * eye.forwardY];
}

/** `point`, or else where the line from it to `other` comes into view. */
function inFront(point: Point, other: Point): Point {
  if (point[2] >= NEAR) return point;
  const share = (NEAR - point[2]) / (other[2] - point[2]);
  return [point[0] + (other[0] - point[0]) * share, point[1] + (other[1] - point[1]) * share, NEAR];
}

function drawInView(canvas: HTMLCanvasElement, scene: Scene, view: View, lines: readonly Line[]): void {
  const eye = new Projection(scene), pen = canvas.getContext("2d")!;
  const scaleX = canvas.width / scene.width, scaleY = canvas.height / scene.height;
  eye.aim(view, scene.width, scene.middleRow);
  const toCanvas = ([right, down, depth]: Point): [number, number] => [
    scaleX * (eye.centerX + eye.focalX * right / depth),
    scaleY * (eye.centerY + 1 + eye.focalZ * down / depth),
  ];
  pen.lineWidth = 2;
  for (const { colour, points } of lines) {
    const seen = points.map((point) => fromEye(eye, point));
    pen.beginPath();
    seen.slice(1).forEach((to, index) => {
      const from = seen[index];
      if (from[2] < NEAR && to[2] < NEAR) return;
      pen.moveTo(...toCanvas(inFront(from, to)));
      pen.lineTo(...toCanvas(inFront(to, from)));
    });
    pen.strokeStyle = colour;
    pen.stroke();
  }
}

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
    if (selected !== lab.player.id && lab.entity(selected).exists) lines.push(frameOf(lab.world, selected, "#ffb23e"));
    const { left, top, width, height } = element("stage").firstElementChild!.getBoundingClientRect();
    // Setting the size also clears it.
    Object.assign(glass, { width, height });
    glass.style.inset = `${top}px auto auto ${left}px`;
    if (view) drawInView(glass, scene, view, lines);
  }
}

/** What is written and sketched over the plan: captions, links, the start, the eye and the line being drawn. */
import { between, cornerOf, type Spot, wallsOf } from "../../engine/edit/plane.ts";
import type { MapFile } from "../../engine/formats/map.ts";
import { RADIANS_PER_ANGLE } from "../../engine/render/mod.ts";
import { type Choice, includes, spotOf } from "./choice.ts";
import type { PlanPicture } from "./plan_picture.ts";
import type { Tagged, Wiring } from "./tags.ts";

const CAPTION_LIMIT = 80;
/** A caption pushed further down than this many lines would seem to be of something else. */
const STACK_LIMIT = 3;
const LINE_HEIGHT = 13;
/** Pixels to a map unit, from which every caption and link shows, and not only those of what is selected. */
const CAPTION_SCALE = 1 / 48;

function middleOf(map: MapFile, [table, index]: Tagged): Spot {
  if (table === "sprite") return spotOf(map, [table, index]);
  if (table === "wall") return between(cornerOf(map, index), cornerOf(map, map.wall.nextPoint[index]), 0.5);
  return wallsOf(map, index)
    .reduce((mean, wall, count) => between(mean, cornerOf(map, wall), 1 / (count + 1)), { x: 0, y: 0 });
}

export class PlanNotes {
  constructor(private readonly context: CanvasRenderingContext2D, private readonly picture: PlanPicture) {}

  path(spots: readonly Spot[], colour: string, dashes: number[] = []): void {
    const { context, picture } = this;
    context.beginPath();
    for (const { x, y } of spots) context.lineTo(picture.column(x), picture.row(y));
    context.strokeStyle = colour;
    context.setLineDash(dashes);
    context.stroke();
  }

  square({ x, y }: Spot, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fillRect(this.picture.column(x) - 3, this.picture.row(y) - 3, 6, 6);
  }

  arrow({ x, y, angle }: Spot & { angle: number }, colour: string): void {
    const corner = (turn: number, pixels: number): Spot => ({
      x: x + Math.cos((angle + turn) * RADIANS_PER_ANGLE) * pixels / this.picture.scale,
      y: y + Math.sin((angle + turn) * RADIANS_PER_ANGLE) * pixels / this.picture.scale,
    });
    this.path([corner(0, 12), corner(800, 9), { x, y }, corner(-800, 9), corner(0, 12)], colour);
  }

  wiring(map: MapFile, { captions, links }: Wiring, choice: Choice): void {
    const { context, picture } = this, written: { left: number; right: number; row: number }[] = [];
    const isShown = (who: Tagged): boolean => picture.scale >= CAPTION_SCALE || includes(choice, who);
    for (const ends of links) {
      if (ends.some(isShown)) this.path(ends.map((who) => middleOf(map, who)), "#f0e060b0", [4, 3]);
    }
    context.font = "11px system-ui, sans-serif";
    for (const [who, caption] of captions) {
      if (!isShown(who)) continue;
      const { x, y } = middleOf(map, who), left = picture.column(x) + 7;
      let row = picture.row(y) + 6;
      if (!(left > 0 && left < picture.width && row > 0 && row < picture.height)) continue;
      const right = left + context.measureText(caption).width + 4;
      while (written.some((box) => box.left < right && left < box.right && Math.abs(box.row - row) < LINE_HEIGHT)) {
        row += LINE_HEIGHT;
      }
      if (row > picture.row(y) + STACK_LIMIT * LINE_HEIGHT && !includes(choice, who)) continue;
      context.fillStyle = "#120a22c0";
      context.fillRect(left, row, right - left, LINE_HEIGHT);
      context.fillStyle = who[0] === "sector" ? "#ffc9a0" : "#f0e060";
      context.fillText(caption, left + 2, row + 10);
      if (written.push({ left, right, row }) === CAPTION_LIMIT) return;
    }
  }
}

/** Cuts a polygon on the screen into trapezoids. It may be concave and have holes. */
import { NONE } from "../../formats/columns.ts";
import { isPast, Opening, Side } from "./opening.ts";
import { Pool } from "./pool.ts";
import type { Edge, Scene } from "./scene.ts";

/** Pixel (x, y) is inside a shape if the point (x, y) is. */
class Point {
  x = 0;
  y = 0;
}

class Border {
  left = 0;
  right = 0;
  constructor(public edge: Edge) {}
}

export class PolygonFiller {
  private readonly corners = new Pool(() => new Point());
  private readonly borders: Pool<Border>;
  private readonly crossed: Edge[] = [];
  private readonly opening: Opening;

  constructor(private readonly scene: Scene) {
    this.borders = new Pool(() => new Border(scene.addRow(0)));
    this.opening = new Opening(scene);
  }

  /** Adds a corner to the current outline, for the caller to place. */
  addCorner(): Point {
    return this.corners.take();
  }

  /** Joins the last corner to the first. Further corners start another outline of the same polygon. */
  closeOutline(): void {
    const { items, count } = this.corners, { width } = this.scene;
    for (let index = 0; index < count; index++) {
      const one = items[index], other = items[index + 1 === count ? 0 : index + 1];
      const from = one.x < other.x ? one : other, to = one.x < other.x ? other : one;
      const left = Math.ceil(Math.max(from.x, 0)) | 0, right = Math.ceil(Math.min(to.x, width)) | 0;
      if (!(from.x < width && to.x > 0 && left < right)) continue;
      const border = this.borders.take(), edge = border.edge = this.scene.edges.take();
      border.left = edge.x = left;
      border.right = right;
      edge.slope = (to.y - from.y) / (to.x - from.x);
      edge.y = from.y + edge.slope * (left - from.x);
    }
    this.corners.count = 0;
  }

  discard(): void {
    this.corners.count = this.borders.count = 0;
  }

  /** Paints what the outlines enclose, by the even-odd rule, and forgets them. Tells whether any of it showed. */
  fill(surface: number): boolean {
    this.closeOutline();
    const { borders, crossed, opening } = this, { width, height } = this.scene;
    const top = this.scene.addRow(0), bottom = this.scene.addRow(height);
    let painted = false;
    for (let left = 0; left < width;) {
      let right = width, count = 0;
      for (let index = 0; index < borders.count; index++) {
        const border = borders.items[index];
        if (border.left > left) right = Math.min(right, border.left);
        else if (border.right > left) {
          right = Math.min(right, border.right);
          crossed[count++] = border.edge;
        }
      }
      sortDownwards(crossed, count, (left + right) >> 1);
      for (let index = 0; index + 1 < count; index += 2) {
        opening.reset(left, right, top, bottom);
        opening.narrow(Side.Top, left, right, crossed[index], NONE);
        opening.narrow(Side.Bottom, left, right, crossed[index + 1], NONE);
        if (opening.close(left, right, surface)) painted = true;
      }
      left = right;
    }
    borders.count = 0;
    return painted;
  }
}

function sortDownwards(edges: Edge[], count: number, column: number): void {
  for (let sorted = 1; sorted < count; sorted++) {
    const edge = edges[sorted];
    let place = sorted;
    for (; place > 0 && isPast(edges[place - 1], edge, Side.Top, column); place--) edges[place] = edges[place - 1];
    edges[place] = edge;
  }
}

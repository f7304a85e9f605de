/** A level as it is drawn: shapes laid one over another, and the things that stand in them. Heights are in metres. */
import type { TextureName } from "../textures/mod.ts";
import { type Heading, outline, type Point, type Rect, type Shape } from "./shapes.ts";

/** A plane that is at the look's own height at `from`, and climbs by `grade` towards a heading. */
export interface Slope {
  readonly from: Point;
  readonly towards: Heading;
  readonly grade: number;
}

export interface Look {
  readonly floor: number;
  readonly ceiling: number;
  readonly ground: TextureName;
  readonly roof: TextureName | "sky";
  readonly wall: TextureName;
  /** 0 is full light and 31 is black. */
  readonly shade: number;
  /** Added to the shade by a lamp or a shadow. A later one replaces an earlier one. */
  readonly light?: number;
  readonly palette?: number;
  /** What its neighbours see of its sides, in place of their own wall. */
  readonly face?: TextureName;
  /** Fits the face: this many metres to a tile, and a whole number of tiles to a side. */
  readonly faceHeight?: number;
  /** Where a fitted face's tiles start, if they are to run on round it rather than fit each side. */
  readonly faceOrigin?: Point;
  readonly slope?: Slope;
  readonly roofSlope?: Slope;
  /** Nobody may walk in. */
  readonly fenced?: boolean;
  /** The sector's lotag. A room that has one, even 0, stays one sector: later patches pass it by. */
  readonly tag?: number;
}

export type Layer =
  | { readonly kind: "room"; readonly shape: Shape; readonly look: Look }
  | { readonly kind: "patch"; readonly shape: Shape; readonly look: Partial<Look> }
  | { readonly kind: "solid"; readonly shape: Shape; readonly look: Partial<Look> };

/** Changes the walls that lie on a line. */
export interface Screen {
  readonly from: Point;
  readonly to: Point;
  readonly overTile: number;
  readonly flags: number;
  /** Only the walls seen from the right of the line. */
  readonly oneSided?: boolean;
}

export interface Thing {
  readonly tile: number;
  readonly at: Point;
  /** Above the floor. */
  readonly height?: number;
  readonly angle?: number;
  readonly repeat?: number;
  readonly flags?: number;
  readonly shade?: number;
  readonly palette?: number;
  readonly lotag?: number;
  readonly hitag?: number;
}

interface Sky {
  readonly tile: number;
  /** Where the top of a pole one metre high throws its shadow. */
  readonly shadow: Point;
}

export const DUSK: Sky = { tile: 89, shadow: [1.5, 0.625] };
export const NIGHT: Sky = { tile: 80, shadow: [-0.375, 0.875] };
export const EMBER: Sky = { tile: 99, shadow: [0.75, -0.5] };

export class Plan {
  readonly layers: Layer[] = [];
  readonly screens: Screen[] = [];
  readonly things: Thing[] = [];
  private channels = 0;

  constructor(readonly sky: Sky, readonly start: Point, readonly heading: Heading) {}

  /** Open space, in place of whatever was there. */
  room(area: Rect | Shape, look: Look): void {
    this.layers.push({ kind: "room", shape: outline(area), look });
  }

  /** Changes the rooms beneath it, and opens no new space. */
  patch(area: Rect | Shape, look: Partial<Look>): void {
    this.layers.push({ kind: "patch", shape: outline(area), look });
  }

  /** Fills space in again. */
  solid(area: Rect | Shape, face?: TextureName): void {
    this.layers.push({ kind: "solid", shape: outline(area), look: { face } });
  }

  put(thing: Thing): void {
    this.things.push(thing);
  }

  /** A tag for wiring one thing to another. The number after it is free too, which a tram needs. */
  channel(): number {
    return 100 + 2 * this.channels++;
  }
}

/** Outlines on a level's plan. x runs east and y south, in metres. */

export type Point = readonly [x: number, y: number];
export type Shape = readonly Point[];

/** West, north, east and south edges. */
export type Rect = readonly [left: number, top: number, right: number, bottom: number];

export const UNITS_PER_METRE = 512;
const Z_PER_METRE = UNITS_PER_METRE * 16;

export const toUnits = (metres: number): number => Math.round(metres * UNITS_PER_METRE);
export const toZ = (height: number): number => Math.round(-height * Z_PER_METRE);

export const ANGLES = { east: 0, south: 512, west: 1024, north: 1536 } as const;
export type Heading = keyof typeof ANGLES;
export const STEPS: Readonly<Record<Heading, Point>> = { east: [1, 0], south: [0, 1], west: [-1, 0], north: [0, -1] };

export function outline(area: Rect | Shape): Shape {
  if (typeof area[0] !== "number") return area as Shape;
  const [left, top, right, bottom] = area as Rect;
  return [[left, top], [right, top], [right, bottom], [left, bottom]];
}

export const middleOf = ([left, top, right, bottom]: Rect): Point => [(left + right) / 2, (top + bottom) / 2];

export const square = ([x, y]: Point, side: number): Rect => [x - side / 2, y - side / 2, x + side / 2, y + side / 2];

/** The slice of a rectangle between two shares of the way along a heading. */
export function slice([left, top, right, bottom]: Rect, towards: Heading, from: number, to: number): Rect {
  const [stepX, stepY] = STEPS[towards], [near, far] = stepX + stepY > 0 ? [from, to] : [1 - to, 1 - from];
  return stepX
    ? [left + (right - left) * near, top, left + (right - left) * far, bottom]
    : [left, top + (bottom - top) * near, right, top + (bottom - top) * far];
}

/** The heading that leads through a gap in a wall: along its short side. */
export const throughGap = ([left, top, right, bottom]: Rect): Heading => right - left < bottom - top ? "east" : "south";

/** From x and y pairs. */
export const polygon = (...figures: number[]): Shape =>
  Array.from({ length: figures.length / 2 }, (_, corner) => [figures[corner * 2], figures[corner * 2 + 1]]);

/** A rectangle with its corners cut off. */
export function bevelled([left, top, right, bottom]: Rect, cut: number): Shape {
  return [
    [left + cut, top],
    [right - cut, top],
    [right, top + cut],
    [right, bottom - cut],
    [right - cut, bottom],
    [left + cut, bottom],
    [left, bottom - cut],
    [left, top + cut],
  ];
}

/** Its flat sides face the compass points, at `radius` from the middle. */
export function round([x, y]: Point, radius: number, sides = 8): Shape {
  const reach = radius / Math.cos(Math.PI / sides), snap = (metres: number): number => Math.round(metres * 64) / 64;
  return Array.from({ length: sides }, (_, corner) => {
    const angle = (corner + 0.5) * 2 * Math.PI / sides;
    return [snap(x + Math.cos(angle) * reach), snap(y + Math.sin(angle) * reach)];
  });
}

export const shifted = (shape: Shape, [byX, byY]: Point): Shape => shape.map(([x, y]) => [x + byX, y + byY]);

/** Positive if `c` lies clockwise of the line from `a` to `b`. */
export const turnOf = (a: Point, b: Point, c: Point): number =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** Positive for a clockwise outline. */
export const areaOf = (shape: Shape): number =>
  shape.reduce((total, point, corner) => total + turnOf(shape[0], point, shape[(corner + 1) % shape.length]), 0) / 2;

export function contains(shape: Shape, x: number, y: number): boolean {
  let inside = false;
  for (let corner = 0, before = shape.length - 1; corner < shape.length; before = corner++) {
    const a = shape[corner], b = shape[before];
    if (a[1] > y !== b[1] > y && x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])) inside = !inside;
  }
  return inside;
}

export function hull(points: readonly Point[]): Shape {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [sorted, sorted.toReversed()].flatMap((run) => {
    const side: Point[] = [];
    for (const point of run) {
      while (side.length > 1 && turnOf(side.at(-2)!, side.at(-1)!, point) <= 0) side.pop();
      side.push(point);
    }
    return side.slice(0, -1);
  });
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boundsOf(points: Shape): Bounds {
  const xs = points.map(([x]) => x), ys = points.map(([, y]) => y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

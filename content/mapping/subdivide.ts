/** Cuts a plan's overlapping shapes into sectors that share their edges. */
import type { Layer, Look } from "./plan.ts";
import { areaOf, type Bounds, boundsOf, contains, type Point, type Shape, toUnits, turnOf } from "./shapes.ts";

/** All the ground that ends up with one look. */
interface Region {
  readonly look: Look;
  /** The room beneath the patches, whose floor and ceiling the wall textures line up with. */
  readonly room: Look;
}

/** In map units, with its region on its right. */
export interface Edge {
  readonly from: Point;
  readonly to: Point;
  /** The look of what lies on its left. */
  readonly beyond: Partial<Look>;
}

export interface Sector extends Region {
  /** The outline, then its holes. */
  readonly loops: Edge[][];
  /** The corners of each loop. */
  readonly outlines: Shape[];
}

type Segment = readonly [from: Point, to: Point];

/** In metres, and far less than a map unit: what counts as touching, and how far beside an edge to test its ground. */
const TOUCHING = 1e-6, ASIDE = 1e-4;

/** The nudge keeps two sums that should be equal from rounding to different units. */
const onGrid = (point: Point): Point => [toUnits(point[0] + TOUCHING), toUnits(point[1] + TOUCHING)];

const keyOf = (point: Point): number => point[0] * 2 ** 21 + point[1];

/** Where along the first segment, from 0 to 1, the second crosses it or starts on it; otherwise −1. */
function crossing(side: Segment, other: Segment): number {
  const a = side[0], b = side[1], c = other[0], d = other[1];
  const sideC = turnOf(a, b, c), sideD = turnOf(a, b, d), dx = b[0] - a[0], dy = b[1] - a[1];
  const touches = Math.abs(sideC) < TOUCHING;
  if (!touches && sideC > 0 === sideD > 0) return -1;
  const share = touches ? 0 : sideC / (sideC - sideD);
  return ((c[0] + (d[0] - c[0]) * share - a[0]) * dx + (c[1] + (d[1] - c[1]) * share - a[1]) * dy) /
    (dx * dx + dy * dy);
}

const overlap = (a: Bounds, b: Bounds): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

interface Outlined {
  readonly layer: Layer;
  readonly index: number;
  readonly bounds: Bounds;
  readonly sides: readonly Segment[];
}

/** Cuts a side wherever another shape's side meets it. */
function piecesOf(side: Segment, near: readonly Outlined[]): Segment[] {
  const [a, b] = side, stops = new Set([0, 1]);
  for (const { sides } of near) {
    for (const other of sides) {
      const share = crossing(side, other);
      if (share > 0 && share < 1) stops.add(share);
    }
  }
  const points = [...stops].sort((x, y) => x - y)
    .map((share): Point => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share]);
  return points.slice(1).map((point, index): Segment => [points[index], point]);
}

type Ground = Region | { readonly look: Partial<Look> };

/** Gives the region at a point, or the look of the solid there. Equal regions are the same object. */
function regionFinder(): (near: readonly Outlined[], x: number, y: number) => Ground {
  const byLook = new Map<string, Region>(), byLayers = new Map<string, Ground>();
  function combine([{ layer: room, index }, ...patches]: readonly Outlined[]): Ground {
    if (room.kind !== "room") return { look: room.look };
    const look: Look = Object.assign(
      {},
      room.look,
      ...room.look.tag === undefined ? patches.map(({ layer }) => layer.look) : [],
    );
    const key = `${index} ${JSON.stringify(Object.entries(look).sort())}`;
    return byLook.get(key) ?? byLook.set(key, { look, room: room.look }).get(key)!;
  }
  return (near, x, y) => {
    const over = near.filter(({ layer }) => contains(layer.shape, x, y));
    const base = over.findLastIndex(({ layer }) => layer.kind !== "patch"), key = over.map(({ index }) => index).join();
    return base < 0 ? { look: {} } : byLayers.get(key) ?? byLayers.set(key, combine(over.slice(base))).get(key)!;
  };
}

/** Chains edges into loops. Where several meet, the sharpest right turn keeps each loop round one piece of ground. */
function loopsOf(edges: readonly Edge[]): Edge[][] {
  const leaving = Map.groupBy(edges, (edge) => keyOf(edge.from)), left = new Set(edges), loops: Edge[][] = [];
  const heading = ({ from, to }: Edge): number => Math.atan2(to[1] - from[1], to[0] - from[0]);
  for (const first of left) {
    const loop: Edge[] = [];
    for (let edge = first; left.delete(edge);) {
      loop.push(edge);
      const turn = (next: Edge): number => (heading(next) - heading(edge) + 3 * Math.PI + 1e-9) % (2 * Math.PI);
      const choices = leaving.get(keyOf(edge.to));
      if (!choices) throw new Error(`the plan has a sliver at map position ${edge.to}`);
      edge = choices.reduce((best, next) => turn(next) > turn(best) ? next : best);
    }
    loops.push(loop);
  }
  return loops;
}

const cornersOf = (loop: readonly Edge[]): Shape => loop.map((edge) => edge.from);

function sectorsOf(region: Region, edges: readonly Edge[]): Sector[] {
  const loops = loopsOf(edges).map((loop) => ({ loop, corners: cornersOf(loop), area: areaOf(cornersOf(loop)) }));
  loops.sort((a, b) => a.area - b.area);
  const sectors = loops.filter(({ area }) => area > 0).map(({ loop, corners }) => ({
    ...region,
    loops: [loop],
    outlines: [corners],
  }));
  for (const { loop, corners } of loops.filter(({ area }) => area < 0)) {
    const [{ from, to }] = loop,
      owner = sectors.find(({ outlines: [outer] }) => contains(outer, (from[0] + to[0]) / 2, (from[1] + to[1]) / 2))!;
    owner.loops.push(loop);
    owner.outlines.push(corners);
  }
  return sectors;
}

/** Joins edges that run on in a straight line where no third edge ends: the marks of shapes that were covered up. */
function heal(borders: Map<Region, Edge[]>): void {
  const neighbours = new Map<number, Set<number>>();
  for (const { from, to } of [...borders.values()].flat()) {
    for (const [end, other] of [[from, to], [to, from]]) {
      neighbours.set(keyOf(end), (neighbours.get(keyOf(end)) ?? new Set()).add(keyOf(other)));
    }
  }
  for (const [region, edges] of borders) {
    const joined = loopsOf(edges).flatMap((loop) => {
      const starts = loop.filter((edge, index) => {
        const before = loop.at(index - 1)!, [x, y] = [0, 1].map((axis) => edge.to[axis] - before.from[axis]);
        const bent = Math.abs(turnOf(before.from, edge.from, edge.to)) > Math.hypot(x, y) * 1.5;
        return bent || neighbours.get(keyOf(edge.from))!.size > 2 || before.beyond.face !== edge.beyond.face;
      });
      return starts.map((edge, index) => ({ ...edge, to: starts[(index + 1) % starts.length].from }));
    });
    borders.set(region, joined);
  }
}

export function subdivide(layers: readonly Layer[]): Sector[] {
  const regionAt = regionFinder(), borders = new Map<Region, Edge[]>(), seen = new Set<number>();
  const outlines = layers.map((layer, index): Outlined => ({
    layer,
    index,
    bounds: boundsOf(layer.shape),
    sides: layer.shape.map((point, corner): Segment => [point, layer.shape[(corner + 1) % layer.shape.length]]),
  }));
  function border(own: Ground, from: Point, to: Point, beyond: Ground): void {
    if ("room" in own) (borders.get(own) ?? borders.set(own, []).get(own)!).push({ from, to, beyond: beyond.look });
  }
  for (const side of outlines.flatMap(({ sides }) => sides)) {
    const reach = boundsOf(side), near = outlines.filter(({ bounds }) => overlap(bounds, reach));
    for (const [a, b] of piecesOf(side, near)) {
      const from = onGrid(a), to = onGrid(b), middle = keyOf([from[0] + to[0], from[1] + to[1]]);
      if (keyOf(from) === keyOf(to) || seen.has(middle)) continue;
      seen.add(middle);
      const dx = b[0] - a[0], dy = b[1] - a[1], aside = ASIDE / Math.hypot(dx, dy);
      const x = a[0] + dx / 2, y = a[1] + dy / 2;
      const right = regionAt(near, x - dy * aside, y + dx * aside),
        left = regionAt(near, x + dy * aside, y - dx * aside);
      if (right === left) continue;
      border(right, from, to, left);
      border(left, to, from, right);
    }
  }
  heal(borders);
  return [...borders].flatMap(([region, edges]) => sectorsOf(region, edges));
}

/** Cuts a plan's overlapping shapes into sectors that share their edges. */
import type { Layer, Look } from "./plan.ts";
import { areaOf, contains, type Point, type Shape, toUnits, turnOf } from "./shapes.ts";

/** All the ground that ends up with one look. */
export interface Region {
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
}

type Segment = readonly [from: Point, to: Point];

/** In metres: far less than a map unit. */
const TOUCHING = 1e-6, ASIDE = 1e-4;

/** Where along the first segment, from 0 to 1, the second crosses or touches it. */
function crossings([a, b]: Segment, [c, d]: Segment): number[] {
  const sideC = turnOf(a, b, c), sideD = turnOf(a, b, d), dx = b[0] - a[0], dy = b[1] - a[1];
  const along = ([x, y]: Point): number => ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy);
  if (Math.abs(sideC) < TOUCHING) return [along(c)];
  if (Math.abs(sideD) < TOUCHING) return [along(d)];
  if (sideC > 0 === sideD > 0) return [];
  const share = sideC / (sideC - sideD);
  return [along([c[0] + (d[0] - c[0]) * share, c[1] + (d[1] - c[1]) * share])];
}

const apart = ([a, b]: Segment, [c, d]: Segment, axis: number): boolean =>
  Math.max(a[axis], b[axis]) < Math.min(c[axis], d[axis]) || Math.min(a[axis], b[axis]) > Math.max(c[axis], d[axis]);

function pieces(segments: readonly Segment[]): Segment[] {
  return segments.flatMap((segment) => {
    const [a, b] = segment, stops = [0, 1];
    for (const other of segments) {
      if (!apart(segment, other, 0) && !apart(segment, other, 1)) {
        stops.push(...crossings(segment, other).filter((share) => share > 0 && share < 1));
      }
    }
    const points = stops.sort((x, y) => x - y).map((
      share,
    ): Point => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share]);
    return points.slice(1).map((point, index): Segment => [points[index], point]);
  });
}

/** Gives the region at a point, or the look of the solid there. Equal regions are the same object. */
function regionFinder(layers: readonly Layer[]): (x: number, y: number) => Region | { look: Partial<Look> } {
  const regions = new Map<string, Region>();
  return (x, y) => {
    const base = layers.findLastIndex(({ kind, shape }) => kind !== "patch" && contains(shape, x, y)),
      room = layers[base];
    if (room?.kind !== "room") return { look: room?.look ?? {} };
    const patches = room.look.tag === undefined
      ? layers.slice(base + 1).filter(({ shape }) => contains(shape, x, y))
      : [];
    const look: Look = Object.assign({}, room.look, ...patches.map((patch) => patch.look));
    const key = `${base} ${JSON.stringify(Object.entries(look).sort())}`;
    if (!regions.has(key)) regions.set(key, { look, room: room.look });
    return regions.get(key)!;
  };
}

/** Chains edges into loops. Where several meet, the sharpest right turn keeps each loop round one piece of ground. */
function loopsOf(edges: readonly Edge[]): Edge[][] {
  const leaving = Map.groupBy(edges, (edge) => `${edge.from}`), left = new Set(edges), loops: Edge[][] = [];
  const heading = ({ from, to }: Edge): number => Math.atan2(to[1] - from[1], to[0] - from[0]);
  for (const first of left) {
    const loop: Edge[] = [];
    for (let edge = first; left.delete(edge);) {
      loop.push(edge);
      const turn = (next: Edge): number => (heading(next) - heading(edge) + 3 * Math.PI + 1e-9) % (2 * Math.PI);
      const choices = leaving.get(`${edge.to}`);
      if (!choices) throw new Error(`the plan has a sliver at map position ${edge.to}`);
      edge = choices.reduce((best, next) => turn(next) > turn(best) ? next : best);
    }
    loops.push(loop);
  }
  return loops;
}

export const cornersOf = (loop: readonly Edge[]): Shape => loop.map((edge) => edge.from);

function sectorsOf(region: Region, edges: readonly Edge[]): Sector[] {
  const loops = loopsOf(edges).map((loop) => ({ loop, area: areaOf(cornersOf(loop)) })).sort((a, b) => a.area - b.area);
  const sectors = loops.filter(({ area }) => area > 0).map(({ loop }) => ({ ...region, loops: [loop] }));
  for (const { loop } of loops.filter(({ area }) => area < 0)) {
    const { from, to } = loop[0];
    sectors.find(({ loops: [outer] }) => contains(cornersOf(outer), (from[0] + to[0]) / 2, (from[1] + to[1]) / 2))!
      .loops.push(loop);
  }
  return sectors;
}

/** Joins edges that run on in a straight line where no third edge ends: the marks of shapes that were covered up. */
function healed(borders: Map<Region, Edge[]>): void {
  const neighbours = new Map<string, Set<string>>();
  for (const { from, to } of [...borders.values()].flat()) {
    for (const [end, other] of [[from, to], [to, from]]) {
      neighbours.set(`${end}`, (neighbours.get(`${end}`) ?? new Set()).add(`${other}`));
    }
  }
  for (const [region, edges] of borders) {
    const joined = loopsOf(edges).flatMap((loop) => {
      const starts = loop.filter((edge, index) => {
        const before = loop.at(index - 1)!, [x, y] = [0, 1].map((axis) => edge.to[axis] - before.from[axis]);
        const bent = Math.abs(turnOf(before.from, edge.from, edge.to)) > Math.hypot(x, y) * 1.5;
        return bent || neighbours.get(`${edge.from}`)!.size > 2 || before.beyond.face !== edge.beyond.face;
      });
      return starts.map((edge, index) => ({ ...edge, to: starts[(index + 1) % starts.length].from }));
    });
    borders.set(region, joined);
  }
}

export function subdivide(layers: readonly Layer[]): Sector[] {
  const regionAt = regionFinder(layers), borders = new Map<Region, Edge[]>(), seen = new Set<string>();
  const segments = layers.flatMap(({ shape }) =>
    shape.map((point, corner): Segment => [point, shape[(corner + 1) % shape.length]])
  );
  for (const [a, b] of pieces(segments)) {
    // The nudge keeps two sums that should be equal from rounding to different units.
    const [from, to] = [a, b].map(([x, y]): Point => [toUnits(x + TOUCHING), toUnits(y + TOUCHING)]);
    if (`${from}` === `${to}` || seen.has(`${from} ${to}`)) continue;
    seen.add(`${from} ${to}`).add(`${to} ${from}`);
    const dx = b[0] - a[0], dy = b[1] - a[1], aside = ASIDE / Math.hypot(dx, dy);
    const [right, left] = [aside, -aside].map((step) => regionAt(a[0] + dx / 2 - dy * step, a[1] + dy / 2 + dx * step));
    if (right === left) continue;
    for (
      const [own, edge] of [[right, { from, to, beyond: left.look }], [left, {
        from: to,
        to: from,
        beyond: right.look,
      }]] as const
    ) {
      if ("room" in own) borders.set(own, [...borders.get(own) ?? [], edge]);
    }
  }
  healed(borders);
  return [...borders].flatMap(([region, edges]) => sectorsOf(region, edges));
}

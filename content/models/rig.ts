/** Builds a model out of parts. x is right, y is up and z points at the viewer; angles are in degrees. */
import type { Finish } from "./finishes.ts";
import { block, lathe, type Mesh, sphere, type Vector } from "./mesh.ts";

/** Three rows of four. */
export type Matrix = readonly number[];

/** Pitch tips the top towards +z, yaw turns +z towards +x, and roll tips the top towards −x. */
export type Turn = readonly [pitch: number, yaw?: number, roll?: number];

export interface Part {
  readonly mesh: Mesh;
  readonly matrix: Matrix;
  readonly finish: Finish;
}

export type Model = (rig: Rig) => void;

export const ORIGIN: Vector = [0, 0, 0];

export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const product = [0, 0, 0, outer[3], 0, 0, 0, outer[7], 0, 0, 0, outer[11]];
  for (let cell = 0; cell < 12; cell++) {
    const row = cell & 12, column = cell & 3;
    product[cell] += outer[row] * inner[column] + outer[row + 1] * inner[4 + column] +
      outer[row + 2] * inner[8 + column];
  }
  return product;
}

const RADIANS = Math.PI / 180;

/** Scales, then rolls, pitches and yaws, then moves. */
export function placement(
  [x, y, z]: Vector,
  [pitch, yaw = 0, roll = 0]: Turn,
  [sx, sy, sz]: Vector = [1, 1, 1],
): Matrix {
  const sp = Math.sin(pitch * RADIANS), sw = Math.sin(yaw * RADIANS), sr = Math.sin(roll * RADIANS);
  const cp = Math.cos(pitch * RADIANS), cw = Math.cos(yaw * RADIANS), cr = Math.cos(roll * RADIANS);
  // deno-fmt-ignore
  return [
    (cw * cr + sw * sp * sr) * sx, (sw * sp * cr - cw * sr) * sy, sw * cp * sz, x,
    cp * sr * sx, cp * cr * sy, -sp * sz, y,
    (cw * sp * sr - sw * cr) * sx, (sw * sr + cw * sp * cr) * sy, cw * cp * sz, z,
  ];
}

const meshes = new Map<string, Mesh>();

function shared(key: string, build: () => Mesh): Mesh {
  if (!meshes.has(key)) meshes.set(key, build());
  return meshes.get(key)!;
}

export class Rig {
  readonly parts: Part[] = [];
  private matrix: Matrix = placement(ORIGIN, [0]);

  /** `detail` is about how many pixels a unit will cover; it decides how round the round things are. */
  constructor(private readonly detail: number) {}

  private add(finish: Finish, mesh: Mesh, matrix: Matrix): this {
    this.parts.push({ mesh, finish, matrix: multiply(this.matrix, matrix) });
    return this;
  }

  private sidesFor(radius: number): number {
    const pixels = radius * this.detail;
    return pixels < 3.2 ? 6 : pixels < 7 ? 8 : pixels < 14 ? 12 : 16;
  }

  /** Builds parts in a frame of their own: a joint. */
  at(position: Vector, turn: Turn, build: Model, scale = 1): this {
    const outer = this.matrix;
    this.matrix = multiply(outer, placement(position, turn, [scale, scale, scale]));
    build(this);
    this.matrix = outer;
    return this;
  }

  /** Builds for the sides at −x and +x. */
  pair(build: (side: number) => void): this {
    build(-1);
    build(1);
    return this;
  }

  times(count: number, build: (index: number) => void): this {
    for (let index = 0; index < count; index++) build(index);
    return this;
  }

  /** Builds at even steps round the y axis. */
  around(count: number, build: (index: number) => void): this {
    return this.times(count, (index) => this.at(ORIGIN, [0, (index + 0.5) * 360 / count], () => build(index)));
  }

  box(finish: Finish, centre: Vector, size: Vector, taper = 1, turn: Turn = [0]): this {
    const mesh = shared(
      `block ${size} ${taper}`,
      () => block(size, Math.min(...size) * Math.min(taper, 1) * 0.17, taper),
    );
    return this.add(finish, mesh, placement(centre, turn));
  }

  ball(finish: Finish, centre: Vector, size: number | Vector, turn: Turn = [0]): this {
    const radii: Vector = typeof size === "number" ? [size, size, size] : size;
    const sides = this.sidesFor(Math.max(...radii));
    return this.add(finish, shared(`sphere ${sides}`, () => sphere(sides)), placement(centre, turn, radii));
  }

  /** A cylinder, or a cone if its radii differ. */
  rod(finish: Finish, from: Vector, to: Vector, radius: number, endRadius = radius): this {
    const x = to[0] - from[0], y = to[1] - from[1], z = to[2] - from[2];
    const sides = this.sidesFor(Math.max(radius, endRadius)), ratio = Math.round(endRadius / radius * 20) / 20;
    const mesh = shared(`rod ${ratio} ${sides}`, () => lathe([0, 0, 1, 0, ratio, 1, ...ratio ? [0, 1] : []], sides));
    const turn: Turn = [Math.atan2(Math.hypot(x, z), y) / RADIANS, Math.atan2(x, z) / RADIANS];
    return this.add(finish, mesh, placement(from, turn, [radius, Math.hypot(x, y, z), radius]));
  }

  /** Rods through the points, with round joints: a finger, a hose or a tentacle. */
  chain(finish: Finish, points: readonly Vector[], radius: number, endRadius = radius): this {
    const radiusAt = (index: number): number => radius + (endRadius - radius) * index / (points.length - 1);
    points.forEach((point, index) => {
      if (radiusAt(index) * this.detail > 1.5) this.ball(finish, point, radiusAt(index));
      if (index > 0) this.rod(finish, points[index - 1], point, radiusAt(index - 1), radiusAt(index));
    });
    return this;
  }

  /** A turned shape: pairs of radius and height, from the bottom up. */
  turned(finish: Finish, base: Vector, profile: readonly number[], turn: Turn = [0]): this {
    const sides = this.sidesFor(Math.max(...profile.filter((_, index) => index % 2 === 0)));
    return this.add(finish, shared(`lathe ${profile} ${sides}`, () => lathe(profile, sides)), placement(base, turn));
  }

  /** A ring about the y axis. */
  ring(finish: Finish, centre: Vector, radius: number, thickness: number, turn: Turn = [0]): this {
    const profile = Array.from({ length: 7 }, (_, step) => [
      radius + Math.sin(step * Math.PI / 3) * thickness,
      -Math.cos(step * Math.PI / 3) * thickness,
    ]);
    return this.turned(finish, centre, profile.flat(), turn);
  }
}

export function partsOf(model: Model, detail: number): readonly Part[] {
  const rig = new Rig(detail);
  model(rig);
  return rig.parts;
}

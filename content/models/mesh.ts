/** The few shapes that every model is made of. */

export type Vector = readonly [x: number, y: number, z: number];

export interface Mesh {
  /** Six numbers a vertex: its position, then its normal. */
  readonly vertices: Float32Array;
  /** Anticlockwise as seen from outside. */
  readonly triangles: Uint16Array;
}

/** Turns each triangle to agree with its normals, so that builders need not mind their winding. */
function meshOf(vertices: number[], triangles: number[]): Mesh {
  for (let corner = 0; corner < triangles.length; corner += 3) {
    const a = triangles[corner] * 6, b = triangles[corner + 1] * 6, c = triangles[corner + 2] * 6;
    let facing = 0;
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3, v = (axis + 2) % 3;
      const cross = (vertices[b + u] - vertices[a + u]) * (vertices[c + v] - vertices[a + v]) -
        (vertices[b + v] - vertices[a + v]) * (vertices[c + u] - vertices[a + u]);
      facing += cross * (vertices[a + 3 + axis] + vertices[b + 3 + axis] + vertices[c + 3 + axis]);
    }
    if (facing < 0) [triangles[corner], triangles[corner + 1]] = [triangles[corner + 1], triangles[corner]];
  }
  return { vertices: Float32Array.from(vertices), triangles: Uint16Array.from(triangles) };
}

/** Corners of a profile that turn by less than about 50° are shaded as curves. */
const SMOOTH_COSINE = 0.64;

/** Spins a profile of radius and height pairs, given from the bottom up, about the y axis. */
export function lathe(profile: readonly number[], sides: number): Mesh {
  const normals = Array.from({ length: profile.length / 2 - 1 }, (_, band) => {
    const out = profile[band * 2 + 3] - profile[band * 2 + 1], up = profile[band * 2] - profile[band * 2 + 2];
    const length = Math.hypot(out, up) || 1;
    return [out / length, up / length];
  });
  const vertices: number[] = [], triangles: number[] = [];
  normals.forEach(([out, up], band) => {
    const first = vertices.length / 6;
    for (const end of [0, 1]) {
      const [otherOut, otherUp] = normals[band + end * 2 - 1] ?? [out, up];
      const share = out * otherOut + up * otherUp > SMOOTH_COSINE ? 0.5 : 0;
      const radial = out + (otherOut - out) * share, axial = up + (otherUp - up) * share;
      const radius = profile[(band + end) * 2], y = profile[(band + end) * 2 + 1];
      for (let side = 0; side < sides; side++) {
        const x = Math.sin(side * 2 * Math.PI / sides), z = Math.cos(side * 2 * Math.PI / sides);
        vertices.push(x * radius, y, z * radius, x * radial, axial, z * radial);
      }
    }
    for (let side = 0; side < sides; side++) {
      const here = first + side, next = first + (side + 1) % sides;
      if (profile[band * 2] > 0) triangles.push(here, next, here + sides);
      if (profile[band * 2 + 2] > 0) triangles.push(next, next + sides, here + sides);
    }
  });
  return meshOf(vertices, triangles);
}

/** A ball of radius 1. */
export function sphere(sides: number): Mesh {
  const bands = sides / 2;
  const profile = Array.from({ length: bands + 1 }, (_, band) => [
    band % bands === 0 ? 0 : Math.sin(band * Math.PI / bands),
    -Math.cos(band * Math.PI / bands),
  ]);
  return lathe(profile.flat(), sides);
}

/** A box with chamfered edges, centred on the origin. Its top is `taper` times as wide and deep as its bottom. */
export function block(size: Vector, chamfer: number, taper: number): Mesh {
  const vertices: number[] = [], triangles: number[] = [];
  // A corner's number has a bit for each axis, and the corner has a vertex on each of its three faces.
  for (let corner = 0; corner < 8; corner++) {
    for (let face = 0; face < 3; face++) {
      const signs = [0, 1, 2].map((axis) => corner >> axis & 1 ? 1 : -1);
      const reach = (axis: number): number =>
        size[axis] / 2 * (axis !== 1 && signs[1] > 0 ? taper : 1) - (axis === face ? 0 : chamfer);
      const normal: number[] = signs.map((sign, axis) => axis === face ? sign : 0);
      if (face !== 1) normal[1] = size[face] * (1 - taper) / 2 / size[1];
      vertices.push(...signs.map((sign, axis) => sign * reach(axis)), ...normal);
    }
    triangles.push(corner * 3, corner * 3 + 1, corner * 3 + 2);
  }
  const quad = (a: number, b: number, c: number, d: number): number => triangles.push(a, b, c, b, d, c);
  for (let axis = 0; axis < 3; axis++) {
    const u = (axis + 1) % 3, v = (axis + 2) % 3;
    for (let corner = 0; corner < 8; corner++) {
      const at = (bits: number, face: number): number => (corner | bits) * 3 + face;
      if (!(corner & 1 << axis)) quad(at(0, u), at(0, v), at(1 << axis, u), at(1 << axis, v));
      if (!(corner & ~(1 << axis))) quad(at(0, axis), at(1 << u, axis), at(1 << v, axis), at(1 << u | 1 << v, axis));
    }
  }
  return meshOf(vertices, triangles);
}

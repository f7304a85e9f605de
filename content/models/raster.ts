/** Finds which triangle of a model is nearest at each sample of a picture. */
import type { Finish } from "./finishes.ts";
import { type Matrix, multiply, type Part } from "./rig.ts";

/** Samples to a pixel, each way. */
export const SAMPLES = 2;

export interface Camera {
  readonly view: Matrix;
  /** In pixels, for a perspective view down −z. Without it the view is orthographic, a pixel to a unit. */
  readonly focalLength?: number;
  /** The most that the picture may cover, in pixels right of and below the camera's axis. */
  readonly window?: readonly [left: number, top: number, right: number, bottom: number];
}

/** Numbers for each vertex: x and y in samples, nearness in pixels, then the normal. */
const VERTEX = 6;

/** In perspective, nearness is true to scale at this distance. */
const TYPICAL_DISTANCE = 36;
const NEAREST_DISTANCE = 3;

export interface Raster {
  /** In pixels. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly vertices: Float32Array;
  /** Four numbers for each triangle: where its vertices start, then its part. */
  readonly faces: Int32Array;
  readonly finishes: readonly Finish[];
  /** By rows of samples: one more than the start of the triangle in `faces`, or 0. */
  readonly cover: Int32Array;
  readonly nearness: Float32Array;
}

export function project(parts: readonly Part[], { view, focalLength }: Camera): Float32Array {
  const out = new Float32Array(parts.reduce((total, part) => total + part.mesh.vertices.length, 0));
  let at = 0;
  for (const { mesh: { vertices }, matrix } of parts) {
    const m = multiply(view, matrix);
    // Normals shrink along an axis that stretches.
    const squashX = 1 / (m[0] * m[0] + m[4] * m[4] + m[8] * m[8]),
      squashY = 1 / (m[1] * m[1] + m[5] * m[5] + m[9] * m[9]);
    const squashZ = 1 / (m[2] * m[2] + m[6] * m[6] + m[10] * m[10]);
    for (let from = 0; from < vertices.length; from += VERTEX, at += VERTEX) {
      const x = vertices[from], y = vertices[from + 1], z = vertices[from + 2];
      const depth = m[8] * x + m[9] * y + m[10] * z + m[11];
      const zoom = focalLength ? focalLength / Math.max(-depth, NEAREST_DISTANCE) : 1;
      out[at] = (m[0] * x + m[1] * y + m[2] * z + m[3]) * zoom * SAMPLES;
      out[at + 1] = -(m[4] * x + m[5] * y + m[6] * z + m[7]) * zoom * SAMPLES;
      out[at + 2] = focalLength ? zoom * TYPICAL_DISTANCE : depth;
      const nx = vertices[from + 3] * squashX, ny = vertices[from + 4] * squashY, nz = vertices[from + 5] * squashZ;
      out[at + 3] = m[0] * nx + m[1] * ny + m[2] * nz;
      out[at + 4] = m[4] * nx + m[5] * ny + m[6] * nz;
      out[at + 5] = m[8] * nx + m[9] * ny + m[10] * nz;
    }
  }
  return out;
}

/** In pixels. */
export function boundsOf(vertices: Float32Array): [left: number, top: number, right: number, bottom: number] {
  let left = Infinity, top = Infinity, right = -Infinity, bottom = -Infinity;
  for (let at = 0; at < vertices.length; at += VERTEX) {
    left = Math.min(left, vertices[at]);
    right = Math.max(right, vertices[at]);
    top = Math.min(top, vertices[at + 1]);
    bottom = Math.max(bottom, vertices[at + 1]);
  }
  return [left / SAMPLES, top / SAMPLES, right / SAMPLES, bottom / SAMPLES];
}

/** Fills a triangle that faces the viewer, and tells whether it does. */
function fill(raster: Raster, a: number, b: number, c: number, label: number): boolean {
  const { vertices: v, cover, nearness } = raster, across = raster.width * SAMPLES;
  const area = (v[b] - v[a]) * (v[c + 1] - v[a + 1]) - (v[c] - v[a]) * (v[b + 1] - v[a + 1]);
  if (area >= 0) return false;
  const slopeX = ((v[b + 2] - v[a + 2]) * (v[c + 1] - v[a + 1]) - (v[c + 2] - v[a + 2]) * (v[b + 1] - v[a + 1])) / area;
  const slopeY = ((v[c + 2] - v[a + 2]) * (v[b] - v[a]) - (v[b + 2] - v[a + 2]) * (v[c] - v[a])) / area;
  const high = v[a + 1] <= v[b + 1] && v[a + 1] <= v[c + 1] ? a : v[b + 1] <= v[c + 1] ? b : c;
  const low = v[c + 1] >= v[a + 1] && v[c + 1] >= v[b + 1] ? c : v[b + 1] >= v[a + 1] ? b : a;
  const middle = a + b + c - high - low;
  const highX = v[high], highY = v[high + 1], middleX = v[middle], middleY = v[middle + 1];
  const long = (v[low] - highX) / (v[low + 1] - highY), upper = (middleX - highX) / (middleY - highY);
  const lower = (v[low] - middleX) / (v[low + 1] - middleY);
  const endY = Math.min(raster.height * SAMPLES, Math.ceil(v[low + 1]));
  for (let y = Math.max(0, Math.ceil(highY)); y < endY; y++) {
    const one = highX + long * (y - highY);
    const other = y < middleY ? highX + upper * (y - highY) : middleX + lower * (y - middleY);
    const start = Math.max(0, Math.ceil(Math.min(one, other))),
      end = y * across + Math.min(across, Math.ceil(Math.max(one, other)));
    let near = v[high + 2] + slopeX * (start - highX) + slopeY * (y - highY);
    for (let sample = y * across + start; sample < end; sample++, near += slopeX) {
      if (near <= nearness[sample]) continue;
      nearness[sample] = near;
      cover[sample] = label;
    }
  }
  return true;
}

export function rasterize(parts: readonly Part[], camera: Camera): Raster {
  const vertices = project(parts, camera), bounds = boundsOf(vertices), window = camera.window ?? bounds;
  const [left, top] = [0, 1].map((edge) => Math.floor(Math.max(bounds[edge], window[edge])));
  const [right, bottom] = [2, 3].map((edge) => Math.ceil(Math.min(bounds[edge], window[edge])));
  for (let at = 0; at < vertices.length; at += VERTEX) {
    vertices[at] -= left * SAMPLES + 0.5;
    vertices[at + 1] -= top * SAMPLES + 0.5;
  }
  const width = Math.max(1, right - left), height = Math.max(1, bottom - top), samples = width * height * SAMPLES ** 2;
  const faces = new Int32Array(parts.reduce((total, part) => total + part.mesh.triangles.length, 0) / 3 * 4);
  const raster: Raster = {
    left,
    top,
    width,
    height,
    vertices,
    faces,
    finishes: parts.map((part) => part.finish),
    cover: new Int32Array(samples),
    nearness: new Float32Array(samples).fill(-1e6),
  };
  for (let part = 0, first = 0, face = 0; part < parts.length; first += parts[part++].mesh.vertices.length) {
    const { triangles } = parts[part].mesh;
    for (let corner = 0; corner < triangles.length; corner += 3) {
      for (let end = 0; end < 3; end++) faces[face + end] = first + triangles[corner + end] * VERTEX;
      faces[face + 3] = part;
      if (fill(raster, faces[face], faces[face + 1], faces[face + 2], face + 1)) face += 4;
    }
  }
  return raster;
}

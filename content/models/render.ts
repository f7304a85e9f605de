/** Turns models into sprites: a warm key light from the upper left, a cool rim from the right, and contact shadows. */
import { blueOf, greenOf, nearest, nearestGlowing, redOf } from "../palette/colours.ts";
import { billow, clamp } from "../paint/noise.ts";
import { type AnchoredPicture, blankPicture, fitted, type Painter } from "../paint/picture.ts";
import { boundsOf, type Camera, project, type Raster, rasterize, SAMPLES } from "./raster.ts";
import { type Matrix, type Model, multiply, ORIGIN, type Part, partsOf, placement, type Rig } from "./rig.ts";

/** Where to look for something nearer that shades a sample, in samples. Most lie towards the light. */
const PROBES_X = [-2, -5, 3, -3, 0], PROBES_Y = [-3, -8, -2, 1, 3];

/** What shows where a finish has worn away. */
const GRIME = 0x4c3828;

function occlusion({ nearness, width }: Raster, sample: number): number {
  let total = 0;
  for (let probe = 0; probe < PROBES_X.length; probe++) {
    const other = sample + PROBES_Y[probe] * width * SAMPLES + PROBES_X[probe];
    if (other >= 0 && other < nearness.length) total += clamp((nearness[other] - nearness[sample] - 2.5) / 4);
  }
  return 1 - total * 0.14;
}

/** Adds the light of one sample to `sum`: red, green, blue, and the weight that glows. */
function shade(raster: Raster, x: number, y: number, weight: number, sum: Float64Array): void {
  const { vertices: v, faces } = raster, sample = y * raster.width * SAMPLES + x, face = raster.cover[sample] - 1;
  const a = faces[face], b = faces[face + 1], c = faces[face + 2], part = faces[face + 3];
  const ofA = Math.abs((v[b] - x) * (v[c + 1] - y) - (v[c] - x) * (v[b + 1] - y));
  const ofB = Math.abs((v[c] - x) * (v[a + 1] - y) - (v[a] - x) * (v[c + 1] - y));
  const ofC = Math.abs((v[a] - x) * (v[b + 1] - y) - (v[b] - x) * (v[a + 1] - y));
  let nx = v[a + 3] * ofA + v[b + 3] * ofB + v[c + 3] * ofC;
  let ny = v[a + 4] * ofA + v[b + 4] * ofB + v[c + 4] * ofC;
  let nz = v[a + 5] * ofA + v[b + 5] * ofB + v[c + 5] * ofC;
  const inverse = 1 / (Math.sqrt(nx * nx + ny * ny + nz * nz) || 1);
  nx *= inverse;
  ny *= inverse;
  nz *= inverse;
  const { colour, shine, wear, glows } = raster.finishes[part];
  let diffuse = 0.55 + nz * nz * 0.6, gleam = nz * nz * nz * nz * 70, rim = 0, grime = 0;
  if (glows) sum[3] += weight;
  else {
    const open = occlusion(raster, sample);
    const blotch = 1 + billow(x * 0.7 + part * 37, y * 0.45) * wear * 0.9;
    grime = clamp((0.95 - blotch) * 7) * 0.4;
    diffuse = (0.36 + ny * 0.1 + Math.max(0, nz * 0.62 + ny * 0.6 - nx * 0.5) * 0.92) * open * blotch;
    const facing = Math.max(0, nz * 0.85 + ny * 0.42 - nx * 0.32), tight = facing * facing * facing * facing;
    gleam = (tight * tight * tight * tight * tight * 120 + (ny > 0.5 && ny < 0.85 ? 16 : 0)) * shine * open * blotch;
    rim = Math.max(0, nx * 0.9 + ny * 0.2 - nz * 0.45 - 0.15) * (26 + shine * 70) * open;
  }
  sum[0] += ((redOf(colour) * (1 - grime) + redOf(GRIME) * grime) * diffuse + gleam + rim * 0.6) * weight;
  sum[1] += ((greenOf(colour) * (1 - grime) + greenOf(GRIME) * grime) * diffuse + gleam * 0.96 + rim * 0.85) * weight;
  sum[2] += ((blueOf(colour) * (1 - grime) + blueOf(GRIME) * grime) * diffuse + gleam * 0.86 + rim) * weight;
}

/** The picture is anchored where the camera's axis meets it. */
export function render(parts: readonly Part[], camera: Camera): AnchoredPicture {
  const raster = rasterize(parts, camera), { width, height, cover, faces } = raster;
  const { pixels } = blankPicture(width, height), sum = new Float64Array(4), across = width * SAMPLES;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = y * SAMPLES * across + x * SAMPLES, last = first + across + 1;
      if ((cover[first] | cover[last]) === 0) continue;
      // deno-fmt-ignore
      sum[0] = sum[1] = sum[2] = sum[3] = 0;
      let covered = 0;
      // Inside one part, a single sample stands for the whole pixel.
      const even = cover[first] > 0 && cover[last] > 0 && faces[cover[first] + 2] === faces[cover[last] + 2];
      for (let corner = 0; corner < (even ? 1 : 4); corner++) {
        if (cover[first + (corner >> 1) * across + (corner & 1)] === 0) continue;
        shade(raster, x * SAMPLES + (corner & 1), y * SAMPLES + (corner >> 1), even ? 4 : 1, sum);
        covered += even ? 4 : 1;
      }
      if (covered < 2) continue;
      // Dividing by more than the cover darkens the outline, which parts a sprite from what is behind it.
      const glows = sum[3] * 2 >= covered, share = glows ? 1 / covered : 2 / (covered + 4);
      pixels[x * height + y] = (glows ? nearestGlowing : nearest)(sum[0] * share, sum[1] * share, sum[2] * share);
    }
  }
  return { width, height, pixels, anchorX: -raster.left, anchorY: -raster.top };
}

/** Turns a model by `yaw`, then looks down on it by `tilt`. */
export const viewFrom = (yaw: number, tilt: number, zoom = 1): Matrix =>
  multiply(placement(ORIGIN, [tilt], [zoom, zoom, zoom]), placement(ORIGIN, [0, yaw]));

/** Paints a model as large as fits the tile. `model` is given the tile's frame. */
export function modelled(model: (rig: Rig, frame: number) => void, yaw = -25, tilt = 12): Painter {
  return (width, height, frame) => {
    const posed: Model = (rig) => model(rig, frame);
    const [left, top, right, bottom] = boundsOf(project(partsOf(posed, 0), { view: viewFrom(yaw, tilt) }));
    const zoom = Math.min((width - 1) / (right - left), (height - 1) / (bottom - top)) * 0.98;
    return fitted(render(partsOf(posed, zoom), { view: viewFrom(yaw, tilt, zoom) }), width, height);
  };
}

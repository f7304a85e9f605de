/** Lines in the map's own space, drawn over a picture of it and through its walls. */
import type { Scene, View } from "../engine/render/mod.ts";
import { Projection } from "../engine/render/view/projection.ts";

export type Point = readonly [x: number, y: number, z: number];

export interface Line {
  readonly colour: string;
  readonly points: readonly Point[];
}

/** Map units. Lines are cut off nearer to the eye than this. */
const NEAR = 32;

/** From the eye: to the right, down and ahead. */
function fromEye(eye: Projection, [x, y, z]: Point): Point {
  const dx = x - eye.x, dy = y - eye.y;
  return [dx * eye.rightX + dy * eye.rightY, z - eye.z, dx * eye.forwardX + dy * eye.forwardY];
}

/** `point`, or else where the line from it to `other` comes into view. */
function inFront(point: Point, other: Point): Point {
  if (point[2] >= NEAR) return point;
  const share = (NEAR - point[2]) / (other[2] - point[2]);
  return [point[0] + (other[0] - point[0]) * share, point[1] + (other[1] - point[1]) * share, NEAR];
}

export function drawInView(canvas: HTMLCanvasElement, scene: Scene, view: View, lines: readonly Line[]): void {
  const eye = new Projection(scene), pen = canvas.getContext("2d")!;
  const scaleX = canvas.width / scene.width, scaleY = canvas.height / scene.height;
  eye.aim(view, scene.width, scene.middleRow);
  const toCanvas = ([right, down, depth]: Point): [number, number] => [
    scaleX * (eye.centerX + eye.focalX * right / depth),
    scaleY * (eye.centerY + 1 + eye.focalZ * down / depth),
  ];
  pen.lineWidth = 2;
  for (const { colour, points } of lines) {
    const seen = points.map((point) => fromEye(eye, point));
    pen.beginPath();
    seen.slice(1).forEach((to, index) => {
      const from = seen[index];
      if (from[2] < NEAR && to[2] < NEAR) return;
      pen.moveTo(...toCanvas(inFront(from, to)));
      pen.lineTo(...toCanvas(inFront(to, from)));
    });
    pen.strokeStyle = colour;
    pen.stroke();
  }
}

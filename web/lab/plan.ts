/** The level from above, round the player. A click picks an entity, and the wheel zooms. */
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { clamp } from "../../engine/math/fixed.ts";
import { liveIds } from "../../systems/describe.ts";
import { isEnemy } from "../../systems/sprites.ts";
import type { World } from "../../systems/world.ts";
import { ACCENT, make } from "../dom.ts";
import type { Line } from "../wireframe.ts";
import type { Bench } from "./part.ts";

const WIDTH = 720, HEIGHT = 440;
const ZOOM_STEP = 1.25;

function colourOf(world: World, id: number): string {
  const status = world.sprite.status[id];
  if (status === Status.Player) return "#fff";
  if (isEnemy(world, id)) return status === Status.Asleep ? "#a8504a" : "#ff7a66";
  return status === Status.Projectile ? "#ffe14d" : "#8f7cab";
}

export class Plan {
  readonly canvas = make("canvas", { width: WIDTH, height: HEIGHT, title: "Click to inspect; scroll to zoom" });
  #unitsPerPixel = 32;

  constructor(private readonly bench: Bench) {
    this.canvas.onclick = ({ offsetX, offsetY }) => {
      const { world } = bench.lab, { x, y } = world.sprite, scale = WIDTH / this.canvas.clientWidth;
      const gap = (id: number): number => {
        const [across, down] = this.#toCanvas(x[id], y[id]);
        return Math.hypot(across - offsetX * scale, down - offsetY * scale);
      };
      bench.selected = liveIds(world).reduce((nearest, id) => gap(id) < gap(nearest) ? id : nearest);
    };
    this.canvas.onwheel = (event) => {
      event.preventDefault();
      this.#unitsPerPixel = clamp(this.#unitsPerPixel * ZOOM_STEP ** Math.sign(event.deltaY), 2, 512);
    };
  }

  draw(lines: readonly Line[]): void {
    const { world } = this.bench.lab, { wall, sprite } = world, pen = this.canvas.getContext("2d")!;
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    pen.lineWidth = 2;
    for (const [isSolid, colour] of [[false, "#4a3a66"], [true, "#c4acd8"]] as const) {
      pen.beginPath();
      for (let index = 0; index < world.wallCount; index++) {
        if ((wall.nextSector[index] === NONE) !== isSolid) continue;
        pen.moveTo(...this.#toCanvas(wall.x[index], wall.y[index]));
        pen.lineTo(...this.#toCanvas(wall.x[wall.nextPoint[index]], wall.y[wall.nextPoint[index]]));
      }
      pen.strokeStyle = colour;
      pen.stroke();
    }
    for (const { colour, points } of lines) {
      pen.beginPath();
      for (const [x, y] of points) pen.lineTo(...this.#toCanvas(x, y));
      pen.strokeStyle = colour;
      pen.stroke();
    }
    pen.strokeStyle = ACCENT;
    for (const id of liveIds(world)) {
      const [x, y] = this.#toCanvas(sprite.x[id], sprite.y[id]);
      pen.fillStyle = colourOf(world, id);
      pen.fillRect(x - 3, y - 3, 6, 6);
      if (id === this.bench.selected) pen.strokeRect(x - 9, y - 9, 18, 18);
    }
  }

  #toCanvas(x: number, y: number): [number, number] {
    const { player } = this.bench.lab;
    return [WIDTH / 2 + (x - player.x) / this.#unitsPerPixel, HEIGHT / 2 + (y - player.y) / this.#unitsPerPixel];
  }
}

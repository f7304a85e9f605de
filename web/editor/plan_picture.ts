/** Paints the plan into pixels. A canvas strokes ten thousand walls too slowly for a drag when it has no GPU. */
import { type Spot, wallsOf } from "../../engine/edit/plane.ts";
import type { MapFile } from "../../engine/formats/map.ts";
import { SpriteFlag, WallFlag } from "../../engine/formats/map_flags.ts";
import { clamp } from "../../engine/math/fixed.ts";
import { RADIANS_PER_ANGLE } from "../../engine/render/mod.ts";
import type { Choice } from "./choice.ts";

const rgb = (red: number, green: number, blue: number): number => 255 << 24 | blue << 16 | green << 8 | red;

const Ink = {
  Paper: rgb(14, 10, 26),
  Grid: rgb(36, 30, 56),
  Solid: rgb(236, 228, 214),
  Portal: rgb(208, 72, 72),
  Blocking: rgb(214, 96, 214),
  Corner: rgb(110, 220, 120),
  Sprite: rgb(84, 200, 230),
  Chosen: rgb(255, 178, 62),
} as const;

/** Pixels. A finer grid is drawn with lines left out. */
const FINEST_GRID = 8;
/** Pixels to a map unit, below which corners and headings would only be clutter. */
const DETAIL_SCALE = 1 / 96;
const HEADING_PIXELS = 9;
/** The share of the picture that a whole map is fitted to. */
const FITTED_SHARE = 0.85;
const SCALES = { least: 1 / 4096, empty: 1 / 24, mostFitted: 1 / 16, most: 4 } as const;

export class PlanPicture {
  width = 1;
  height = 1;
  pixels: Int32Array<ArrayBuffer> = new Int32Array(1);
  /** The spot in the middle. */
  x = 0;
  y = 0;
  /** Pixels to a map unit. */
  scale: number = SCALES.empty;

  get showsDetail(): boolean {
    return this.scale >= DETAIL_SCALE;
  }

  resize(width: number, height: number): void {
    if (width === this.width && height === this.height) return;
    Object.assign(this, { width, height, pixels: new Int32Array(width * height) });
  }

  column(x: number): number {
    return (x - this.x) * this.scale + (this.width >> 1);
  }

  row(y: number): number {
    return (y - this.y) * this.scale + (this.height >> 1);
  }

  spotAt(column: number, row: number): Spot {
    return {
      x: this.x + (column - (this.width >> 1)) / this.scale,
      y: this.y + (row - (this.height >> 1)) / this.scale,
    };
  }

  /** Keeps `fixed` where it is in the picture. */
  zoom(factor: number, fixed: Spot): void {
    const scale = clamp(this.scale * factor, SCALES.least, SCALES.most);
    this.x = fixed.x + (this.x - fixed.x) * this.scale / scale;
    this.y = fixed.y + (this.y - fixed.y) * this.scale / scale;
    this.scale = scale;
  }

  fit({ wall, wallCount }: MapFile): void {
    if (wallCount === 0) return void Object.assign(this, { x: 0, y: 0, scale: SCALES.empty });
    const [left, right, top, bottom] = [wall.x, wall.y].flatMap((along) => [Math.min(...along), Math.max(...along)]);
    this.x = (left + right) / 2;
    this.y = (top + bottom) / 2;
    this.scale = Math.min(
      SCALES.mostFitted,
      FITTED_SHARE * Math.min(this.width / (right - left), this.height / (bottom - top)),
    );
  }

  paint(map: MapFile, choice: Choice, grid: number): void {
    const { wall, sprite } = map, { showsDetail } = this;
    this.paintGrid(grid);
    for (let index = 0; index < map.wallCount; index++) {
      if (wall.nextSector[index] < 0 || wall.nextWall[index] > index) continue;
      this.paintWall(map, index, wall.flags[index] & WallFlag.Blocking ? Ink.Blocking : Ink.Portal);
    }
    for (let index = 0; index < map.wallCount; index++) {
      if (wall.nextSector[index] < 0) this.paintWall(map, index, Ink.Solid);
    }
    for (const sector of choice.sector) {
      for (const index of wallsOf(map, sector)) this.paintWall(map, index, Ink.Chosen);
    }
    for (const index of choice.wall) this.paintWall(map, index, Ink.Chosen);
    for (let index = 0; showsDetail && index < map.wallCount; index++) {
      this.dot(wall.x[index], wall.y[index], 1, Ink.Corner);
    }
    for (let id = 0; id < map.spriteCount; id++) {
      this.paintSprite(map, id, showsDetail, sprite.flags[id] & SpriteFlag.Blocking ? Ink.Blocking : Ink.Sprite);
    }
    for (const index of choice.corner) this.dot(wall.x[index], wall.y[index], 3, Ink.Chosen);
    for (const id of choice.sprite) this.paintSprite(map, id, true, Ink.Chosen);
  }

  private paintGrid(step: number): void {
    const { pixels, width, height } = this, corner = this.spotAt(0, 0);
    while (step * this.scale < FINEST_GRID) step *= 2;
    pixels.fill(Ink.Paper, 0, width);
    for (let x = Math.ceil(corner.x / step) * step; this.column(x) < width; x += step) {
      pixels[this.column(x) | 0] = Ink.Grid;
    }
    for (let row = 1; row < height; row++) pixels.copyWithin(row * width, 0, width);
    for (let y = Math.ceil(corner.y / step) * step; this.row(y) < height; y += step) {
      const start = (this.row(y) | 0) * width;
      pixels.fill(Ink.Grid, start, start + width);
    }
  }

  private paintWall({ wall: { x, y, nextPoint } }: MapFile, index: number, ink: number): void {
    const end = nextPoint[index];
    this.line(this.column(x[index]), this.row(y[index]), this.column(x[end]), this.row(y[end]), ink);
  }

  private paintSprite({ sprite: { x, y, angle } }: MapFile, id: number, isLarge: boolean, ink: number): void {
    this.dot(x[id], y[id], isLarge ? 2 : 0, ink);
    if (!isLarge) return;
    const column = this.column(x[id]), row = this.row(y[id]), turn = angle[id] * RADIANS_PER_ANGLE;
    if (column < 0 || column >= this.width || row < 0 || row >= this.height) return;
    this.line(column, row, column + HEADING_PIXELS * Math.cos(turn), row + HEADING_PIXELS * Math.sin(turn), ink);
  }

  private dot(x: number, y: number, radius: number, ink: number): void {
    const { pixels, width, height } = this, column = Math.floor(this.column(x)), row = Math.floor(this.row(y));
    if (column < -radius || column >= width + radius) return;
    const left = Math.max(0, column - radius), right = Math.min(width - 1, column + radius);
    for (let down = Math.max(0, row - radius); down <= Math.min(height - 1, row + radius); down++) {
      for (let across = left; across <= right; across++) pixels[down * width + across] = ink;
    }
  }

  /** Steps along the longer axis, and only over the part of it that is in the picture. */
  private line(x1: number, y1: number, x2: number, y2: number, ink: number): void {
    const { pixels, width, height } = this, isSteep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
    if ((x1 < 0 && x2 < 0) || (y1 < 0 && y2 < 0) || (x1 >= width && x2 >= width) || (y1 >= height && y2 >= height)) {
      return;
    }
    const from = isSteep ? y1 : x1, to = isSteep ? y2 : x2, side = isSteep ? x1 : y1;
    const rate = ((isSteep ? x2 : y2) - side) / (to - from || 1), breadth = isSteep ? width : height;
    const last = Math.min((isSteep ? height : width) - 1, Math.max(from, to));
    for (let along = Math.floor(Math.max(0, Math.min(from, to))); along <= last; along++) {
      const across = Math.floor(side + (along - from) * rate);
      if (across >= 0 && across < breadth) pixels[isSteep ? along * width + across : across * width + along] = ink;
    }
  }
}

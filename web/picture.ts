/** The flat pictures that lie over the stage: the title, the tally's backdrop, endings and films. */
import { TRANSPARENT } from "../engine/formats/art.ts";
import { BRIGHTEST_CHANNEL } from "../engine/formats/palette.ts";
import { CLASSIC_HEIGHT, CLASSIC_WIDTH } from "../engine/render/mod.ts";
import type { GameData } from "../systems/game_data.ts";

/** A `backdrop` covers the window. A `scene` is shown whole, at 4:3. */
type Framing = "backdrop" | "scene";

/** A tile, and where its middle goes. By default that is the middle of the picture. */
export type Placing = readonly [tile: number, x?: number, y?: number];

const OPAQUE_BLACK = 0xff000000;

export class Picture {
  private readonly image = new ImageData(CLASSIC_WIDTH, CLASSIC_HEIGHT);

  constructor(private readonly canvas: HTMLCanvasElement) {}

  hide(): void {
    this.canvas.hidden = true;
  }

  /** `indices` run row by row. `colors` are as in PALETTE.DAT. */
  showIndices(indices: Uint8Array, colors: Uint8Array, framing: Framing): void {
    for (let pixel = 0; pixel < indices.length; pixel++) this.put(pixel, colors, indices[pixel]);
    this.show(framing);
  }

  /** Later tiles lie over earlier ones, on black. */
  showTiles({ tiles }: GameData, placings: readonly Placing[], colors: Uint8Array, framing: Framing): void {
    new Uint32Array(this.image.data.buffer).fill(OPAQUE_BLACK);
    for (const [tile, middleX = CLASSIC_WIDTH / 2, middleY = CLASSIC_HEIGHT / 2] of placings) {
      const width = tiles.width[tile], height = tiles.height[tile];
      const left = middleX - (width >> 1), top = middleY - (height >> 1);
      for (let x = Math.max(0, -left); x < Math.min(width, CLASSIC_WIDTH - left); x++) {
        for (let y = Math.max(0, -top); y < Math.min(height, CLASSIC_HEIGHT - top); y++) {
          const index = tiles.pixels[tiles.start[tile] + x * height + y];
          if (index !== TRANSPARENT) this.put((top + y) * CLASSIC_WIDTH + left + x, colors, index);
        }
      }
    }
    this.show(framing);
  }

  private put(pixel: number, colors: Uint8Array, index: number): void {
    const { data } = this.image;
    for (let channel = 0; channel < 3; channel++) {
      data[4 * pixel + channel] = colors[3 * index + channel] * 255 / BRIGHTEST_CHANNEL;
    }
    data[4 * pixel + 3] = 255;
  }

  private show(framing: Framing): void {
    this.canvas.getContext("2d")!.putImageData(this.image, 0, 0);
    this.canvas.className = framing;
    this.canvas.hidden = false;
  }
}

/** The size, offsets and animation that Duke maps expect of each tile. */
import table from "./tile_sizes.txt" with { type: "text" };

export interface TileSize {
  readonly width: number;
  readonly height: number;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly frames: number;
  readonly animation: number;
  readonly speed: number;
}

/** `WIDTHxHEIGHT`, then optionally `@OFFSET_X,OFFSET_Y`, `~FRAMES,ANIMATION,SPEED` and `*REPEATS`. */
const ENTRY = /^(\d+)x(\d+)(?:@(-?\d+),(-?\d+))?(?:~(\d+),(\d+),(\d+))?(?:\*(\d+))?$/;

/** In the table, `#N` says that the next entry is tile N; otherwise each entry is the tile after the last. */
export function readTileSizes(): Map<number, TileSize> {
  const sizes = new Map<number, TileSize>();
  let tile = 0;
  for (const word of table.trim().split(/\s+/)) {
    if (word.startsWith("#")) {
      tile = Number(word.slice(1));
      continue;
    }
    const [width, height, offsetX, offsetY, frames, animation, speed, repeats] = ENTRY.exec(word)!.slice(1)
      .map((figure) => Number(figure ?? 0));
    for (let left = repeats || 1; left > 0; left--) {
      sizes.set(tile++, { width, height, offsetX, offsetY, frames, animation, speed });
    }
  }
  return sizes;
}

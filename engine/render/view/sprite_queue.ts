/** The sprites of one view: copies that the game may change freely, put in drawing order. */
import { SpriteFlag } from "../../formats/map_flags.ts";
import type { SpriteColumns } from "../../formats/map_schema.ts";
import type { TileMetrics } from "../../formats/tile_metrics.ts";
import { floorLog2 } from "../scene/powers.ts";
import { Pool } from "../scene/pool.ts";
import type { Projection } from "./projection.ts";

/** z units to a texel, for each step of `repeatY`. */
export const Z_PER_REPEAT = 4;
/** A facing sprite that is no farther than this many map units is not drawn. */
const NEAREST_DEPTH = 4;
/** Depths are told apart to this fraction of a map unit. */
const DEPTH_STEPS = 256;

/** The fields are those of the map's sprites, but positions may be fractional. */
export class ShownSprite {
  /** The sprite that it is a copy of, and its value in the entity output. */
  id = 0;
  x = 0;
  y = 0;
  z = 0;
  angle = 0;
  sector = 0;
  flags = 0;
  tile = 0;
  shade = 0;
  palette = 0;
  repeatX = 0;
  repeatY = 0;
  offsetX = 0;
  offsetY = 0;
  /** Of sprites at the same depth, those with a higher status are drawn first. */
  status = 0;
  /** Keeps it out of the depth and entity outputs. */
  isShadow = false;

  // Set when the queue is sorted.
  depth = 0;
  column = 0;
  /** z units from the eye's level. */
  rise = 0;
  /** It has a size, and is not drawn yet. */
  isPending = false;
}

export class SpriteQueue {
  readonly sprites: Pool<ShownSprite> = new Pool(() => new ShownSprite());

  add(sprite: SpriteColumns, id: number): ShownSprite {
    const shown = this.sprites.take();
    shown.id = id;
    shown.x = sprite.x[id];
    shown.y = sprite.y[id];
    shown.z = sprite.z[id];
    shown.angle = sprite.angle[id];
    shown.sector = sprite.sector[id];
    shown.flags = sprite.flags[id];
    shown.tile = sprite.tile[id];
    shown.shade = sprite.shade[id];
    shown.palette = sprite.palette[id];
    shown.repeatX = sprite.repeatX[id];
    shown.repeatY = sprite.repeatY[id];
    shown.offsetX = sprite.offsetX[id];
    shown.offsetY = sprite.offsetY[id];
    shown.status = sprite.status[id];
    shown.isShadow = false;
    return shown;
  }

  /** Queues a second sprite like one that is queued already. */
  duplicate(original: ShownSprite): ShownSprite {
    const shown = this.sprites.take();
    shown.id = original.id;
    shown.x = original.x;
    shown.y = original.y;
    shown.z = original.z;
    shown.angle = original.angle;
    shown.sector = original.sector;
    shown.flags = original.flags;
    shown.tile = original.tile;
    shown.shade = original.shade;
    shown.palette = original.palette;
    shown.repeatX = original.repeatX;
    shown.repeatY = original.repeatY;
    shown.offsetX = original.offsetX;
    shown.offsetY = original.offsetY;
    shown.status = original.status;
    shown.isShadow = original.isShadow;
    return shown;
  }

  /**
   * Puts the nearest first. Sprites are often stacked on one spot, and then the order that they end up in shows. It
   * falls out of the sort, so this is the same unstable one as Build's: Shell's, with gaps of one less than a power of 2.
   */
  sort(eye: Projection, tiles: TileMetrics): void {
    const { sprites } = this, { items } = sprites;
    for (let index = sprites.count - 1; index >= 0; index--) {
      const sprite = items[index];
      measure(sprite, eye, tiles);
      if (sprite.depth <= NEAREST_DEPTH && !(sprite.flags & SpriteFlag.Alignment)) swap(items, index, --sprites.count);
    }
    const { count } = sprites;
    for (let gap = (1 << floorLog2(count | 1)) - 1; gap > 0; gap >>= 1) {
      for (let sorted = gap; sorted < count; sorted++) {
        const sprite = items[sorted];
        let place = sorted;
        for (; place >= gap && items[place - gap].depth > sprite.depth; place -= gap) items[place] = items[place - gap];
        items[place] = sprite;
      }
    }
    for (let first = 0, end = 1; first < count; first = end++) {
      while (end < count && items[end].depth === items[first].depth) end++;
      if (end - first === 1) continue;
      exchangeSort(items, first, end, isNearerEyeLevel);
      exchangeSort(items, first, end, hasLowerStatus);
    }
  }
}

function swap(items: ShownSprite[], one: number, other: number): void {
  const held = items[one];
  items[one] = items[other];
  items[other] = held;
}

type Order = (sprite: ShownSprite, other: ShownSprite) => boolean;

const isNearerEyeLevel: Order = (sprite, other) => sprite.rise < other.rise;
const hasLowerStatus: Order = (sprite, other) => sprite.status < other.status;

function exchangeSort(items: ShownSprite[], first: number, end: number, goesBefore: Order): void {
  for (let later = first + 1; later < end; later++) {
    for (let earlier = first; earlier < later; earlier++) {
      if (goesBefore(items[later], items[earlier])) swap(items, later, earlier);
    }
  }
}

function measure(sprite: ShownSprite, eye: Projection, tiles: TileMetrics): void {
  const x = sprite.x - eye.x, y = sprite.y - eye.y, depth = x * eye.forwardX + y * eye.forwardY;
  sprite.depth = Math.floor(depth * DEPTH_STEPS) / DEPTH_STEPS;
  sprite.column = eye.centerX + eye.focalX * (x * eye.rightX + y * eye.rightY) / depth;
  const isSized = sprite.repeatX > 0 && sprite.repeatY > 0 && sprite.tile >= 0 && sprite.tile < tiles.width.length;
  sprite.isPending = isSized;
  sprite.rise = Math.abs(sprite.z - eye.z);
  if ((sprite.flags & SpriteFlag.Alignment) === SpriteFlag.FloorAligned || !isSized) return;
  const texel = sprite.repeatY * Z_PER_REPEAT, half = tiles.height[sprite.tile] * texel / 2;
  const base = sprite.z - (tiles.offsetY[sprite.tile] + sprite.offsetY) * texel;
  const rise = Math.abs(base - (sprite.flags & SpriteFlag.Centered ? 0 : half) - eye.z);
  sprite.rise = rise < half ? 0 : rise;
}

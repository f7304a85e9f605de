/** The textured automap: floors from above, then the sprites that lie on them, lowest first. */
import { NONE } from "../../../../engine/formats/columns.ts";
import { SpriteFlag, SurfaceFlag } from "../../../../engine/formats/map_flags.ts";
import { floorSpriteCorners } from "../../../../engine/geometry/sprite_shape.ts";
import { endWall } from "../../../../engine/geometry/walls.ts";
import { type Overlay, OverlayFlag } from "../../../../engine/render/overlay.ts";
import { floorLog2 } from "../../../../engine/render/scene/powers.ts";
import { alignFlat } from "../../../../engine/render/view/alignment.ts";
import { Field } from "../../../../engine/render/view/projection.ts";
import type { World } from "../../../world.ts";
import { type Chart, ON_CHART } from "./chart.ts";

/** One-sided and flipped: seen only from below. */
const FACING_DOWN = SpriteFlag.OneSided | SpriteFlag.FlipY;

export class FloorPainter {
  /** With `u` and `v`, what `alignFlat` works on. */
  readonly paint = { width: 1, height: 1 };
  readonly u: Field = new Field();
  readonly v: Field = new Field();
  private readonly flatSprites: number[] = [];

  constructor(readonly scenery: World, readonly projection: Chart) {}

  draw(overlay: Overlay, seen: Uint8Array): void {
    const { bySector, sectorCount } = this.scenery;
    let count = 0;
    for (let here = 0; here < sectorCount; here++) {
      if (!seen[here]) continue;
      this.drawFloor(overlay, here);
      for (let id = bySector.first[here]; id > NONE; id = bySector.next[id]) {
        if (this.showsFromAbove(id)) this.insertByHeight(id, count++);
      }
    }
    for (let index = 0; index < count; index++) this.drawSprite(overlay, this.flatSprites[index]);
  }

  private drawFloor(overlay: Overlay, here: number): void {
    const { sector, wall, tiles } = this.scenery, chart = this.projection, tile = sector.floorTile[here];
    if (sector.floorFlags[here] & SurfaceFlag.Sky || !overlay.scene.atlas.hasPixels(tile)) return;
    for (let id = sector.firstWall[here], end = endWall(this.scenery, here); id < end; id++) {
      chart.corner(overlay, wall.x[id], wall.y[id]);
      if (wall.nextPoint[id] !== id + 1) overlay.closeOutline();
    }
    this.paint.width = 1 << floorLog2(tiles.width[tile]);
    this.paint.height = 1 << floorLog2(tiles.height[tile]);
    alignFlat(this, here, true);
    const texture = chart.lay(tile, sector.floorShade[here], sector.floorPalette[here], this.u, this.v, true);
    overlay.fillPolygon(texture, ON_CHART | OverlayFlag.Opaque);
  }

  private showsFromAbove(id: number): boolean {
    const { sprite } = this.scenery, flags = sprite.flags[id];
    return (flags & (SpriteFlag.Alignment | SpriteFlag.Invisible)) === SpriteFlag.FloorAligned &&
      (flags & FACING_DOWN) !== FACING_DOWN && sprite.repeatX[id] > 0 && sprite.repeatY[id] > 0;
  }

  private insertByHeight(id: number, count: number): void {
    const { flatSprites } = this, { z } = this.scenery.sprite;
    let place = count;
    for (; place > 0 && z[flatSprites[place - 1]] < z[id]; place--) flatSprites[place] = flatSprites[place - 1];
    flatSprites[place] = id;
  }

  private drawSprite(overlay: Overlay, id: number): void {
    const { sprite, tiles } = this.scenery, chart = this.projection, tile = sprite.tile[id], flags = sprite.flags[id];
    if (!overlay.scene.atlas.hasPixels(tile)) return;
    const { x1, y1, x2, y2, x3, y3, x4, y4 } = floorSpriteCorners(this.scenery, id);
    chart.corner(overlay, x1, y1);
    chart.corner(overlay, x2, y2);
    chart.corner(overlay, x3, y3);
    chart.corner(overlay, x4, y4);
    spread(this.u, x1 - chart.x, y1 - chart.y, x2 - x1, y2 - y1, tiles.width[tile], flags & SpriteFlag.FlipX);
    spread(this.v, x1 - chart.x, y1 - chart.y, x4 - x1, y4 - y1, tiles.height[tile], flags & SpriteFlag.FlipY);
    const texture = chart.lay(tile, sprite.shade[id], sprite.palette[id], this.u, this.v, false);
    overlay.fillPolygon(texture, ON_CHART | (flags & SpriteFlag.Translucent ? OverlayFlag.Translucent : 0));
  }
}

/** Spreads `texels` along the run that starts at (x, y). */
function spread(field: Field, x: number, y: number, runX: number, runY: number, texels: number, flip: number): void {
  const rate = (flip ? -texels : texels) / Math.max(1, runX * runX + runY * runY);
  field.perX = runX * rate;
  field.perY = runY * rate;
  field.atEye = (flip ? texels : 0) - field.perX * x - field.perY * y;
}
